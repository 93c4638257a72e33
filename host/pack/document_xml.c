// Tiled's XML formats in the shape of its JSON ones, so that one reader serves both.
#include "pack/document.h"

#include <expat.h>
#include <string.h>

// The newest expat wants line numbers of 64 bits, which Debian 12's lacks.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

enum { MAX_DEPTH = 64 };

struct builder {
    XML_Parser parser;
    json_t *open[MAX_DEPTH]; // what each open element's children are added to
    int depth;
    struct bytes text;
};

// Where JSON has each element: in a list of its parent's, or else as a member of the same name.
static const struct {
    const char *element, *list, *type;
} lists[] = {
    {"layer", "layers", "tilelayer"},
    {"objectgroup", "layers", "objectgroup"},
    {"imagelayer", "layers", "imagelayer"},
    {"group", "layers", "group"},
    {"tileset", "tilesets"},
    {"tile", "tiles"},
    {"object", "objects"},
    {"property", "properties"},
    {"chunk", "chunks"},
};

static void add_child(json_t *parent, const char *element, json_t *child)
{
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        if (strcmp(element, lists[i].element) != 0)
            continue;
        if (!json_is_array(json_object_get(parent, lists[i].list)))
            json_object_set_new(parent, lists[i].list, json_array());
        if (lists[i].type)
            json_object_set_new(child, "type", json_string(lists[i].type));
        json_array_append_new(json_object_get(parent, lists[i].list), child);
        return;
    }
    json_object_set_new(parent, element, child);
}

static const char *image_key(const char *attribute)
{
    if (strcmp(attribute, "source") == 0)
        return "image";
    return strcmp(attribute, "trans") == 0 ? "transparentcolor" : "unused";
}

static void start_element(void *context, const char *name, const char **attributes)
{
    struct builder *builder = context;
    const bool is_image = strcmp(name, "image") == 0;

    if (++builder->depth >= MAX_DEPTH) {
        XML_StopParser(builder->parser, XML_FALSE);
        return;
    }
    json_t *object = builder->open[builder->depth - 1];
    // JSON has no level for these three: what they hold is their parent's.
    if (!is_image && strcmp(name, "data") != 0 && strcmp(name, "properties") != 0) {
        json_t *parent = object;

        object = json_pack("{sI}", LINE_KEY, (json_int_t)XML_GetCurrentLineNumber(builder->parser));
        add_child(parent, builder->depth == 1 ? "root" : name, object);
    }
    builder->open[builder->depth] = json_incref(object);
    builder->text.size = 0;
    for (; *attributes; attributes += 2)
        json_object_set_new(object, is_image ? image_key(*attributes) : *attributes,
                            json_string(attributes[1]));
}

static void add_text(void *context, const char *text, int length)
{
    bytes_add(&((struct builder *)context)->text, text, (size_t)length);
}

static void end_element(void *context, const char *name)
{
    struct builder *builder = context;

    if (builder->depth >= MAX_DEPTH)
        return;
    json_t *object = builder->open[builder->depth--];
    if (builder->text.size && (strcmp(name, "data") == 0 || strcmp(name, "chunk") == 0))
        json_object_set_new(object, "data",
                            json_stringn((const char *)builder->text.data, builder->text.size));
    json_decref(object);
}

json_t *document_from_xml(const struct bytes *text, const char *path, struct problem *problem)
{
    struct builder builder = {XML_ParserCreate(NULL), {json_object()}};
    json_t *root = NULL;

    if (!builder.parser)
        out_of_memory();
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, start_element, end_element);
    XML_SetCharacterDataHandler(builder.parser, add_text);
    if (XML_Parse(builder.parser, (const char *)text->data, (int)text->size, XML_TRUE)) {
        root = json_incref(json_object_get(builder.open[0], "root"));
        if (!root)
            problem_set(problem, "%s: this is not one of Tiled's files", path);
    } else {
        enum XML_Error error = XML_GetErrorCode(builder.parser);
        bool is_cut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;

        problem_set(problem, "%s:%lu: %s", path, XML_GetCurrentLineNumber(builder.parser),
                    is_cut                       ? "the file is cut short"
                    : error == XML_ERROR_ABORTED ? "its elements are nested too deeply"
                                                 : XML_ErrorString(error));
    }
    for (int i = 0; i <= builder.depth && i < MAX_DEPTH; i++)
        json_decref(builder.open[i]);
    bytes_free(&builder.text);
    XML_ParserFree(builder.parser);
    return root;
}
