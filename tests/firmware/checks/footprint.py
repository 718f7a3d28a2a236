"""RAM, time and flash on every board, against the figures that docs/footprint.md publishes."""

import re
from dataclasses import dataclass

from . import archive, host, proofs, rows
from .boards import AVR, BOARDS, CORTEX_M0, Board
from .call_graph import CallGraph
from .tools import ROOT, Figures, must_fail, require

SLACK = 1.1
FILL, POOL, SPARSE, SHORT = "Filling the bitmap", "Any pool", "Sparse pool", "Pile 999"
HUGE, HUGE_LAST = "Huge pile, `odd` or `even`", "Huge pile, `last` or `misere`"
SOLVING, WHOLE = "Flash for solving both games", "Flash for the whole archive"
ONE_CALL = {game: f"Stack of `plywise_{game}_solve`" for game in ("pool", "balls")}

# What must never be passed, whatever is published: the chip has only 2 KiB.
LIMITS: Figures = {("ATmega328P", function): (768,) for function in ONE_CALL.values()}


@dataclass(frozen=True)
class Measurement:
    work: str
    objects: int
    stack: int
    time: int


def check(others: Figures) -> None:
    figures: Figures = {}
    for board in BOARDS:
        measurements = measure(board)
        for work in (FILL, POOL, SPARSE, SHORT, HUGE, HUGE_LAST):
            runs = [each for each in measurements if each.work == work]
            ram = max(each.objects + each.stack for each in runs)
            figures[board.processor, work] = (ram, max(each.time for each in runs))
    figures |= slice_figures() | code_figures() | one_call_figures() | others

    print("\nEmulated. RAM, flash and stack in bytes; time in instructions, or on AVR in cycles.\n")
    for (processor, work), numbers in figures.items():
        print(f"| {processor} | {work} | {' | '.join(f'{number:,}' for number in numbers)} |")

    within(figures, LIMITS, 1)
    published = published_figures()
    require(published.keys() == figures.keys(), "copy the rows above into docs/footprint.md")
    within(figures, published, SLACK)
    grown = {key: tuple(int(number * SLACK) + 1 for number in published[key]) for key in published}
    must_fail(lambda: within(grown, published, SLACK), "over its budget")


def measure(board: Board) -> list[Measurement]:
    # The example's own steps are smaller on AVR, to leave room for its table.
    variables = ("CAPACITIES=POOL_MAX_NUMBER=999", f"OUT={AVR.folder}-wide") if board is AVR else ()
    calibration, *lines = board.report("footprint", *variables)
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
        work = FILL if game == "fill" else checked_work(game, options, (value, best))
        if board is CORTEX_M0:
            function = "fill_pool" if game == "fill" else f"solve_{game}"
            bound = CallGraph(board.folder / "footprint.elf").stack_bound(function)
            require(stack <= bound, f"{line} used more stack than its bound of {bound}")
        measurements.append(Measurement(work, objects, stack, round(ticks * board.units_per_tick)))
    return measurements


def checked_work(game: str, options: list[str], answer: tuple[int, int]) -> str:
    """The name of a measured game's row, once its answer agrees with the host's."""
    if game == "pool":
        largest, spacing, min_step, max_step = map(int, options)
        pool = ",".join(map(str, range(spacing, largest + 1, spacing)))
        host.require_answer(answer, game, min_step=min_step, max_step=max_step, numbers=pool)
        return SPARSE if spacing == 37 else POOL
    rule, pile, takes = host.RULES[int(options[0])], options[1], options[2]
    host.require_answer(answer, game, rule=rule, pile=pile, takes=takes)
    return SHORT if pile == "999" else HUGE if rule in ("odd", "even") else HUGE_LAST


def slice_figures() -> Figures:
    capacities = "POOL_TABLE_ENTRIES=2000 BALLS_MAX_TAKE=1000 BALLS_TABLE_ROWS=1100"
    variables = (f"CAPACITIES={capacities}", f"OUT={CORTEX_M0.folder}-slices")
    return rows.worst("slices", variables=variables)


def one_call_figures() -> Figures:
    """The deepest stack of each on AVR, with the default capacities."""
    figures: Figures = {}
    for line in AVR.report("one_call", "CAPACITIES=", f"OUT={AVR.folder}-default"):
        game, stack, value, best, *options = line.split()
        names = ("min_step", "max_step", "numbers") if game == "pool" else ("pile", "takes")
        host.require_answer((int(value), int(best)), game, **dict(zip(names, options, strict=True)))
        key = (AVR.processor, ONE_CALL[game])
        figures[key] = max(figures.get(key, (0,)), (int(stack),))
    return figures


def code_figures() -> Figures:
    sealed = CORTEX_M0.folder / "lib" / "libplywise.a"
    bounds = proofs.stack_bounds()
    needed = "bitmap_in|game_init_checked|solver_(init|start|run)"
    solving = [name for name in bounds if re.search(needed, name)]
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
    for line in (ROOT / "docs" / "footprint.md").read_text().splitlines():
        if line.startswith(("| Cortex", "| RV32", "| AT", "| 8051", "| PFS")):
            cells = [cell.strip() for cell in line.strip("|").split("|")]
            figures[cells[0], cells[1]] = tuple(int(cell.replace(",", "")) for cell in cells[2:])
    return figures


def within(figures: Figures, budgets: Figures, slack: float) -> None:
    for key, budget in budgets.items():
        for figure, most in zip(figures[key], budget, strict=True):
            require(
                figure <= most * slack,
                f"{', '.join(key)}: {figure:,} is over its budget of {most:,}. If that is meant, "
                "copy the rows above into docs/footprint.md.",
            )
