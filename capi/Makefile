# make -C capi install PREFIX=DIR [TARGET=TRIPLE] [CAPACITY=N ...]
# make -C capi dist [TARGET=TRIPLE] [CAPACITY=N ...]
#
# builder/ does the work. A relative PREFIX starts at the directory that make was run from.

PREFIX ?= /usr/local
BUILD ?= ../target/capi
CARGO ?= cargo

# The settings go through the environment, so no shell reads them. A capacity may also start with
# PLYWISE_, as in the header.
SETTINGS := DESTDIR TARGET BUILD CROSS CARGO POOL_MAX_NUMBER POOL_MAX_STEP POOL_TABLE_ENTRIES \
	BALLS_MAX_TAKE BALLS_MAX_TAKES BALLS_TABLE_ROWS
$(foreach name,$(SETTINGS),$(if $($(name)),$(eval export PLYWISE_$(name) := $$($(name)))))
is_absolute = $(or $(filter /% ~/%,$(firstword $(PREFIX))),$(findstring :,$(PREFIX)))
export PLYWISE_PREFIX := $(if $(is_absolute),,$(or $(PWD),$(CURDIR))/)$(PREFIX)
export PLYWISE_SOURCE := $(CURDIR)
ifeq ($(origin STAGE),command line)
export PLYWISE_STAGE := $(STAGE)
endif

lacks_cargo = $(filter missing!,$(shell $(CARGO) --version 2>&1 || echo missing!))
space := $() $()
BUILDER := $(BUILD)/builder
BUILT := $(subst $(space),\ ,$(BUILDER))/built

.PHONY: stage install dist
stage install dist: $(BUILT)
	@"$(BUILDER)/bin/plywise-builder" $@

# The builder runs on this machine, so it takes none of the flags that are meant for the target.
$(BUILT): export CARGO_ENCODED_RUSTFLAGS :=
$(BUILT): Cargo.lock header/capacities.rs $(wildcard builder/*.* builder/src/*.*)
	$(if $(lacks_cargo),$(error cargo is missing. Install Rust with rustup, and put it on the path))
	@echo Compiling the builder of plywise. The first time, cargo downloads some crates.
	@$(CARGO) install --quiet --locked --debug --force --no-track --path builder \
		--target $(shell rustc --print host-tuple) --root "$(BUILDER)" --target-dir "$(BUILDER)"
	@echo yes>"$@"
