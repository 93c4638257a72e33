# Thump is installed as a copy of its build folder, under PREFIX/lib/thump.

PREFIX ?= /usr/local
export PREFIX DESTDIR

.PHONY: install uninstall deb

install:
	@mk/setup build images
	@$(MAKE) all images
	@packaging/install $(BUILD)

uninstall:
	@packaging/install --remove

deb:
	@mk/setup build images deb
	@$(MAKE) all images
	@packaging/make-deb $(BUILD)
