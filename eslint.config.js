import js from "@eslint/js";

export default [
    { ignores: ["build/"] },
    js.configs.recommended,
    {
        rules: {
            // tsc checks names, and knows which ones a browser, a worklet and Node.js each have.
            "no-undef": "off",
            "eqeqeq": "error",
            "prefer-const": "error",
            "max-len": ["error", 104],
        },
    },
];
