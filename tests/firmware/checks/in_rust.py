"""The crate in a Rust firmware, on the Cortex-M0: what it costs, and that it cannot panic."""

from collections.abc import Sequence
from pathlib import Path

from . import archive, host, rows
from .boards import CORTEX_M0
from .call_graph import CallGraph, frame_size
from .tools import CHECKS, FIRMWARE, Figures, must_fail, require, run

CRATE = CHECKS / "rust"
TARGET = "thumbv6m-none-eabi"
BALLS = ("baked_balls_answer", "baked_balls_choose")
ONE_CALL = ("rust_pool_solve", "rust_balls_solve")
RUST_ONLY = ("judge", "pattern", "values", "lines_and_unsorted", "resuming")
PROFILES = {"small": '`"s"` and LTO', "release": "a default release", "dev": "a debug build"}
# Rust's unsealed archive has the note on the stack that newlib's objects lack.
NO_NOTE = "-Wl,-z,noexecstack"


def build(profile: str, target: str | None = TARGET) -> Path:
    for_target = ("--target", target) if target else ()
    run("cargo", "build", "--locked", "--profile", profile, *for_target, folder=CRATE)
    folder = CRATE / "target" / (target or "") / profile.replace("dev", "debug")
    return folder / "libplywise_in_firmware.a"


def figures() -> Figures:
    library = build("small")
    functions = (*BALLS, "baked_pool_choose", *(f"rust_only_{part}" for part in RUST_ONLY))
    cannot_panic_on_m0(library, functions)
    must_fail(lambda: cannot_panic_on_m0(library, ["planted_panic"]), "can panic")
    # Only a 64-bit processor has the kernel of `values`.
    hosts = build("small", target=None)
    cannot_panic_on_host(hosts, functions)
    must_fail(lambda: cannot_panic_on_host(hosts, ["planted_panic"]), "can panic")
    return rows.worst("rust", library, NO_NOTE) | profile_figures() | baked_figures(library)


def check_the_examples_placing() -> None:
    """A debug build copies the most, so that is where an object would pass through the stack."""
    example = FIRMWARE / "rust"
    run("cargo", "build", "--locked", folder=example)
    image = example / "target" / TARGET / "debug" / "plywise-microbit"
    symbols = [line.split() for line in run("arm-none-eabi-nm", "-SC", image).splitlines()]
    in_bss = {words[3].split("::")[-1]: int(words[1], 16) for words in symbols if words[2] == "b"}
    require({"BITMAP", "POOL_SOLVER", "BALLS_SOLVER"} <= in_bss.keys(), f".bss has only {in_bss}")
    no_frame_holds(image, in_bss["BITMAP"])
    # The one-call solve keeps its bitmap on the stack.
    control = archive.link(build("dev"), ONE_CALL, "one_call")
    must_fail(lambda: no_frame_holds(control, in_bss["BITMAP"]), "on the stack")


def no_frame_holds(image: Path, size: int) -> None:
    for function in CallGraph(image).functions.values():
        require(frame_size(function) < size, f"{function.name} has {size} B or more on the stack")


def profile_figures() -> Figures:
    """The flash of both one-call solves, and for the other profiles the cost of the pool's."""
    found: Figures = {}
    for profile, title in PROFILES.items():
        library = build(profile)
        flash = archive.flash(archive.link(library, ONE_CALL, "one_call"))
        found[CORTEX_M0.processor, f"Flash for Rust's two one-call solves, with {title}"] = (flash,)
        if profile != "small":
            costs = rows.worst("rust", "-DONE_CALL_ONLY", library, NO_NOTE)
            pool = costs[CORTEX_M0.processor, "`pool::solve`"]
            found[CORTEX_M0.processor, f"`pool::solve`, with {title}"] = pool
    return found


def baked_figures(library: Path) -> Figures:
    flash, ram = archive.sizes(archive.link(library, BALLS, "balls"))
    require(ram == 0, f"baking takes {ram} B of RAM")

    (line,) = CORTEX_M0.report("baked", f"LDLIBS={library} {NO_NOTE}")
    ticks, *found = map(int, line.removeprefix("=").split())
    balls = host.analyze("balls", takes="1,3,4", pile=999)
    pool = host.analyze("pool", min_step=1, max_step=2, numbers="1,2,3,5")
    expected = [10 * balls["best"] + balls["value"], balls["moves"][2]["move"], pool["best"]]
    require(found == expected, f"the baked strategies gave {found}, not {expected}")
    instructions = round(ticks * CORTEX_M0.units_per_tick)
    return {
        (CORTEX_M0.processor, "Flash for `bake!`, with `answer` and `choose`"): (flash,),
        (CORTEX_M0.processor, "Instructions for a baked `answer` at pile 999"): (instructions,),
    }


def cannot_panic_on_m0(library: Path, functions: Sequence[str]) -> None:
    """Nor recurse, nor call indirectly."""
    graph = CallGraph(archive.link(library, functions, "all"))
    names = [function.name for function in graph.functions.values()]
    require(
        not any("panic" in name for name in set(names) - set(functions)), f"it can panic: {names}"
    )
    # The reader has a jump table, which the graph cannot follow.
    for function in set(functions) - {"rust_only_judge"}:
        graph.stack_bound(function)


def cannot_panic_on_host(library: Path, functions: Sequence[str]) -> None:
    """Only the panic handler calls abort."""
    image = library.with_suffix(".elf")
    roots = [f"-Wl,--require-defined={function}" for function in functions]
    run("cc", "-nostartfiles", "-Wl,--gc-sections,-e,0", *roots, library, "-o", image)
    needed = archive.symbols(image)[1]
    require(not any(name.startswith("abort") for name in needed), "it can panic on the host")
