# make -C capi install PREFIX=DIR [TARGET=TRIPLE] [CAPACITY=N ...]
# make -C capi dist [TARGET=TRIPLE] [CAPACITY=N ...]
#
# builder/ does the work. A relative PREFIX starts at the directory of the shell that ran make.

PREFIX ?= /usr/local
BUILD ?= ../target/capi
CARGO ?= cargo

# The settings go through the environment, so no shell reads them. A capacity may also start with
# PLYWISE_, as in the header.
SETTINGS := DESTDIR TARGET BUILD CROSS CARGO POOL_MAX_NUMBER POOL_MAX_STEP POOL_TABLE_ENTRIES \
	BALLS_MAX_TAKE BALLS_MAX_TAKES BALLS_TABLE_ROWS
$(foreach name,$(SETTINGS),$(if $($(name)),$(eval export PLYWISE_$(name) := $$($(name)))))
is_absolute = $(or $(filter /% ~/%,$(firstword $(PREFIX))),$(findstring :,$(PREFIX)))
# Make does not update PWD, so under another make it may name the wrong folder.
ifneq ($(and $(filter install,$(MAKECMDGOALS)),$(filter-out 0,$(MAKELEVEL))),)
$(if $(is_absolute),,$(error Under another make, PREFIX must be absolute. Write PREFIX=$$(CURDIR)/$(PREFIX)))
endif
export PLYWISE_PREFIX := $(if $(is_absolute),,$(or $(PWD),$(CURDIR))/)$(PREFIX)
export PLYWISE_SOURCE := $(CURDIR)
ifeq ($(origin STAGE),command line)
export PLYWISE_STAGE := $(STAGE)
endif

space := $() $()
# CARGO is a command with its arguments, or else a path that may hold spaces.
cargo := $(if $(wildcard $(subst $(space),\ ,$(CARGO))),"$(CARGO)",$(CARGO))
# One of the "name: value" lines that any cargo prints about itself.
cargos = $(patsubst $1=%,%,$(filter $1=%,$(subst :$(space),=,$(shell $(cargo) -vV 2>&1))))
is_too_old = $(shell test $(word 2,$(subst ., ,$(call cargos,release))) -ge 88 || echo yes)
BUILDER := $(BUILD)/builder
BUILT := $(subst $(space),\ ,$(BUILDER))/built

.PHONY: stage install dist
stage install dist: $(BUILT)
	@"$(BUILDER)/bin/plywise-builder" $@

# The builder runs on this machine, so it takes none of the flags that are meant for the target. Until
# it exists to choose a rustc, cargo's own folder goes first on the path.
$(BUILT): export CARGO_ENCODED_RUSTFLAGS :=
$(BUILT): Cargo.lock build-script/capacities.rs $(wildcard builder/*.* builder/src/*.*)
	$(if $(call cargos,host),,$(error cargo is missing. Install Rust with rustup, and put it on the path))
	$(if $(is_too_old),$(error plywise needs Rust 1.88 or later, and this is $(call cargos,release). Get it with rustup))
	@echo Compiling the builder of plywise. The first time, cargo downloads some crates.
	@set -- $(cargo); file=$$(command -v "$$1"); case $$file in */cargo) PATH=$${file%/*}:$$PATH;; esac; \
		$(cargo) install --quiet --locked --debug --force --no-track --path builder \
		--target $(call cargos,host) --root "$(BUILDER)" --target-dir "$(BUILDER)"
	@echo yes>"$@"
