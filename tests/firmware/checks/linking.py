"""The cross-built archive as firmware projects meet it, with bare link lines."""

import os
import shutil
import tempfile
from pathlib import Path

from .boards import CORTEX_M0
from .tools import CHECKS, FIRMWARE, ROOT, must_fail, require, run

ARM, RISCV = "arm-none-eabi-gcc", "riscv64-unknown-elf-gcc"
PROJECT = ROOT / "tests" / "c-library" / "firmware"


def check() -> None:
    """Needs every board's archive, which running a program on the board builds."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        newlib_links_without_a_warning(scratch)
        a_plain_linker_script_is_enough(scratch)
        rustflags_keep_the_sysroot(scratch)
        binutils_seal_for_risc_v(scratch)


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

    # A C++ program keeps its own unwind tables.
    in_cpp = scratch / "cpp.o"
    compile_cpp = (ARM, "-mcpu=cortex-m0", "-x", "c++", f"-I{scratch}/include")
    run(*compile_cpp, "-c", PROJECT / "main.c", "-o", in_cpp)
    link(sealed, in_cpp, "-Wl,--no-fatal-warnings", "--specs=nosys.specs")
    require("<_start>" in run("readelf", "-u", scratch / "newlib.elf"), "C++ lost its tables")


def a_plain_linker_script_is_enough(scratch: Path) -> None:
    def runs(script: Path, flags: str = "", *variables: str) -> None:
        link = f"-nostartfiles --specs=nano.specs -T {script} boards/cortex-m.c {flags}"
        CORTEX_M0.report("plain_script", f"CORTEX_M={link}", *variables)

    plain, by_address = CHECKS / "measure" / "plain_script.ld", scratch / "by_address.ld"
    text = plain.read_text().replace(" AT>FLASH", "")
    by_address.write_text(text.replace(".data : ", ".data : AT(_data_image) "))
    tools = Path(run("rustc", "--print", "target-libdir").strip()).with_name("bin")
    for script in (plain, by_address):
        runs(script)
        runs(script, f"-B{tools}/gcc-ld -fuse-ld=lld")
    runs(plain, "", "CROSS=arm-none-eabi-", f"OUT={scratch}/cross")
    # Cargo's own archive has the unwind tables.
    raw = ROOT / "target" / "capi" / "thumbv6m-none-eabi" / "firmware" / "libplywise_capi.a"
    unsealed = f"-Wl,-z,noexecstack,-u,plywise_pool_solve {raw}"
    must_fail(lambda: runs(plain, unsealed), "did not finish")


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

    def suits_old_linkers(archive: Path) -> None:
        """GNU ld 2.32 refuses the names of extensions in that section."""
        require(".riscv.attributes" not in run("readelf", "-SW", archive), "it has attributes")

    suits_old_linkers(prefix / "lib" / "libplywise.a")
    suits_old_linkers(ROOT / "target" / "boards" / "riscv" / "lib" / "libplywise.a")
    raw = ROOT / "target" / "capi" / target.removeprefix("TARGET=") / "firmware"
    must_fail(lambda: suits_old_linkers(raw / "libplywise_capi.a"), "it has attributes")


def rustflags_keep_the_sysroot(scratch: Path) -> None:
    install = ("make", "-C", ROOT / "capi", "install", "TARGET=avr-none", f"PREFIX={scratch}/avr")
    run("env", "RUSTFLAGS=-Dwarnings", *install)
    compile_for = ("avr-gcc", "-fsyntax-only", f"-I{scratch}/avr/include", PROJECT / "main.c")
    run(*compile_for, "-mmcu=atmega328p")
    must_fail(lambda: run(*compile_for, "-mmcu=atmega2560"), "plywise export")
