-- For MAME: holds the buttons of each line of `ticks` for that tick of the cartridge's, and then
-- writes the screen as `seen.ppm`.
local machine = manager.machine

-- In the order of Thump's buttons.
local keys = {
    {":CURSX", "X4 - Left"}, {":CURSX", "X2 - Right"}, {":CURSX", "X1 - Up"},
    {":CURSX", "X3 - Down"}, {":BUTTONS", "Button A"}, {":BUTTONS", "Button B"},
    {":BUTTONS", "Start"}, {":CURSY", "Y1 - Up"}, {":CURSY", "Y2 - Right"},
    {":CURSY", "Y3 - Down"}, {":CURSY", "Y4 - Left"},
}

local function hold(buttons)
    for i, key in ipairs(keys) do
        machine.ioport.ports[key[1]].fields[key[2]]:set_value(buttons >> (i - 1) & 1)
    end
end

-- The top four bits of each channel are the machine's own.
local function save_screen()
    local screen, out = machine.screens[":screen"], io.open("seen.ppm", "wb")
    out:write("P6 224 144 15\n")
    for y = 0, 143 do
        for x = 0, 223 do out:write(string.pack(">I3", screen:pixel(x, y) >> 4 & 0x0F0F0F)) end
    end
    out:close()
end

local next_line, is_done = io.lines("ticks"), false
hold(tonumber(next_line()))

-- The cartridge ends each tick by writing 0x40 to port 0xB6. A tap lasts while a global holds it.
TAP = machine.devices[":maincpu"].spaces["io"]:install_write_tap(0xB6, 0xB7, "tick", function(_, data)
    if data & 0xFF ~= 0x40 or is_done then return end
    local line = next_line()
    if line then return hold(tonumber(line)) end
    is_done = true
    save_screen()
    machine:exit()
end)
