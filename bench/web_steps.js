// node web_steps.js MODULE.wasm STEPS: runs a page's game with its pixels and sound, tapping fire.
import { readFileSync } from "node:fs";

const FIRE = 0x10;
const [file, steps] = process.argv.slice(2);
const system = new Proxy({}, { get: () => process.abort });
const { instance } = await WebAssembly.instantiate(readFileSync(file), {
    wasi_snapshot_preview1: system,
});
const cabinet = /** @type {CabinetExports} */ (/** @type {unknown} */ (instance.exports));

cabinet.cabinet_set_defaults();
cabinet.cabinet_start();
for (let step = 0; step < Number(steps); step++) {
    cabinet.controls_hold(step & 8 ? FIRE : 0);
    cabinet.cabinet_step(true);
    cabinet.screen_draw();
}
