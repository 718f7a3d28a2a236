# make -C capi install PREFIX=DIR [TARGET=TRIPLE] [CAPACITY=N ...]
# make -C capi dist [TARGET=TRIPLE] [CAPACITY=N ...]
#
# A relative PREFIX starts at the directory that make was run from.

PREFIX ?= /usr/local
CARGO ?= cargo
BUILD ?= $(abspath ../target/capi)
HOST := $(shell rustc -vV | sed -n 's/^host: //p')
TARGET ?= $(HOST)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' ../Cargo.toml)

# The header explains these, and has their defaults.
CAPACITIES := POOL_MAX_NUMBER POOL_MAX_STEP POOL_TABLE_ENTRIES \
	BALLS_MAX_TAKE BALLS_MAX_TAKES BALLS_TABLE_ROWS

# CROSS is the prefix of the target's binutils.
ifneq ($(filter thumb%,$(TARGET)),)
CROSS ?= arm-none-eabi-
PACKAGE := binutils-arm-none-eabi
else ifneq ($(filter riscv32%,$(TARGET)),)
CROSS ?= riscv64-unknown-elf-
PACKAGE := binutils-riscv64-unknown-elf
LD_MODE := -m elf32lriscv
else ifeq ($(TARGET),avr-none)
CROSS ?= avr-
PACKAGE := binutils-avr
LD_MODE := -m avr5
# The judge's table is larger than a 16-bit object can be.
POOL_TABLE_ENTRIES ?= 100
else ifeq ($(TARGET),$(HOST))
PACKAGE := binutils
else
CROSS ?= $(subst -unknown-,-,$(TARGET))-
PACKAGE := binutils-$(subst -unknown-,-,$(TARGET))
endif

PROFILE := $(if $(findstring -none,$(TARGET)),firmware,release)
FLAGS_NAME := CARGO_TARGET_$(shell echo '$(TARGET)' | tr 'a-z.-' 'A-Z__')_RUSTFLAGS
NAME := plywise-$(VERSION)-$(TARGET)
STAGE := $(BUILD)/$(NAME)

default = $(shell sed -n 's/^.define PLYWISE_$(1) //p' include/plywise.h)
capacity = $(or $($(1)),$(call default,$(1)))
from_caller = $(if $(filter /%,$(firstword $(1))),,$(or $(PWD),$(CURDIR))/)$(1)
DESTINATION = $(DESTDIR)$(call from_caller,$(patsubst ~/%,$(HOME)/%,$(PREFIX)))

.PHONY: stage install dist tools

stage: tools
	@echo '$(foreach name,$(CAPACITIES),$(call capacity,$(name)))' | grep -Eqx '([1-9][0-9]* ?)+' || \
		{ echo 'Each capacity must be a decimal number from 1, without leading zeros.' >&2; exit 1; }
	$(foreach name,$(CAPACITIES),PLYWISE_$(name)=$(call capacity,$(name))) \
		$(FLAGS_NAME)="$$(./rustflags $(TARGET))" \
		$(CARGO) build --locked --profile $(PROFILE) --target $(TARGET) --target-dir '$(BUILD)'
	@rm -rf '$(STAGE)'
	@mkdir -p '$(STAGE)/include' '$(STAGE)/lib/pkgconfig' '$(STAGE)/lib/cmake/plywise'
	@CROSS='$(CROSS)' LD_MODE='$(LD_MODE)' \
		./seal '$(BUILD)/$(TARGET)/$(PROFILE)/libplywise_capi.a' '$(STAGE)/lib/libplywise.a'
	@sed $(foreach name,$(CAPACITIES),-e 's/^\(.define PLYWISE_$(name)\) .*/\1 $(call capacity,$(name))/') \
		include/plywise.h >'$(STAGE)/include/plywise.h'
	@sed 's/@VERSION@/$(VERSION)/' packaging/plywise.pc >'$(STAGE)/lib/pkgconfig/plywise.pc'
	@for file in plywise-config.cmake plywise-config-version.cmake; do \
		sed 's/@VERSION@/$(VERSION)/' packaging/$$file >'$(STAGE)/lib/cmake/plywise/'$$file; done

install: stage
	mkdir -p '$(DESTINATION)'
	cp -R '$(STAGE)/include' '$(STAGE)/lib' '$(DESTINATION)'

dist: stage
	@cp ../LICENSE-* '$(STAGE)'
	tar -C '$(BUILD)' -czf '$(STAGE).tar.gz' '$(NAME)'
	@echo 'Packed $(STAGE).tar.gz'

tools:
	@command -v $(CARGO) >/dev/null || \
		{ echo 'cargo is missing. Install Rust, as rustup does.' >&2; exit 1; }
	@./rustflags $(TARGET) >/dev/null
	@for tool in ar ld objcopy readelf; do command -v '$(CROSS)'$$tool >/dev/null || { \
		echo "$(CROSS)$$tool is missing. Install GNU binutils for $(TARGET) (on Debian:" \
			"$(PACKAGE)), or set CROSS to their prefix." >&2; exit 1; }; done
