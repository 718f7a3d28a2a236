# make -C capi install PREFIX=DIR [TARGET=TRIPLE] [CAPACITY=N ...]
# make -C capi dist [TARGET=TRIPLE] [CAPACITY=N ...]
#
# A relative PREFIX starts at the directory that make was run from.

PREFIX ?= /usr/local
BUILD ?= $(abspath ../target/capi)
HOST := $(shell rustc -vV | sed -n 's/^host: //p')
TARGET ?= $(HOST)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' ../Cargo.toml)

# The header explains these, and has their defaults. Each may also start with PLYWISE_, as there.
CAPACITIES := POOL_MAX_NUMBER POOL_MAX_STEP POOL_TABLE_ENTRIES \
	BALLS_MAX_TAKE BALLS_MAX_TAKES BALLS_TABLE_ROWS

NAME := plywise-$(VERSION)-$(TARGET)
STAGE := $(BUILD)/$(NAME)

from_caller = $(if $(filter /%,$(firstword $(1))),,$(or $(PWD),$(CURDIR))/)$(1)
FINAL_PREFIX = $(call from_caller,$(patsubst ~/%,$(HOME)/%,$(PREFIX)))
DESTINATION = $(DESTDIR)$(FINAL_PREFIX)

.PHONY: stage install dist

stage:
	@$(foreach name,$(CAPACITIES),PLYWISE_$(name)='$(or $($(name)),$(PLYWISE_$(name)))') \
		./stage '$(TARGET)' '$(BUILD)' '$(STAGE)'

install: stage
	mkdir -p '$(DESTINATION)/include' '$(DESTINATION)/lib/pkgconfig' '$(DESTINATION)/lib/cmake/plywise'
	@(cd '$(STAGE)' && find include lib -type f) | \
		while read -r file; do cp '$(STAGE)/'"$$file" '$(DESTINATION)/'"$$file" || exit; done
	@# The package finds its prefix by "..", which does not lead back through a symbolic link.
	@test ! -L '$(DESTINATION)/lib' || { printf 'prefix=%s\n' '$(FINAL_PREFIX)'; \
		sed 1d '$(STAGE)/lib/pkgconfig/plywise.pc'; } >'$(DESTINATION)/lib/pkgconfig/plywise.pc'

dist: stage
	@cp ../LICENSE-* '$(STAGE)'
	tar -C '$(BUILD)' -czf '$(STAGE).tar.gz' '$(NAME)'
	@echo 'Packed $(STAGE).tar.gz'
