"""The cross-built archive as firmware projects meet it: through CMake, and with bare link lines."""

import os
import shutil
import tempfile
from pathlib import Path

from .boards import AVR, CORTEX_M0
from .tools import CHECKS, ROOT, must_fail, require, run

ARM, RISCV = "arm-none-eabi-gcc", "riscv64-unknown-elf-gcc"
PROJECT = CHECKS / "project"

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
        must_fail(lambda: configure(scratch / "old", ARM, "-marm"), "PLYWISE_RUST_TARGET")
        missing = "-DPLYWISE_RUST_TARGET=thumbv9-none-eabi"
        must_fail(lambda: configure(scratch / "new", ARM, "-mthumb", missing), "rustup target add")
    # Kept between runs, so that each processor's archive is built once.
    for index, (compiler, flags, target) in enumerate(PROCESSORS):
        build = ROOT / "target" / "cmake" / str(index)
        log = configure(build, compiler, flags)
        require(f"Rust target {target}\n" in log, f"{flags} did not choose {target}:\n{log}")
        run("cmake", "--build", build)


def configure(build: Path, compiler: str, flags: str, *options: str) -> str:
    """The project links with -nostdlib, libgcc, and a memcpy and memset of its own."""
    return run(
        "cmake",
        *("-S", PROJECT, "-B", build),
        "-DCMAKE_SYSTEM_NAME=Generic",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        f"-DCMAKE_C_COMPILER={compiler}",
        f"-DCMAKE_C_FLAGS={flags}",
        *options,
    )


def newlib_links_without_a_warning(scratch: Path) -> None:
    def link(archive: Path) -> None:
        run(
            *(ARM, "-mcpu=cortex-m0", "-mthumb", "-nostartfiles", "--specs=nano.specs"),
            *("-Wl,--fatal-warnings,--gc-sections", f"-I{CORTEX_M0.folder / 'include'}"),
            *(PROJECT / "main.c", archive, "-o", scratch / "newlib.elf"),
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


def rustflags_keep_the_sysroot(scratch: Path) -> None:
    install = ("make", "-C", ROOT / "capi", "install", "TARGET=avr-none", f"PREFIX={scratch}/avr")
    run("env", "RUSTFLAGS=-Dwarnings", *install)
    compile_for = ("avr-gcc", "-fsyntax-only", f"-I{scratch}/avr/include", PROJECT / "main.c")
    run(*compile_for, "-mmcu=atmega328p")
    must_fail(lambda: run(*compile_for, "-mmcu=atmega2560"), "plywise export")


def packages_of_another_pointer_size_are_refused(scratch: Path) -> None:
    def find(prefix: Path) -> None:
        package = f"-Dplywise_DIR={prefix}/lib/cmake/plywise"
        configure(scratch / prefix.name, ARM, "-mcpu=cortex-m0 -mthumb", package)

    find(CORTEX_M0.folder)
    must_fail(lambda: find(AVR.folder), "avr-none")
