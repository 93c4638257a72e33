// Reads a PLAY_VOICE song out of a listing, as the routine would read it from memory.
#include "song/assembler/listing_songs.h"

#include <stdio.h>
#include <string.h>

enum { SIXTEENTH = PLAY_VOICE_LENGTHS - 1, ARTICLE_WHOLE = 32, LOUDEST = VOICES_VOLUME_MASK };

// Lengths and tables are read when a note first needs them.
struct reader {
    struct listing *listing;
    struct setup setup;
    struct score *score;
    unsigned lengths[PLAY_VOICE_LENGTHS];
    uint8_t volumes[PLAY_VOICE_LENGTHS][PLAY_VOICE_LONGEST];
    bool has_volumes[PLAY_VOICE_LENGTHS];
};

static struct scanner naming(const struct symbol *symbol)
{
    struct scanner source = symbol->source;

    source.at = symbol->name.text;
    return source;
}

static bool check_known(const struct setting *setting)
{
    if (setting->is_record)
        return fail_here(&setting->store, "this voice's record is undefined or incomplete");
    return setting->source.at || !setting->store.at ||
           fail_here(&setting->store, "cannot tell what is stored here: load it with '#'");
}

// The cell of a length that is data, as with `whole_dur: db 32,16,8,4,2`.
static bool find_length_cell(const struct listing *listing, int code, size_t *cell)
{
    for (int named = code; named >= 0; named--) {
        char name[16];

        snprintf(name, sizeof name, "%s_dur", play_voice_length_names[named]);
        const struct symbol *label = listing_find(listing, word_of(name));
        if (label && label->state == SYMBOL_LABEL) {
            *cell = (size_t)(label->value - LISTING_ORIGIN + code - named);
            return *cell < listing->cell_count && listing->cells[*cell].kind != CELL_UNKNOWN;
        }
    }
    return false;
}

static bool read_length(struct reader *reader, int code)
{
    const struct setting *setting = &reader->setup.variables[code];
    uint8_t frames = (uint8_t)(ARTICLE_WHOLE >> code);
    int64_t value;
    size_t cell;

    if (!check_known(setting))
        return false;
    if (setting->source.at) {
        if (!listing_evaluate(reader->listing, setting->source, &value))
            return false;
        if (value < INT8_MIN || value > (setting->is_half_of_word ? UINT16_MAX : UINT8_MAX))
            return fail_here(&setting->source, "%lld does not fit in a length", (long long)value);
        frames = (uint8_t)(setting->shift < 16 ? value >> setting->shift : 0);
    } else if (find_length_cell(reader->listing, code, &cell) &&
               !listing_byte(reader->listing, cell, &frames)) {
        return false;
    }
    reader->lengths[code] = frames ? frames : PLAY_VOICE_LONGEST;
    return true;
}

static void warn_if_short(struct reader *reader, struct scanner name, size_t first, unsigned frames)
{
    const struct cell *cells = reader->listing->cells + first;
    unsigned own = 0, known = 0;

    while (known < frames && cells[known].kind != CELL_UNKNOWN)
        known++;
    while (own < known && (!own || !cells[own].has_label))
        own++;
    if (own == frames)
        return;
    while (scan_take(&name, '#'))
        ;
    struct word label = scan_word(&name, LISTING_SYMBOL_MARKS);
    remark(reader->listing->remarks,
           "%s:%u: warning: the table '%.*s' is short, with %u entries for %u frames, so its notes "
           "begin with %s",
           cells->source.file, cells->source.line_number, WORD_SHOWN(label), own, frames,
           known == frames ? "the bytes that follow it" : "silence in place of unknown bytes");
}

static bool read_table(struct reader *reader, struct scanner source, int code)
{
    unsigned frames = reader->lengths[code];
    size_t first;

    if (!listing_address(reader->listing, source, &first))
        return false;
    memset(reader->volumes[code], 0, frames);
    for (unsigned i = 0; i < frames && reader->listing->cells[first + i].kind != CELL_UNKNOWN;
         i++) {
        uint8_t *volume = &reader->volumes[code][frames - 1 - i];

        if (!listing_byte(reader->listing, first + i, volume))
            return false;
        *volume &= VOICES_ENVELOPE | VOICES_VOLUME_MASK;
    }
    warn_if_short(reader, source, first, frames);
    return true;
}

static bool read_volumes(struct reader *reader, int voice, int code)
{
    const struct setting *setting = &reader->setup.variables[NOTES_VARIABLE(voice) + 1 + code];
    struct word absent = reader->listing->absent_include;
    char name[16];

    reader->has_volumes[code] = true;
    if (setting->source.at || setting->store.at)
        return check_known(setting) && read_table(reader, setting->source, code);
    snprintf(name, sizeof name, "ins%c_%c_ADSR", '1' + voice, *play_voice_length_names[code]);
    const struct symbol *label = listing_find(reader->listing, word_of(name));
    if (label)
        return read_table(reader, naming(label), code);
    if (absent.length)
        return fail_here(&reader->setup.variables[NOTES_VARIABLE(voice)].source,
                         "undefined symbol '%s' (the include '%.*s' could not be read)", name,
                         WORD_SHOWN(absent));
    remark(reader->listing->remarks,
           "%s: warning: there is no table '%s', so its notes are at full volume",
           reader->listing->file, name);
    memset(reader->volumes[code], LOUDEST, reader->lengths[code]);
    return true;
}

static uint8_t score_note(uint8_t byte)
{
    if (byte & PLAY_VOICE_NOISE)
        return VOICES_NOISE + (byte & VOICES_NOISE_MASK);
    byte &= PLAY_VOICE_ULTRASONIC;
    return byte == PLAY_VOICE_ULTRASONIC ? VOICES_ULTRASONIC : PLAY_VOICE_LOWEST + byte;
}

static bool read_note(struct reader *reader, int voice, size_t cell, uint8_t note)
{
    uint8_t code;

    if (!listing_byte(reader->listing, cell + 1, &code))
        return false;
    code = code < SIXTEENTH ? code : SIXTEENTH;
    if ((!reader->lengths[code] && !read_length(reader, code)) ||
        (note != PLAY_VOICE_REST && !reader->has_volumes[code] &&
         !read_volumes(reader, voice, code)))
        return false;
    struct score_shape shape = {.frames = reader->lengths[code], .volumes = reader->volumes[code]};
    return (note == PLAY_VOICE_REST
                ? score_add_rest(reader->score, voice, shape.frames)
                : score_add_note(reader->score, voice, score_note(note), &shape)) ||
           fail_here(&reader->listing->cells[cell].source, "%s", score_limits);
}

static bool read_voice(struct reader *reader, int voice)
{
    struct listing *listing = reader->listing;
    struct scanner source = reader->setup.variables[NOTES_VARIABLE(voice)].source;
    size_t cell;
    uint8_t note;

    if (!source.at)
        return check_known(&reader->setup.variables[NOTES_VARIABLE(voice)]);
    if (!listing_address(listing, source, &cell))
        return false;
    memset(reader->has_volumes, 0, sizeof reader->has_volumes);
    for (; listing->cells[cell].kind != CELL_UNKNOWN; cell += 2) {
        if (!listing_byte(listing, cell, &note))
            return false;
        if (note == PLAY_VOICE_END)
            return true;
        if (listing->cells[cell + 1].kind == CELL_UNKNOWN) {
            cell++;
            break;
        }
        if (!read_note(reader, voice, cell, note))
            return false;
    }
    scan_take(&source, '#');
    return listing_fail_unended(listing, cell, scan_word(&source, LISTING_SYMBOL_MARKS), "$FF");
}

bool listing_read_voices(struct listing *listing, const char *song, struct score *score,
                         bool *found)
{
    struct reader reader = {.listing = listing, .score = score};

    if (!listing_choose_setup(listing, song, &reader.setup, found))
        return false;
    if (!*found)
        return true;
    struct word name = setup_name(&reader.setup);
    snprintf(score->name, sizeof score->name, "%.*s", WORD_SHOWN(name));
    score->clock = SCORE_CLOCK_VECTREX;
    score->loops = true;
    return read_voice(&reader, 0) && read_voice(&reader, 1) && read_voice(&reader, 2);
}
