#include "song/logs/vgm.h"

#include "song/stream.h"

#include <iconv.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Header fields. An offset counts from its own field.
enum {
    AT_END = 0x04,
    AT_VERSION = 0x08,
    AT_TAGS = 0x14,
    AT_LENGTH = 0x18,
    AT_LOOP = 0x1C,
    AT_LOOP_LENGTH = 0x20,
    AT_FRAME_RATE = 0x24,
    AT_DATA = 0x34,
    OLD_HEADER_SIZE = 0x40,
    AT_CLOCK = 0x74,
    AT_TYPE = 0x78,
    AT_FLAGS = 0x79,
    HEADER_SIZE = 0x80,
};
enum { CLOCK_BITS = 0x3FFFFFFF, TYPE_AY8930 = 3, TYPE_YM2149 = 0x10, HALF_CLOCK_FLAG = 0x10 };
enum {
    WAIT = 0x61,
    WAIT_60TH = 0x62,
    WAIT_50TH = 0x63,
    END = 0x66,
    DATA_BLOCK = 0x67,
    SHORT_WAIT = 0x70,
    SAMPLE_AND_WAIT = 0x80,
    AY_WRITE = 0xA0,
};
enum { TICKS_60TH = LOG_RATE / 60, LONGEST_SHORT_WAIT = 16, TAG_HEADER_SIZE = 12 };
enum { LONGEST_TAG = 1 << 16 };

static const uint8_t signature[] = {'V', 'g', 'm', ' '}, tag_signature[] = {'G', 'd', '3', ' '};

// Adds text to `to` in another encoding, leaving out what is not valid.
static void recode(struct bytes *to, const char *to_code, const void *text, size_t size,
                   const char *code)
{
    iconv_t converter = iconv_open(to_code, code);
    size_t room = 2 * size;
    char *from = (char *)text, *at = (char *)bytes_extend(to, room);

    if ((intptr_t)converter != -1) {
        iconv(converter, &from, &size, &at, &room);
        iconv_close(converter);
    }
    to->size -= room;
}

struct reader {
    const struct song_import *import;
    const uint8_t *data;
    size_t size;
    uint8_t header[HEADER_SIZE];
    size_t at;
    size_t foreign_writes;
};

static bool refuse(const struct reader *reader, size_t offset, const char *cause)
{
    return fail(reader->import->problem, "%s: offset %zu: %s", reader->import->name, offset, cause);
}

static uint32_t field(const struct reader *reader, size_t at)
{
    return get_le(reader->header + at, 4);
}

// Where an offset field points, or 0 if it is empty.
static size_t place(const struct reader *reader, size_t at)
{
    return field(reader, at) ? at + field(reader, at) : 0;
}

static bool read_header(struct reader *reader)
{
    if (reader->size < OLD_HEADER_SIZE)
        return refuse(reader, reader->size, "the VGM header is cut short");
    memcpy(reader->header, reader->data, OLD_HEADER_SIZE);
    bool has_offset = field(reader, AT_VERSION) >= 0x150 && field(reader, AT_DATA);
    reader->at = has_offset ? place(reader, AT_DATA) : OLD_HEADER_SIZE;
    if (reader->at > reader->size)
        return refuse(reader, reader->size, "the VGM file is cut short before its data");
    if (reader->at < OLD_HEADER_SIZE)
        return refuse(reader, AT_DATA, "the VGM data would begin inside the header");
    // A field at or past the start of the data counts as zero.
    memcpy(reader->header, reader->data, reader->at < HEADER_SIZE ? reader->at : HEADER_SIZE);
    return true;
}

static bool read_chip(const struct reader *reader, struct song_chip *chip)
{
    const struct song_import *import = reader->import;
    uint32_t clock = field(reader, AT_CLOCK) & CLOCK_BITS;

    if (!clock || field(reader, AT_VERSION) < 0x151)
        return refuse(reader, AT_CLOCK, "this VGM file has no AY-3-8910 or YM2149 in it");
    chip->variant = reader->header[AT_TYPE];
    chip->is_ym = chip->variant >= TYPE_YM2149;
    chip->clock = chip->is_ym && reader->header[AT_FLAGS] & HALF_CLOCK_FLAG ? clock / 2 : clock;
    chip->frame_rate = field(reader, AT_FRAME_RATE);
    if (chip->clock < SONG_SLOWEST_CLOCK || chip->clock > SONG_FASTEST_CLOCK)
        return fail(import->problem, "%s: offset %d: an AY clock of %u Hz is outside %d to %d",
                    import->name, AT_CLOCK, chip->clock, SONG_SLOWEST_CLOCK, SONG_FASTEST_CLOCK);
    if (chip->variant == TYPE_AY8930)
        remark(import->remarks, "%s: the AY8930 is played as an AY-3-8910", import->name);
    return true;
}

// The bytes that follow a command, or -1 if there is no such command.
static int operand_count(unsigned command, uint32_t version)
{
    static const struct {
        uint8_t first, last, count;
    } ranges[] = {
        {0xA0, 0xBF, 2}, {0x70, 0x8F, 0},  {0x62, 0x63, 0}, {0x61, 0x61, 2}, {0x66, 0x66, 0},
        {0x30, 0x3F, 1}, {0x40, 0x4E, 2},  {0x4F, 0x50, 1}, {0x51, 0x5F, 2}, {0x67, 0x67, 6},
        {0x90, 0x91, 4}, {0x68, 0x68, 11}, {0x92, 0x92, 5}, {0x94, 0x94, 1}, {0x93, 0x93, 10},
        {0x95, 0x95, 4}, {0xC0, 0xDF, 3},  {0xE0, 0xFF, 4},
    };

    if (version < 0x161 && command >= 0x40 && command <= 0x4E)
        return 1;
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (command >= ranges[i].first && command <= ranges[i].last)
            return ranges[i].count;
    return -1;
}

static void obey(struct reader *reader, const uint8_t *command, struct log *log)
{
    unsigned low = *command & 0x0FU, high = *command & 0xF0U;

    if (*command == AY_WRITE && command[1] < LOG_PAUSE) {
        log_write(log, command[1], command[2]);
    } else if (high == SHORT_WAIT) {
        log_wait(log, low + 1);
    } else if (*command == WAIT) {
        log_wait(log, get_le(command + 1, 2));
    } else if (*command == WAIT_50TH || *command == WAIT_60TH) {
        log_wait(log, *command == WAIT_50TH ? LOG_FRAME : TICKS_60TH);
    } else if (*command == DATA_BLOCK) {
        reader->at += get_le(command + 3, 4) & INT32_MAX;
    } else {
        reader->foreign_writes++;
        log_wait(log, high == SAMPLE_AND_WAIT ? low : 0);
    }
}

static bool read_commands(struct reader *reader, struct log *log)
{
    size_t loop = place(reader, AT_LOOP);
    uint32_t version = field(reader, AT_VERSION);

    while (reader->at < reader->size) {
        size_t start = reader->at;
        const uint8_t *command = reader->data + start;
        int count = operand_count(*command, version);

        if (count < 0)
            return fail(reader->import->problem, "%s: offset %zu: $%02X is not a VGM command",
                        reader->import->name, start, *command);
        if (start == loop)
            log_mark_loop(log);
        reader->at += 1 + (size_t)count;
        if (*command == END)
            return !loop || log->loops ||
                   refuse(reader, AT_LOOP, "the VGM loop does not begin at a command");
        if (reader->at <= reader->size)
            obey(reader, command, log);
        if (log->length > LOG_MOST_TICKS)
            return refuse(reader, start, SONG_TOO_LONG);
    }
    return refuse(reader, reader->size, "the VGM data is cut short");
}

static bool read_tags(const struct reader *reader, struct song *song)
{
    size_t at = place(reader, AT_TAGS);

    if (!at)
        return true;
    if (at + TAG_HEADER_SIZE > reader->size ||
        at + TAG_HEADER_SIZE + get_le(reader->data + at + 8, 4) > reader->size)
        return refuse(reader, reader->size, "the VGM tags are cut short");
    if (memcmp(reader->data + at, tag_signature, sizeof tag_signature) != 0)
        return refuse(reader, at, "the VGM tags are not where the header says");
    size_t size = get_le(reader->data + at + 8, 4);
    struct bytes text = {0};

    recode(&text, "UTF-8//IGNORE", reader->data + at + TAG_HEADER_SIZE,
           size < LONGEST_TAG ? size : LONGEST_TAG, "UTF-16LE");
    bytes_extend(&text, SONG_TAG_COUNT);
    const char *next = (const char *)text.data;
    for (int tag = 0; tag < SONG_TAG_COUNT; tag++, next += strlen(next) + 1)
        song->tags[tag] = *next ? format_text("%s", next) : NULL;
    bytes_free(&text);
    return true;
}

// No bus carries more than a few writes a tick, and repeating such a loop would never finish.
static bool check_loop(const struct reader *reader, struct log *log)
{
    enum { MOST_STEPS_A_TICK = 8 };
    uint64_t length = log->length - log->loop_time;

    if (!length)
        log->loops = false;
    return !log->loops || log->count - log->loop_step <= MOST_STEPS_A_TICK * length ||
           refuse(reader, AT_LOOP,
                  "the VGM loop has more writes than a chip could take in its time");
}

bool vgm_is_recognised(const struct bytes *file)
{
    return file->size >= sizeof signature && !memcmp(file->data, signature, sizeof signature);
}

bool vgm_read(const struct song_import *import, struct song *song)
{
    struct reader reader = {
        .import = import, .data = import->file->data, .size = import->file->size};

    song->is_log = true;
    if (!read_header(&reader) || !read_chip(&reader, &song->chip) ||
        !read_commands(&reader, &song->log) || !check_loop(&reader, &song->log) ||
        !read_tags(&reader, song))
        return false;
    if (!song->log.length)
        return refuse(&reader, reader.at - 1, "the VGM data ends before any time has passed");
    if (reader.foreign_writes)
        remark(import->remarks, "%s: dropped %zu writes that are not for the first AY",
               import->name, reader.foreign_writes);
    if (field(&reader, AT_LENGTH) != song->log.length)
        remark(import->remarks, "%s: the header says %u samples, but the waits add up to %" PRIu64,
               import->name, field(&reader, AT_LENGTH), song->log.length);
    return true;
}

// The header needs totals and a pipe cannot be rewound, so the commands are made twice: first with
// no file, only to count them.
struct writer {
    FILE *file;
    uint64_t size;
    uint64_t time;
    uint64_t loop_offset, loop_time;
};

static void put(struct writer *writer, uint32_t bytes, size_t count)
{
    writer->size += count;
    for (; writer->file && count--; bytes >>= 8)
        putc_unlocked((uint8_t)bytes, writer->file);
}

static void wait_until(struct writer *writer, uint64_t time)
{
    while (writer->time < time) {
        uint32_t ticks =
            time - writer->time < UINT16_MAX ? (uint32_t)(time - writer->time) : UINT16_MAX;

        if (ticks == LOG_FRAME || ticks == TICKS_60TH)
            put(writer, ticks == LOG_FRAME ? WAIT_50TH : WAIT_60TH, 1);
        else if (ticks <= LONGEST_SHORT_WAIT)
            put(writer, SHORT_WAIT + ticks - 1, 1);
        else
            put(writer, WAIT | ticks << 8, 3);
        writer->time += ticks;
    }
}

// The last 2 GB would not fit the signed offsets that many players use.
static bool is_too_large(const struct writer *writer)
{
    return writer->size > INT32_MAX;
}

static void write_commands(struct writer *writer, const struct song_export *export)
{
    struct stream stream;
    struct stream_write write;

    if (export->seconds > 0)
        stream_open(&stream, export->song, song_export_length(export, LOG_RATE));
    else
        stream_open_one_pass(&stream, export->song);
    while (stream_next(&stream, &write) && !is_too_large(writer)) {
        if (writer->file && write.time > writer->time &&
            !song_export_reach(export, write.time, stream.end))
            break;
        wait_until(writer, write.time);
        if (write.target == LOG_LOOP_POINT) {
            writer->loop_offset = writer->size;
            writer->loop_time = writer->time;
        } else {
            put(writer, AY_WRITE | (uint32_t)write.target << 8 | (uint32_t)write.value << 16, 3);
        }
    }
    wait_until(writer, stream.end);
    put(writer, END, 1);
    stream_close(&stream);
}

static struct bytes encode_tags(const struct song *song)
{
    struct bytes tags = {0};

    bytes_add(&tags, tag_signature, sizeof tag_signature);
    bytes_add_le(&tags, 0x100, 4);
    bytes_add_le(&tags, 0, 4);
    for (int tag = 0; tag < SONG_TAG_COUNT; tag++) {
        const char *text = song->tags[tag] ? song->tags[tag] : "";

        if (tag == SONG_CONVERTER && !*text)
            text = "Thump";
        recode(&tags, "UTF-16LE//IGNORE", text, strlen(text), "UTF-8");
        bytes_add_le(&tags, 0, 2);
    }
    put_le(tags.data + 8, (uint32_t)tags.size - TAG_HEADER_SIZE, 4);
    return tags;
}

static void write_header(const struct song_export *export, const struct writer *totals,
                         size_t tag_size)
{
    const struct song_chip *chip = &export->song->chip;
    uint8_t header[HEADER_SIZE] = {0};

    memcpy(header, signature, sizeof signature);
    put_le(header + AT_END, (uint32_t)(totals->size + tag_size - AT_END), 4);
    put_le(header + AT_VERSION, 0x151, 4);
    put_le(header + AT_TAGS, (uint32_t)(totals->size - AT_TAGS), 4);
    put_le(header + AT_LENGTH, (uint32_t)totals->time, 4);
    if (totals->loop_offset) {
        put_le(header + AT_LOOP, (uint32_t)(totals->loop_offset - AT_LOOP), 4);
        put_le(header + AT_LOOP_LENGTH, (uint32_t)(totals->time - totals->loop_time), 4);
    }
    put_le(header + AT_FRAME_RATE, chip->frame_rate, 4);
    put_le(header + AT_DATA, HEADER_SIZE - AT_DATA, 4);
    put_le(header + AT_CLOCK, chip->clock, 4);
    header[AT_TYPE] = chip->is_ym && !chip->variant ? TYPE_YM2149 : chip->variant;
    header[AT_FLAGS] = 1;
    fwrite(header, 1, sizeof header, export->output->file);
}

static void remark_on_drift(const struct song_export *export, uint64_t length)
{
    const struct song *song = export->song;

    if (song->is_log || export->seconds > 0 || !song_loops(song))
        return;
    if (!score_timing(&song->score).loop_is_exact)
        remark(export->remarks, "%s: the voices differ in length, but all restart with the longest",
               export->output->name);
    else if (length > song_length(song))
        remark(export->remarks,
               "%s: the voices differ in length, so it runs %.1f s until they meet",
               export->output->name, (double)length / LOG_RATE);
}

bool vgm_write(const struct song_export *export)
{
    struct writer totals = {.size = HEADER_SIZE}, writer = {.file = export->output->file};

    write_commands(&totals, export);
    if (is_too_large(&totals))
        return fail(export->problem, "%s: would be over the VGM limit of 2 GB",
                    export->output->name);
    struct bytes tags = encode_tags(export->song);
    write_header(export, &totals, tags.size);
    write_commands(&writer, export);
    fwrite(tags.data, 1, tags.size, writer.file);
    bytes_free(&tags);
    remark_on_drift(export, totals.time);
    return true;
}
