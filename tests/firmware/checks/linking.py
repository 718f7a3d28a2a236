"""The cross-built archive as firmware projects meet it: through CMake, and with bare link lines."""

import os
import shutil
import tempfile
from pathlib import Path

from .boards import AVR, CORTEX_M0
from .tools import CHECKS, FIRMWARE, ROOT, must_fail, require, run

ARM, RISCV = "arm-none-eabi-gcc", "riscv64-unknown-elf-gcc"
PROJECT = CHECKS / "project"
# One folder for every processor, so that the builder is compiled once.
BUILD = ROOT / "target" / "cmake"

# Each compiler and its flags, with the Rust target that CMake must choose for them.
PROCESSORS = (
    (ARM, "-mcpu=cortex-m0plus -mthumb", "thumbv6m-none-eabi"),
    (ARM, "-mcpu=cortex-m3 -mthumb", "thumbv7m-none-eabi"),
    (ARM, "-mcpu=cortex-m4 -mfloat-abi=softfp", "thumbv7em-none-eabi"),
    (ARM, "-mcpu=cortex-m4 -mfloat-abi=hard", "thumbv7em-none-eabihf"),
    (ARM, "-mcpu=cortex-m7 -mfloat-abi=hard", "thumbv7em-none-eabihf"),
    (ARM, "-mcpu=cortex-m23", "thumbv8m.base-none-eabi"),
    (ARM, "-mcpu=cortex-m33", "thumbv8m.main-none-eabi"),
    (ARM, "-mcpu=cortex-m33 -mfloat-abi=hard", "thumbv8m.main-none-eabihf"),
    (RISCV, "-march=rv32i -mabi=ilp32", "riscv32i-unknown-none-elf"),
    (RISCV, "-march=rv32imac -mabi=ilp32", "riscv32imc-unknown-none-elf"),
    (RISCV, "-march=rv32imafc -mabi=ilp32f", "riscv32imafc-unknown-none-elf"),
)


def check() -> None:
    """Needs the Cortex-M0's archive, which running a program on the board builds."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        newlib_links_without_a_warning(scratch)
        rustflags_keep_the_sysroot(scratch)
        packages_of_another_pointer_size_are_refused(scratch)
        must_fail(lambda: configure(ARM, "-marm"), "PLYWISE_RUST_TARGET")
        binutils_seal_for_risc_v(scratch)
        flags_under_a_condition_choose_the_target()
        missing = "-DPLYWISE_RUST_TARGET=thumbv9-none-eabi"
        must_fail(lambda: configure(ARM, "-mthumb", missing), "rustup target add")
    for compiler, flags, target in PROCESSORS:
        builds_for(target, compiler, flags)


def builds_for(target: str, compiler: str, flags: str, *options: str) -> None:
    log = configure(compiler, flags, *options)
    require(f"Rust target {target}\n" in log, f"{flags} did not choose {target}:\n{log}")
    run("cmake", "--build", BUILD, "--clean-first")


def configure(compiler: str, flags: str, *options: str) -> str:
    """The project links with -nostdlib, libgcc, and a memcpy and memset of its own."""
    return run(
        "cmake",
        *("-S", PROJECT, "-B", BUILD, "--fresh"),
        "-DCMAKE_SYSTEM_NAME=Generic",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        f"-DCMAKE_C_COMPILER={compiler}",
        f"-DCMAKE_C_FLAGS={flags}",
        *options,
    )


def newlib_links_without_a_warning(scratch: Path) -> None:
    def link(archive: Path, source: Path = PROJECT / "main.c", *flags: str) -> None:
        run(
            *(ARM, "-mcpu=cortex-m0", "-mthumb", "-nostartfiles", "--specs=nano.specs"),
            *("-Wl,--fatal-warnings,--gc-sections", f"-I{CORTEX_M0.folder / 'include'}"),
            *(source, archive, "-o", scratch / "newlib.elf"),
            *flags,
        )

    # Sealed with no cross binutils in sight.
    tools = scratch / "tools"
    tools.mkdir()
    for tool in ("ar", "ld", "objcopy", "readelf"):
        (tools / f"arm-none-eabi-{tool}").symlink_to(shutil.which("false") or "false")
    path = f"PATH={tools}{os.pathsep}{os.environ['PATH']}"
    install = ("make", "-C", ROOT / "capi", "install", "TARGET=thumbv6m-none-eabi")
    run("env", path, *install, f"PREFIX={scratch}", "POOL_TABLE_ENTRIES=100")
    link(scratch / "lib" / "libplywise.a")
    raw = ROOT / "target" / "capi" / "thumbv6m-none-eabi" / "firmware" / "libplywise_capi.a"
    must_fail(lambda: link(raw), "GNU-stack")

    # Clang's objects have the note that GCC's lack, so they need the manual's flag.
    sealed, clangs = scratch / "lib" / "libplywise.a", scratch / "clang.o"
    clang = ("clang", "--target=thumbv6m-none-eabi", "-ffreestanding", f"-I{scratch}/include")
    run(*clang, "-fshort-enums", "-c", PROJECT / "main.c", "-o", clangs)
    link(sealed, clangs, "-Wl,-z,noexecstack")
    must_fail(lambda: link(sealed, clangs), "GNU-stack")


def binutils_seal_for_risc_v(scratch: Path) -> None:
    prefix, target = scratch / "riscv", "TARGET=riscv32imc-unknown-none-elf"
    settings = (f"PREFIX={prefix}", target, "CROSS=riscv64-unknown-elf-")
    run("make", "-C", ROOT / "capi", "install", *settings)
    run(
        *(RISCV, "-march=rv32imc", "-mabi=ilp32", "-ffreestanding", "-nostdlib"),
        *("-Wl,--fatal-warnings", f"-I{prefix}/include", PROJECT / "main.c"),
        *(FIRMWARE / "c" / "boards" / "memory.c", prefix / "lib" / "libplywise.a"),
        *("-o", scratch / "riscv.elf"),
    )


def flags_under_a_condition_choose_the_target() -> None:
    for condition in ("COMPILE_LANGUAGE:CXX,C", "COMPILE_LANG_AND_ID:C,Clang,GNU"):
        options = f"$<$<{condition}>:-mthumb;-mcpu=cortex-m3>;$<$<COMPILE_LANGUAGE:CXX>:-marm>"
        builds_for("thumbv7m-none-eabi", ARM, "-mcpu=cortex-m0", f"-DOPTIONS={options}")


def rustflags_keep_the_sysroot(scratch: Path) -> None:
    install = ("make", "-C", ROOT / "capi", "install", "TARGET=avr-none", f"PREFIX={scratch}/avr")
    run("env", "RUSTFLAGS=-Dwarnings", *install)
    compile_for = ("avr-gcc", "-fsyntax-only", f"-I{scratch}/avr/include", PROJECT / "main.c")
    run(*compile_for, "-mmcu=atmega328p")
    must_fail(lambda: run(*compile_for, "-mmcu=atmega2560"), "plywise export")


def packages_of_another_pointer_size_are_refused(scratch: Path) -> None:
    def find(prefix: Path) -> None:
        package = f"-Dplywise_DIR={prefix}/lib/cmake/plywise"
        configure(ARM, "-mcpu=cortex-m0 -mthumb", package)

    find(CORTEX_M0.folder)
    must_fail(lambda: find(AVR.folder), "avr-none")
