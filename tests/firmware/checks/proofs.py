"""What the built code proves: no panic, no recursion, no indirect call, and a bounded stack."""

import shutil
from pathlib import Path

from . import archive
from .boards import BOARDS, CORTEX_M0
from .call_graph import CallGraph
from .tools import ROOT, must_fail, require, run


def check() -> None:
    """Needs every board's archive, which running a program on the board builds."""
    for board in BOARDS:
        cannot_panic(board.folder / "lib" / "libplywise.a")
    painted = {name: int(stack) for name, stack in map(str.split, CORTEX_M0.report("stacks"))}
    bounds = stack_bounds()
    stacks_are_within(painted, bounds)

    deepest = max(painted, key=lambda name: painted[name])
    must_fail(lambda: stacks_are_within(painted, {**bounds, deepest: painted[deepest] - 1}), "past")
    planted = planted_archive()
    must_fail(lambda: cannot_panic(planted), "can panic")
    graph = CallGraph(archive.link(planted, archive.symbols(planted)[0], "planted"))
    must_fail(lambda: graph.stack_bound("plywise_planted_recursion"), "recursion")
    must_fail(lambda: graph.stack_bound("plywise_planted_callback"), "indirect call")


def cannot_panic(sealed: Path) -> None:
    """Sealing keeps only what a C function can reach, and only the panic handler calls abort."""
    require("abort" not in archive.symbols(sealed)[1], f"{sealed} can panic")


def stack_bounds() -> dict[str, int]:
    """The worst-case stack of every C function on the Cortex-M0."""
    sealed = CORTEX_M0.folder / "lib" / "libplywise.a"
    functions, _ = archive.symbols(sealed)
    graph = CallGraph(archive.link(sealed, functions, "whole"))
    return {function: graph.stack_bound(function) for function in sorted(functions)}


def stacks_are_within(painted: dict[str, int], bounds: dict[str, int]) -> None:
    require(painted.keys() == bounds.keys(), f"not painted: {painted.keys() ^ bounds.keys()}")
    for function, bound in bounds.items():
        used = painted[function]
        require(
            0 < used <= bound, f"{function} used {used} bytes of stack, past its bound of {bound}"
        )


def planted_archive() -> Path:
    """The Cortex-M0's archive, built the same way from a copy that has planted.rs in it."""
    copy = ROOT / "target" / "planted"
    shutil.rmtree(copy, ignore_errors=True)
    for folder in ("src", "capi", "tests", "benches", "fuzz"):
        shutil.copytree(
            ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("target", "corpus")
        )
    for name in ("Cargo.toml", "Cargo.lock"):
        shutil.copy(ROOT / name, copy)
    with (copy / "capi" / "src" / "lib.rs").open("a") as source:
        source.write(Path(__file__).with_name("planted.rs").read_text())
    with (copy / "capi" / "include" / "plywise.h").open("a") as header:
        for fault in ("panic", "recursion", "callback"):
            header.write(f"uint32_t plywise_planted_{fault}(uint32_t number);\n")
    builder = ROOT / "target" / "capi" / "builder" / "bin" / "plywise-builder"
    run(builder, "install", f"SOURCE={copy}/capi", "TARGET=thumbv6m-none-eabi", f"PREFIX={copy}")
    return copy / "lib" / "libplywise.a"
