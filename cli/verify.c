// Prepares the image, and hands over to the machine family's own program (see verify/).
#include "cli/commands.h"
#include "cli/request.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static bool put_replay_on_standard_input(struct request *request, struct problem *problem)
{
    int descriptor = memfd_create("replay", 0);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");

    if (!file)
        return fail_errno(problem, "cannot pass the replay on");
    replay_cut(&request->replay, request->steps);
    replay_print(&request->replay, request->module->about, file);
    rewind(file);
    dup2(descriptor, STDIN_FILENO);
    return true;
}

static bool verify(struct request *request, struct problem *problem)
{
    const struct machine *model = request->module->machine;
    const struct listing *listing = &request->listing;
    const char *image = request->options[OPTION_IMAGE];
    char target[3 * NAME_SIZE], program[2 * NAME_SIZE], stem[PATH_MAX + NAME_SIZE];

    if (!model->has_image)
        return fail(problem, "%s has a model but no image, so there is nothing to verify",
                    model->name);
    snprintf(target, sizeof target, "image-%s-%s", listing->name, model->name);
    snprintf(program, sizeof program, "verify-%s", model->family);
    snprintf(stem, sizeof stem, "%s/%s", listing->built, model->name);
    // The runner opens the image after standard input has become the replay.
    char *image_path = image && image[0] == '-' && !image[1]
                           ? format_text("/dev/fd/%d", dup(STDIN_FILENO))
                           : format_text("%s", image ? image : "");
    const char *arguments[] = {program,    stem, listing->name, request->replay_name,
                               image_path, NULL};
    bool ok = catalog_make(listing, target, problem) &&
              put_replay_on_standard_input(request, problem) &&
              become_program(program, (char *const *)arguments, problem);
    free(image_path);
    return ok;
}

bool command_verify(int argc, char **argv, struct problem *problem)
{
    struct request request;

    if (!request_open(&request, argc, argv, HEADLESS_OPTIONS | 1 << OPTION_IMAGE, problem))
        return false;
    bool ok = verify(&request, problem);
    replay_free(&request.replay);
    return ok;
}
