"""Strategies that `bake!` made, on the Cortex-M0: their cost, and the proofs."""

from . import archive, host
from .boards import CORTEX_M0
from .call_graph import CallGraph
from .tools import CHECKS, Figures, require, run

MOST_FLASH, MOST_INSTRUCTIONS = 1536, 1000
TARGET = "thumbv6m-none-eabi"
BALLS = ("baked_balls_answer", "baked_balls_choose")


def figures() -> Figures:
    crate = CHECKS / "baked"
    run("cargo", "build", "--locked", "--release", "--target", TARGET, folder=crate)
    library = crate / "target" / TARGET / "release" / "libplywise_baked.a"

    functions = (*BALLS, "baked_pool_choose")
    graph = CallGraph(archive.link(library, functions, "all"))
    names = [function.name for function in graph.functions.values()]
    require(not any("panic" in name for name in names), f"a baked strategy can panic: {names}")
    for function in functions:
        graph.stack_bound(function)

    flash, ram = archive.sizes(archive.link(library, BALLS, "balls"))
    require(flash <= MOST_FLASH and ram == 0, f"baking takes {flash} B of flash and {ram} of RAM")

    # Rust's unsealed archive has the note on the stack that newlib's objects lack.
    (line,) = CORTEX_M0.report("baked", f"LDLIBS={library} -Wl,-z,noexecstack")
    ticks, *found = map(int, line.removeprefix("=").split())
    balls = host.analyze("balls", takes="1,3,4", pile=999)
    pool = host.analyze("pool", min_step=1, max_step=2, numbers="1,2,3,5")
    expected = [10 * balls["best"] + balls["value"], balls["moves"][2]["move"], pool["best"]]
    require(found == expected, f"the baked strategies gave {found}, not {expected}")
    instructions = round(ticks * CORTEX_M0.units_per_tick)
    require(instructions <= MOST_INSTRUCTIONS, f"a baked answer took {instructions} instructions")
    return {
        (CORTEX_M0.processor, "Flash for `bake!`, with `answer` and `choose`"): (flash,),
        (CORTEX_M0.processor, "Instructions for a baked `answer` at pile 999"): (instructions,),
    }
