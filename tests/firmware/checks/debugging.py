"""What a debugger or a fault handler finds in the archive, by default and with each flag."""

import re
from pathlib import Path

from .boards import AVR, BOARDS, CORTEX_M0, CORTEX_M4, RISC_V, Board
from .tools import FIRMWARE, ROOT, must_fail, require, run

UNWIND_TABLES = "-Cforce-unwind-tables=yes"


def check() -> None:
    """Needs every board's example, which running it on the board builds."""
    for board in BOARDS:
        holds_no_path(board.folder)
        if board is not AVR:
            has_frames(board.folder)
    for board in (CORTEX_M0, RISC_V):
        g_gives_source_lines(board)
    a_fault_handler_can_unwind_on_arm()
    risc_v_keeps_its_unwind_tables()


def with_the_manuals_lines(script: str, section: str, folder: Path) -> Path:
    """A copy of a board's linker script, which also places the sections whose names start so."""
    manual = (ROOT / "docs" / "c-library.md").read_text().splitlines(keepends=True)
    placing = "".join(line for line in manual if line.startswith(section))
    text = (FIRMWARE / "c" / "boards" / script).read_text()
    folder.mkdir(exist_ok=True)
    (folder / script).write_text(text.replace(".data :", f"{placing}.data :"))
    return folder / script


def address_of_solver(image: Path) -> str:
    (address,) = re.findall(r"(\w+) T plywise_pool_solver_run", run("nm", image))
    # The lowest bit only says that it is Thumb code.
    return f"{int(address, 16) & ~1:08x}"


def holds_no_path(prefix: Path) -> None:
    contents = (prefix / "lib" / "libplywise.a").read_bytes()
    for folder in (ROOT, Path.home()):
        # A string must start with it, because a folder such as /src is also a part of Rust's paths.
        require(f"\0{folder}/".encode() not in contents, f"the archive in {prefix} holds a path")


def has_frames(folder: Path) -> None:
    image = folder / "main.elf"
    frames = run("readelf", "--debug-dump=frames", image)
    require(f"pc={address_of_solver(image)}.." in frames, f"{image} has no frame of the archive")


def loads_only_code_and_constants(prefix: Path) -> None:
    headers = run("objdump", "--section-headers", "--wide", prefix / "lib" / "libplywise.a")
    loaded = [line.split()[1] for line in headers.splitlines() if "ALLOC" in line]
    others = [name for name in loaded if not name.startswith((".text", ".rodata"))]
    require(not others, f"it also loads {others}")


def g_gives_source_lines(board: Board) -> None:
    def names_a_line(folder: Path) -> None:
        image = folder / "main.elf"
        place = run("addr2line", "-e", image, address_of_solver(image))
        file, line = place.strip().rsplit(":", 1)
        is_right = Path(file) == ROOT / "capi" / "src" / "pool_solver.rs" and line.isdigit()
        require(is_right, f"addr2line names no line of the source, but {place}")

    folder, variables = board.with_flags("debugging", "-g")
    require(board.report("main", *variables) == board.report("main"), "-g changes answers")
    names_a_line(folder)
    loads_only_code_and_constants(folder)
    must_fail(lambda: names_a_line(board.folder), "no line")
    must_fail(lambda: holds_no_path(folder), "holds a path")


def a_fault_handler_can_unwind_on_arm() -> None:
    def reaches_main(flags: str) -> Path:
        folder, variables = CORTEX_M4.with_flags("debugging", flags)
        script = with_the_manuals_lines("cortex-m.ld", ".ARM.ex", folder)
        link = f"-funwind-tables -nostartfiles -T {script} boards/cortex-m.c"
        (frames,) = CORTEX_M4.report("unwinding", f"CORTEX_M={link}", *variables)
        addresses = [hex(int(frame)) for frame in frames.split()]
        places = run("arm-none-eabi-addr2line", "-fe", folder / "unwinding.elf", *addresses)
        functions = places.splitlines()[::2]
        is_whole = {"plywise_pool_solve", "caller", "main"} <= set(functions)
        require(is_whole, f"the unwinder found only {functions}")
        return folder

    folder = reaches_main(UNWIND_TABLES)
    must_fail(lambda: loads_only_code_and_constants(folder), "exidx")
    # Setting it to nothing brings back the plain archive.
    must_fail(lambda: reaches_main(""), "found only")
    loads_only_code_and_constants(folder)


def risc_v_keeps_its_unwind_tables() -> None:
    """They take the place of the debugger's frames there."""
    folder, variables = RISC_V.with_flags("debugging", UNWIND_TABLES)
    script = with_the_manuals_lines("riscv.ld", ".eh_frame", folder)
    compiler = "riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 -ffreestanding -nostdlib"
    answers = RISC_V.report("main", f"COMPILE={compiler} -T {script} boards/memory.c", *variables)
    require(answers == RISC_V.report("main"), "unwind tables change answers")
    has_frames(folder)
    run("riscv64-unknown-elf-objcopy", "-R", ".eh_frame", folder / "main.elf")
    must_fail(lambda: has_frames(folder), "no frame")
