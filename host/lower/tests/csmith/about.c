#include "runtime/about.h"
#include "rules.h"

static void report(struct report *report)
{
    report->score = game.checksum;
}

const struct about about = {.title = "csmith", .rate = 20, .report = report};
