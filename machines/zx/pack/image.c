#include "machines/zx/pack/cells.h"
#include "machines/zx/pack/tape.h"
#include "machines/zx/zx.h"
#include "pack/packer.h"
#include "runtime/names.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BANK_SIZE = 0x4000, RAM_SIZE = 3 * BANK_SIZE, SNAPSHOT_HEADER_SIZE = 27 };

size_t pack_areas(const struct program *program, struct area areas[MOST_AREAS])
{
    areas[0] = (struct area){"RAM", ZX_ORIGIN,
                             symbols_address(&program->symbols, "program_end") - ZX_ORIGIN,
                             ZX_PROGRAM_END - ZX_ORIGIN};
    return 1;
}

static bool convert_screen(struct art *art, uint8_t *screen, struct problem *problem)
{
    if (art->width != ZX_COLUMNS * 8 || art->height != ZX_ROWS * 8)
        return fail(problem, "%s: a loading screen is 256x192, and this is %ux%u", art->path,
                    art->width, art->height);
    art->is_native = true;
    for (unsigned i = 0; i < ZX_CELLS; i++) {
        struct zx_cell cell;

        if (!zx_cell_of(art, i % ZX_COLUMNS, i / ZX_COLUMNS, &cell, problem))
            return false;
        for (unsigned line = 0; line < 8; line++)
            screen[ZX_CELL_AT(i) + line * 256] = cell.lines[line];
        screen[ZX_ATTRIBUTES + i] = cell.attribute;
    }
    return true;
}

// The game's own first screen, once it has had a second to draw it.
static void borrow_title_screen(const struct module *module, uint8_t *screen)
{
    struct boot start = boot_defaults(module->about);

    module->reset(&start);
    for (int step = 0; step < module->about->rate; step++)
        module->step(0, NULL);
    memcpy(screen, module->machine->video[0].bytes, ZX_SCREEN_SIZE);
}

static bool make_loading_screen(const struct program *program, uint8_t *screen,
                                struct problem *problem)
{
    char *path = format_text("%sloading.png", program->folder);
    struct art art = {0};
    bool ok = true;

    if (access(path, F_OK) == 0)
        ok = art_read(&art, path, problem) && convert_screen(&art, screen, problem);
    else
        borrow_title_screen(program->module, screen);
    free(art.file_pixels);
    free(path);
    return ok;
}

// Registers, then RAM. The 48K form resumes by a return, and the 128K form adds the program
// counter, the paging and its five other banks.
static void write_snapshot(const struct program *program, const uint8_t *screen,
                           struct bytes *image)
{
    enum { STACK_POINTER_AT = 23, INTERRUPT_MODE_AT = 25, BASIC_48_ROM = 0x10 };
    uint8_t *header = bytes_extend(image, SNAPSHOT_HEADER_SIZE + RAM_SIZE);
    uint8_t *ram = header + SNAPSHOT_HEADER_SIZE;

    put_le(header + STACK_POINTER_AT, ZX_PROGRAM_END, 2);
    header[INTERRUPT_MODE_AT] = 1;
    memcpy(ram, screen, ZX_SCREEN_SIZE);
    memcpy(ram + ZX_ORIGIN - ZX_MEMORY_ADDRESS, program->code.data, program->code.size);
    put_le(ram + ZX_PROGRAM_END - ZX_MEMORY_ADDRESS, ZX_ORIGIN, 2);
    if (strcmp(program->module->machine->name, "zx128") == 0) {
        bytes_add_le(image, ZX_ORIGIN, 2);
        bytes_add_le(image, BASIC_48_ROM, 2);
        bytes_extend(image, 5 * BANK_SIZE);
    }
}

bool pack_image(const struct program *program, const char *format, struct bytes *image,
                struct problem *problem)
{
    uint8_t screen[ZX_SCREEN_SIZE];

    if (!make_loading_screen(program, screen, problem))
        return false;
    if (strcmp(format, "sna") == 0)
        write_snapshot(program, screen, image);
    else
        zx_tape_write(image, program->module->about->title, screen, &program->code);
    return true;
}
