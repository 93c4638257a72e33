-- For mame.sh, which sets LOOP_STEP, CLOCK, REPLAY and STEPS.
local machine = manager.machine
local memory = machine.devices[":maincpu"].spaces["program"]

-- The row and bit of each button's key.
local keys = {
    left = {6, 5}, right = {6, 6}, up = {6, 3}, down = {6, 4}, fire = {6, 7}, start = {6, 0},
    alt = {7, 0}, one = {4, 1}, two = {4, 2}, three = {4, 3}, four = {4, 4},
    full = {4, 1}, lesson = {4, 2},
}

local changes = {}
for line in io.lines(REPLAY) do
    local step, buttons = line:match("^(%d+) (%S+)")
    if step then changes[tonumber(step)] = buttons end
end

local function key_of(button)
    local row, bit = table.unpack(keys[button])
    return machine.ioport.ports[":LINE" .. row]:field(1 << bit)
end

local function hold(buttons)
    for button in pairs(keys) do key_of(button):set_value(0) end
    for button in buttons:gmatch("%a+") do key_of(button):set_value(1) end
end

local function save(name, text)
    local file = io.open(name, "wb")
    file:write(text)
    file:close()
end

local steps_done, first_time = -1, nil

local function finish()
    local characters = {}
    for at = 0x3C00, 0x3FFF do characters[#characters + 1] = string.char(memory:read_u8(at)) end
    save("screen", table.concat(characters))
    save("rate", (STEPS - 1) / (machine.time:as_double() - first_time) .. "\n")
    -- MAME may crash as it closes a script.
    os.exit(0)
end

STEP_TAP = memory:install_read_tap(LOOP_STEP, LOOP_STEP, "step", function()
    steps_done = steps_done + 1
    if steps_done == 1 then first_time = machine.time:as_double() end
    if steps_done == STEPS then finish() end
end)

-- The clock's first byte counts the steps that have come due.
local steps_due = 0
CLOCK_TAP = memory:install_write_tap(CLOCK, CLOCK, "clock", function(_, count)
    steps_due = steps_due + (count - steps_due) % 256
    if changes[steps_due + 1] then hold(changes[steps_due + 1]) end
end)
