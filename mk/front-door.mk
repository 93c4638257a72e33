# The targets that install what they need first. Each then runs make anew, since the flags of the
# libraries were asked for before the libraries were there.

SANITIZED := BUILD=$(BUILD)/sanitized \
             SANITIZERS='-fsanitize=address,undefined -fno-sanitize-recover=all'

FRONT_DOOR := bench pictures play web soak test test-sanitized test-emulators lint fuzz install deb
.PHONY: $(FRONT_DOOR)

play:
	@mk/setup build
	@$(MAKE) all
	@mk/play $(BUILD)

web:
	@mk/setup build images web
	@$(MAKE) site
	@echo "Open $(BUILD)/web/index.html in a browser"

test:
	@mk/setup build images web test
	@$(MAKE) check

test-sanitized:
	@mk/setup build images web test
	@$(MAKE) $(SANITIZED) check

test-emulators:
	@mk/setup build images web test emulators npm
	@$(MAKE) check-emulators

lint:
	@mk/setup build images web test emulators bench lint npm
	@$(MAKE) BUILD=$(BUILD)/lint CFLAGS='-O2 -Werror' linters

bench:
	@mk/setup build images web test emulators bench npm
	@$(MAKE) benchmarks

soak:
	@mk/setup build images
	@$(MAKE) all images
	@$(MAKE) $(SANITIZED) all
	@TEST_SECONDS=3600 tests/run $(BUILD) tests/soak_images.sh tests/soak_modules.sh

pictures:
	@mk/setup build pictures
	@$(MAKE) all
	@docs/pictures/draw $(BUILD)
