// Usage: check_file FILE
// Reads a tape or snapshot with libspectrum, and says what it found. Any complaint is a failure.
#include "support/input.h"

#include <libspectrum.h>
#include <stdio.h>
#include <stdlib.h>

static libspectrum_error complain(libspectrum_error error, const char *format, va_list arguments)
{
    (void)error;
    vfprintf(stderr, format, arguments);
    exit(EXIT_FAILURE);
}

static void print_tape(const struct bytes *file, const char *name)
{
    libspectrum_tape *tape = libspectrum_tape_alloc();
    libspectrum_tape_iterator iterator;

    libspectrum_tape_read(tape, file->data, file->size, LIBSPECTRUM_ID_UNKNOWN, name);
    for (libspectrum_tape_block *block = libspectrum_tape_iterator_init(&iterator, tape); block;
         block = libspectrum_tape_iterator_next(&iterator)) {
        size_t size = libspectrum_tape_block_data_length(block);
        const uint8_t *data = libspectrum_tape_block_data(block);
        uint8_t parity = 0;

        for (size_t i = 0; i < size; i++)
            parity ^= data[i];
        printf("%s%s ", *data ? "data" : "header", parity ? "(bad)" : "");
    }
    libspectrum_tape_free(tape);
}

static void print_snapshot(const struct bytes *file, const char *name)
{
    libspectrum_snap *snap = libspectrum_snap_alloc();

    libspectrum_snap_read(snap, file->data, file->size, LIBSPECTRUM_ID_UNKNOWN, name);
    printf("%s at %04X", libspectrum_machine_name(libspectrum_snap_machine(snap)),
           libspectrum_snap_pc(snap));
    libspectrum_snap_free(snap);
}

int main(int argc, char **argv)
{
    struct problem problem = {"give one file", true};
    struct bytes file;
    libspectrum_id_t type;
    libspectrum_class_t kind;

    if (argc != 2 || !input_read(argv[1], &file, &problem))
        return problem_report(&problem);
    libspectrum_error_function = complain;
    libspectrum_init();
    libspectrum_identify_file_with_class(&type, &kind, argv[1], file.data, file.size);
    (kind == LIBSPECTRUM_CLASS_TAPE ? print_tape : print_snapshot)(&file, argv[1]);
    bytes_free(&file);
    return EXIT_SUCCESS;
}
