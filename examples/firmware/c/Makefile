# make BOARD=microbit|mps2|riscv|atmega328p run
#
# Installs plywise for the board, links the firmware against it, and starts it in an emulator.

BOARD ?= microbit
PROGRAM ?= main
PLYWISE ?= $(abspath ../../..)
OUT ?= $(PLYWISE)/target/boards/$(BOARD)

QEMU := -display none -monitor none -serial stdio -no-reboot
CORTEX_M := -mthumb -nostartfiles --specs=nano.specs -T boards/cortex-m.ld boards/cortex-m.c
# The judge's pool table takes 40 KB, which none of these boards has.
CAPACITIES := POOL_TABLE_ENTRIES=100

ifeq ($(BOARD),microbit)
TARGET := thumbv6m-none-eabi
COMPILE := arm-none-eabi-gcc -mcpu=cortex-m0 $(CORTEX_M)
EMULATE := qemu-system-arm -M microbit $(QEMU) -icount shift=6 -kernel
else ifeq ($(BOARD),mps2)
TARGET := thumbv7em-none-eabihf
COMPILE := arm-none-eabi-gcc -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 $(CORTEX_M)
EMULATE := qemu-system-arm -M mps2-an386 $(QEMU) -icount shift=6 -kernel
else ifeq ($(BOARD),riscv)
TARGET := riscv32imc-unknown-none-elf
COMPILE := riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 -ffreestanding -nostdlib -T boards/riscv.ld boards/memory.c
EMULATE := qemu-system-riscv32 -M virt -bios none $(QEMU) -icount shift=0 -kernel
else ifeq ($(BOARD),atmega328p)
TARGET := avr-none
CAPACITIES := POOL_MAX_NUMBER=999 POOL_MAX_STEP=8 POOL_TABLE_ENTRIES=24 BALLS_TABLE_ROWS=100
COMPILE := avr-gcc -mmcu=atmega328p -mrelax
EMULATE := simavr -m atmega328p -f 16000000
else
$(error BOARD must be microbit, mps2, riscv or atmega328p)
endif

IMAGE := $(OUT)/$(notdir $(PROGRAM)).elf

.PHONY: image run library

image: library
	$(COMPILE) -std=gnu99 -Os -Wall -Wextra -Werror -ffunction-sections -fdata-sections \
		-I. -I$(OUT)/include boards/$(BOARD).c print.c $(PROGRAM).c \
		-Wl,--gc-sections,--fatal-warnings -L$(OUT)/lib -lplywise $(LDLIBS) -lgcc -o $(IMAGE)

run: image
	timeout 120 $(EMULATE) $(IMAGE) </dev/null

library:
	$(MAKE) -C $(PLYWISE)/capi install TARGET=$(TARGET) PREFIX=$(abspath $(OUT)) $(CAPACITIES)
