"""RAM, time and flash on every board, against the figures that docs/embedding.md publishes."""

import re
from dataclasses import dataclass

from . import archive, host, proofs
from .boards import BOARDS, CORTEX_M0, Board
from .call_graph import CallGraph
from .tools import ROOT, must_fail, require

SLACK = 1.05
POOL, SHORT, HUGE = "Full pool", "Pile 999", "Pile 2^64 - 1"
SOLVING, WHOLE = "Flash for solving both games", "Flash for the whole archive"

# What the Cortex-M0 must never pass, whatever is published.
LIMITS = {
    ("Cortex-M0", POOL): (2304, 1_600_000),
    ("Cortex-M0", SHORT): (512, 120_000),
    ("Cortex-M0", HUGE): (768, 3_500_000),
    ("Cortex-M0", SOLVING): (5 * 1024,),
    ("Cortex-M0", WHOLE): (12 * 1024,),
}

Figures = dict[tuple[str, str], tuple[int, ...]]


@dataclass(frozen=True)
class Measurement:
    work: str
    objects: int
    stack: int
    time: int


def check() -> None:
    figures: Figures = {}
    for board in BOARDS:
        measurements = measure(board)
        for work in (POOL, SHORT, HUGE):
            runs = [each for each in measurements if each.work == work]
            ram = max(each.objects + each.stack for each in runs)
            figures[board.processor, work] = (ram, max(each.time for each in runs))
    figures |= code_figures()

    print("\nEmulated. RAM, flash and stack in bytes; time in instructions, or on AVR in cycles.\n")
    for (processor, work), numbers in figures.items():
        print(f"| {processor} | {work} | {' | '.join(f'{number:,}' for number in numbers)} |")

    within(figures, LIMITS, 1)
    published = published_figures()
    require(published.keys() == figures.keys(), "docs/embedding.md has other rows than these")
    within(figures, published, SLACK)
    grown = {key: tuple(int(number * SLACK) + 1 for number in published[key]) for key in published}
    must_fail(lambda: within(grown, published, SLACK), "over its budget")


def measure(board: Board) -> list[Measurement]:
    calibration, *lines = board.report("measure/footprint")
    counted = int(calibration.split()[1]) * board.units_per_tick
    require(
        abs(counted / board.calibration - 1) < 0.005,
        f"{board.name} counted {counted:.0f} for its loop",
    )

    measurements = []
    for line in lines:
        name, *numbers = line.split()
        objects, stack, ticks, value, best = map(int, numbers)
        game, *options = name.split(":")
        if game == "pool":
            pool = ",".join(map(str, range(1, int(options[0]) + 1)))
            work, analysis = (
                POOL,
                host.analyze(game, min_step=options[1], max_step=options[2], numbers=pool),
            )
        else:
            work = SHORT if options[0] == "999" else HUGE
            analysis = host.analyze(game, pile=options[0], takes=options[1])
        require(
            (value, best) == (analysis["value"], analysis["best"]), f"{board.name} is wrong: {line}"
        )
        if board is CORTEX_M0:
            bound = CallGraph(board.folder / "footprint.elf").stack_bound(f"solve_{game}")
            require(stack <= bound, f"{line} used more stack than its bound of {bound}")
        measurements.append(Measurement(work, objects, stack, round(ticks * board.units_per_tick)))
    return measurements


def code_figures() -> Figures:
    sealed = CORTEX_M0.folder / "lib" / "libplywise.a"
    bounds = proofs.stack_bounds()
    solving = [name for name in bounds if re.search("bitmap_|game_init_checked|solver_", name)]
    pool, balls = bounds.pop("plywise_pool_solve"), bounds.pop("plywise_balls_solve")
    sizes = {
        SOLVING: archive.flash(archive.link(sealed, solving, "solving")),
        WHOLE: archive.flash(archive.link(sealed, archive.symbols(sealed)[0], "whole")),
        "Stack bound of `plywise_pool_solve`": pool,
        "Stack bound of `plywise_balls_solve`": balls,
        "Stack bound of any other function": max(bounds.values()),
    }
    return {(CORTEX_M0.processor, what): (size,) for what, size in sizes.items()}


def published_figures() -> Figures:
    figures: Figures = {}
    _, section = (ROOT / "docs" / "embedding.md").read_text().split("\n## Footprint\n")
    for line in section.splitlines():
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        if cells[0] in (board.processor for board in BOARDS):
            figures[cells[0], cells[1]] = tuple(int(cell.replace(",", "")) for cell in cells[2:])
    return figures


def within(figures: Figures, budgets: Figures, slack: float) -> None:
    for key, budget in budgets.items():
        for figure, most in zip(figures[key], budget, strict=True):
            require(
                figure <= most * slack,
                f"{', '.join(key)}: {figure:,} is over its budget of {most:,}",
            )
