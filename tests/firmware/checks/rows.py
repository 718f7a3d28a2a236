"""Running a program that prints rows of figures on the Cortex-M0. measure/rows.h has their form."""

from collections.abc import Sequence

from . import host
from .boards import CORTEX_M0
from .tools import Figures


def worst(program: str, *flags: object, variables: Sequence[str] = ()) -> Figures:
    """The highest of each row's figures, once its answers agree with the host's."""
    CORTEX_M0.folder.mkdir(parents=True, exist_ok=True)
    (CORTEX_M0.folder / "numbers.inc").write_text(",".join(map(str, range(10_000))))
    extra = " ".join(map(str, (f"-I{CORTEX_M0.folder}", *flags)))

    figures: Figures = {}
    for line in CORTEX_M0.report(program, f"LDLIBS={extra}", *variables):
        row, numbers, answer, command = line.split("|")
        game, *options = command.split()
        value, best = map(int, answer.split())
        host.require_answer((value, best), game, **dict(each.split("=") for each in options))
        key, found = (CORTEX_M0.processor, row), tuple(map(figure, numbers.split()))
        figures[key] = tuple(map(max, figures.get(key, found), found))
    return figures


def figure(text: str) -> int:
    if text.startswith("@"):
        return round(int(text[1:]) * CORTEX_M0.units_per_tick)
    return int(text)
