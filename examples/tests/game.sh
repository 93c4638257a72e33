# shellcheck shell=bash
# A copy of the brick-breaker for all of a file's tests to share.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

game="$PWD/my bricks"
mkdir "$game" && cp -r "$THUMP_ROOT"/examples/brick-breaker/{Makefile,*.[ch],*.replay,assets} "$game" || exit 1
