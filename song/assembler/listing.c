// Reads assembler source line by line into a listing.
#include "song/assembler/listing.h"

#include "support/input.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_CELLS = 1 << 19, MAX_STATEMENTS = 300000, MAX_INCLUDES = 64, MAX_LINE = 1 << 16 };

static const char registers[] = "abdxyu";
enum { REGISTER_A, REGISTER_B, REGISTER_D, REGISTER_COUNT = sizeof registers - 1 };

struct parser {
    struct listing *listing;
    struct scanner scanner;
    struct scanner statement; // at its first word after any label
    struct names keywords;
    struct step loaded[REGISTER_COUNT];
    size_t statements, size;
    bool label_is_waiting, in_macro;
    unsigned skipping; // how many conditions deep, in lines that are left out
};

enum action {
    DO_CODE, // any other instruction
    DO_NOTHING,
    DO_BYTES,
    DO_WORDS,
    DO_STRING,
    DO_EQUATE,
    DO_INCLUDE,
    DO_MACRO,
    DO_END_MACRO,
    DO_IF,
    DO_ELSE,
    DO_END_IF,
    DO_LOAD,
    DO_STORE,
    DO_HALVE,
    DO_CALL,
    DO_RETURN,
    ACTION_COUNT
};

static const char *const keywords[ACTION_COUNT] = {
    [DO_CODE] = "org rmb ds defs tfr exg puls pshs clr",
    [DO_NOTHING] = "opt page list nolist nam ttl title setdp direct",
    [DO_BYTES] = "fcb db defb byte defm",
    [DO_WORDS] = "fdb dw defw word fcw",
    [DO_STRING] = "fcc",
    [DO_EQUATE] = "equ set",
    [DO_INCLUDE] = "include use",
    [DO_MACRO] = "macro",
    [DO_END_MACRO] = "endm",
    [DO_IF] = "if ifne ifeq ifdef ifndef",
    [DO_ELSE] = "else",
    [DO_END_IF] = "endif endc",
    [DO_LOAD] = "lda ldb ldd ldx ldy ldu leax leay leau",
    [DO_STORE] = "sta stb std stx sty stu",
    [DO_HALVE] = "lsra lsrb asra asrb",
    [DO_CALL] = "jsr bsr lbsr",
    [DO_RETURN] = "rts rti jmp bra lbra",
};

static bool find_action(const struct parser *parser, struct word word, enum action *action)
{
    size_t number = DO_CODE;

    if (word.length && *word.text == '.')
        word = (struct word){word.text + 1, word.length - 1};
    bool found = names_find(&parser->keywords, word, &number);
    *action = (enum action)number;
    return found;
}

static bool add_cell(struct parser *parser, enum cell_kind kind, struct scanner source)
{
    struct listing *listing = parser->listing;

    listing->cells = grow_array(listing->cells, listing->cell_count, sizeof *listing->cells);
    listing->cells[listing->cell_count++] = (struct cell){source, kind, parser->label_is_waiting};
    parser->label_is_waiting = false;
    return listing->cell_count <= MAX_CELLS ||
           fail_here(&source, "the program has more than the limit of %d KB of data",
                     MAX_CELLS >> 10);
}

static bool add_unknown(struct parser *parser)
{
    const struct listing *listing = parser->listing;

    return (listing->cell_count && !parser->label_is_waiting &&
            listing->cells[listing->cell_count - 1].kind == CELL_UNKNOWN) ||
           add_cell(parser, CELL_UNKNOWN, parser->statement);
}

static void add_symbol(struct parser *parser, struct word name, bool is_label)
{
    struct listing *listing = parser->listing;
    const struct symbol *earlier = listing_find(listing, name);
    struct symbol symbol = {.name = name,
                            .source = parser->scanner,
                            .state = is_label ? SYMBOL_LABEL : SYMBOL_EQUATE,
                            .value = LISTING_ORIGIN + (int64_t)listing->cell_count,
                            .namesake = earlier ? (size_t)(earlier - listing->symbols) + 1 : 0,
                            .step = listing->step_count};

    names_set(&listing->names, name, listing->symbol_count);
    listing->symbols = grow_array(listing->symbols, listing->symbol_count, sizeof symbol);
    listing->symbols[listing->symbol_count++] = symbol;
    parser->label_is_waiting |= is_label;
}

static void add_step(struct parser *parser, struct step step)
{
    struct listing *listing = parser->listing;

    step.source = parser->scanner;
    listing->steps = grow_array(listing->steps, listing->step_count, sizeof step);
    listing->steps[listing->step_count++] = step;
}

static bool read_string(struct parser *parser)
{
    struct scanner *scanner = &parser->scanner;
    char quote = *scanner->at++;

    for (; *scanner->at && *scanner->at != quote; scanner->at++)
        if (!add_cell(parser, CELL_CHARACTER, *scanner))
            return false;
    scanner->at += *scanner->at == quote;
    return true;
}

// An item that is no expression still gets its cell, and is reported if a song reads it.
static bool read_data(struct parser *parser, enum action action)
{
    struct scanner *scanner = &parser->scanner;

    do {
        char first = scan_peek(scanner);

        if (first == '"' || (first && action == DO_STRING)) {
            if (!read_string(parser))
                return false;
            action = action == DO_STRING ? DO_BYTES : action;
            continue;
        }
        if (!add_cell(parser, action == DO_WORDS ? CELL_WORD : CELL_BYTE, *scanner) ||
            (action == DO_WORDS && !add_cell(parser, CELL_REST_OF_WORD, *scanner)))
            return false;
        if (!listing_skip_expression(parser->listing, scanner))
            return true;
    } while (scan_take(scanner, ',') && scan_peek(scanner) && *scanner->at != ';');
    return true;
}

static bool read_text(struct parser *parser, struct bytes *text, const char *file);

// Sources written under DOS name their includes in any case.
static void match_case(char *path)
{
    char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    char *folder = format_text("%.*s.", (int)(name - path), path);
    DIR *entries = opendir(folder);

    free(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (strcasecmp(entry->d_name, name) == 0)
            memcpy(name, entry->d_name, strlen(name));
    closedir(entries);
}

// NULL if there is no such file.
static char *find_include(const char *file, struct word name)
{
    const char *slash = *name.text == '/' ? NULL : strrchr(file, '/');
    char *path =
        format_text("%.*s%.*s", slash ? (int)(slash + 1 - file) : 0, file, name.length, name.text);
    struct stat status;

    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    if (stat(path, &status) != 0)
        match_case(path);
    if (strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode))
        return path;
    free(path);
    return NULL;
}

static bool read_include(struct parser *parser)
{
    struct listing *listing = parser->listing;
    struct scanner scanner = parser->scanner;
    bool is_quoted =
        scan_take(&scanner, '"') || scan_take(&scanner, '\'') || scan_take(&scanner, '<');
    struct word name = {scanner.at, (int)strcspn(scanner.at, is_quoted ? "\"'>" : " \t;")};

    if (listing->include_count == MAX_INCLUDES)
        return fail_here(&scanner, "more than %d includes: does a file include itself?",
                         MAX_INCLUDES);
    char *path = find_include(scanner.file, name);
    struct bytes *text = &listing->includes[listing->include_count];
    listing->include_names[listing->include_count++] = path;
    if (!path) {
        listing->absent_include = name;
        return add_cell(parser, CELL_UNKNOWN, parser->statement);
    }
    if (!input_read(path, text, listing->problem))
        return false;
    parser->size += text->size;
    if (parser->size > (size_t)INPUT_LIMIT_MB << 20)
        return fail_here(&scanner, "with its includes, larger than the limit of %d MB",
                         INPUT_LIMIT_MB);
    return read_text(parser, text, path);
}

// A condition that cannot be worked out is taken as true.
static bool condition_holds(struct parser *parser, struct word keyword)
{
    int last = tolower((unsigned char)keyword.text[keyword.length - 1]);
    int64_t value;

    if (keyword.length >= (int)strlen("ifdef") && last == 'f') {
        bool is_defined =
            listing_find(parser->listing, scan_word(&parser->scanner, LISTING_SYMBOL_MARKS));

        return is_defined == (tolower((unsigned char)keyword.text[keyword.length - 4]) != 'n');
    }
    return !listing_evaluate(parser->listing, parser->scanner, &value) ||
           (value == 0) == (last == 'q');
}

// Follows macros and conditions, and says whether the statement is to be read.
static bool is_in_play(struct parser *parser, enum action action, struct word keyword)
{
    if (parser->in_macro || action == DO_MACRO)
        parser->in_macro = action != DO_END_MACRO;
    else if (action == DO_IF)
        parser->skipping += parser->skipping || !condition_holds(parser, keyword);
    else if (action == DO_ELSE)
        parser->skipping = parser->skipping > 1 ? parser->skipping : !parser->skipping;
    else if (action == DO_END_IF)
        parser->skipping -= parser->skipping > 0;
    else
        return !parser->skipping;
    return false;
}

static void load(struct parser *parser, int target, bool takes_address)
{
    struct step *loaded = parser->loaded;
    bool is_known = scan_take(&parser->scanner, '#') ||
                    (takes_address && strcasestr(parser->scanner.at, ",pc"));

    if (target <= REGISTER_D)
        loaded[REGISTER_D].operand.at = NULL;
    if (target == REGISTER_D)
        loaded[REGISTER_A].operand.at = loaded[REGISTER_B].operand.at = NULL;
    loaded[target] = (struct step){.kind = STEP_STORE, .is_wide = target >= REGISTER_D};
    if (is_known) {
        loaded[target].operand = parser->scanner;
        add_step(parser, (struct step){.kind = STEP_LOAD});
    }
}

// Other arithmetic on a register leaves what it holds unknown.
static void forget_changed_register(struct parser *parser, struct word mnemonic, int target)
{
    bool keeps_it = mnemonic.length != 4 || strncasecmp(mnemonic.text, "cmp", 3) == 0 ||
                    strncasecmp(mnemonic.text, "tst", 3) == 0;

    if (target <= REGISTER_D && !keeps_it)
        parser->loaded[target].operand.at = NULL;
}

static bool read_instruction(struct parser *parser, enum action action, struct word mnemonic)
{
    const char *last =
        mnemonic.length ? strchr(registers, tolower(mnemonic.text[mnemonic.length - 1])) : NULL;
    int target = last ? (int)(last - registers) : REGISTER_COUNT;

    scan_peek(&parser->scanner);
    if (last && action == DO_LOAD)
        load(parser, target, mnemonic.length > 3);
    else if (last && action == DO_STORE)
        add_step(parser, (struct step){.kind = STEP_STORE,
                                       .operand = parser->loaded[target].operand,
                                       .halvings = parser->loaded[target].halvings,
                                       .is_wide = target >= REGISTER_D});
    else if (last && action == DO_HALVE)
        parser->loaded[target].halvings++;
    else if (action == DO_CALL || action == DO_RETURN)
        add_step(parser, (struct step){.kind = STEP_CALL});
    else
        forget_changed_register(parser, mnemonic, target);
    if (action == DO_RETURN || (word_is(mnemonic, "puls") && strcasestr(parser->scanner.at, "pc")))
        add_step(parser, (struct step){.kind = STEP_RETURN});
    return add_unknown(parser);
}

// A label has a colon, or stands in the first column and is no keyword, or comes before one that
// defines it.
static struct word read_label(struct parser *parser, bool *has_colon)
{
    struct scanner after = parser->scanner;
    struct word word = scan_word(&after, LISTING_SYMBOL_MARKS);
    enum action action;

    *has_colon = word.length && scan_take(&after, ':');
    struct scanner ahead = after;
    find_action(parser, scan_word(&ahead, LISTING_SYMBOL_MARKS), &action);
    bool is_defined = action == DO_EQUATE || action == DO_MACRO || scan_peek(&after) == '=';
    if (!word.length || isdigit((unsigned char)*word.text) ||
        !(*has_colon || is_defined ||
          (word.text == after.line && !find_action(parser, word, &action))))
        return (struct word){0};
    parser->scanner = after;
    return word;
}

static bool read_statement(struct parser *parser)
{
    struct scanner *scanner = &parser->scanner;
    bool has_colon;
    struct word label = read_label(parser, &has_colon), keyword = {0};
    char first = scan_peek(scanner);
    enum action action = DO_NOTHING;

    parser->statement = *scanner;
    // The PLAY_VOICE article prints its tables with no directive.
    if (isdigit((unsigned char)first) ||
        (first && strchr("$#", first) && !isalpha((unsigned char)scanner->at[first == '#'])))
        action = has_colon || !label.length ? DO_BYTES : DO_CODE;
    else if (scan_take(scanner, '='))
        action = DO_EQUATE;
    else if (first && first != ';' && first != '*') {
        scan_take(scanner, '#');
        find_action(parser, keyword = scan_word(scanner, LISTING_SYMBOL_MARKS), &action);
    }
    if (!is_in_play(parser, action, keyword))
        return true;
    first = scan_peek(scanner);
    bool means_here = (first == '*' || first == '$') && strchr(" \t;", scanner->at[1]);
    if (label.length)
        add_symbol(parser, label, action != DO_EQUATE || means_here);
    if (action == DO_BYTES || action == DO_WORDS || action == DO_STRING)
        return read_data(parser, action);
    if (action == DO_INCLUDE)
        return read_include(parser);
    return action == DO_NOTHING || action == DO_EQUATE || read_instruction(parser, action, keyword);
}

static bool read_text(struct parser *parser, struct bytes *text, const char *file)
{
    struct scanner *scanner = &parser->scanner;
    struct lines lines;

    if (!lines_open(&lines, text, file, parser->listing->problem))
        return false;
    for (const char *line; (line = lines_next(&lines));) {
        *scanner = (struct scanner){line, line, lines.number, file, parser->listing->problem};
        if (!*line || strchr(";*", scan_peek(scanner)))
            continue;
        if (++parser->statements > MAX_STATEMENTS)
            return fail_here(scanner, "more than the limit of %d statements", MAX_STATEMENTS);
        if (lines.next - line > MAX_LINE)
            return fail_here(scanner, "the line is longer than the limit of %d KB", MAX_LINE >> 10);
        if (!read_statement(parser))
            return false;
    }
    const char *nothing = "";
    parser->statement = (struct scanner){nothing, nothing, lines.number ? lines.number : 1, file,
                                         parser->listing->problem};
    return true;
}

bool listing_read(struct listing *listing, struct bytes *text)
{
    struct parser parser = {.listing = listing, .size = text->size};

    listing->includes = reallocate(NULL, MAX_INCLUDES, sizeof *listing->includes);
    memset(listing->includes, 0, MAX_INCLUDES * sizeof *listing->includes);
    listing->include_names = reallocate(NULL, MAX_INCLUDES, sizeof *listing->include_names);
    for (size_t action = 0; action < ACTION_COUNT; action++)
        for (struct scanner list = {.at = keywords[action]}; *list.at;)
            names_set(&parser.keywords, scan_word(&list, ""), action);
    bool ok = read_text(&parser, text, listing->file) &&
              add_cell(&parser, CELL_UNKNOWN, parser.statement);
    names_free(&parser.keywords);
    return ok;
}

void listing_free(struct listing *listing)
{
    for (size_t i = 0; i < listing->include_count; i++) {
        bytes_free(&listing->includes[i]);
        free(listing->include_names[i]);
    }
    free(listing->includes);
    free(listing->include_names);
    free(listing->cells);
    free(listing->symbols);
    free(listing->steps);
    names_free(&listing->names);
}
