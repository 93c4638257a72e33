// Makes web pages, for mk/web.mk alone:
//     pack-page game PARTS BUILD GAME MACHINE...
//     pack-page index PARTS SITE [GAME IMAGE...]...
#include "frontends/web/maker/pages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool print_page(int argc, char **argv, struct problem *problem)
{
    if (argc > 5 && strcmp(argv[1], "game") == 0)
        return game_page_print(argv[2], argv[3], argv[4], argv + 5, problem);
    if (argc > 3 && strcmp(argv[1], "index") == 0)
        return index_page_print(argv[2], argv[3], argv + 4, problem);
    return fail_usage(problem, "this program is run by a game's Makefile");
}

int main(int argc, char **argv)
{
    struct problem problem;

    if (!print_page(argc, argv, &problem))
        return problem_report(&problem);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    problem_set_errno(&problem, "cannot write the page");
    return problem_report(&problem);
}
