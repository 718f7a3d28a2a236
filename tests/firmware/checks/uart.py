"""A scripted visit to the Rust firmware, over its UART."""

import random

from . import host
from .tools import FIRMWARE, ROOT, must_fail, require, run

CTRL_D = "\x04"


def check() -> None:
    expect("balls\r2\r9\r3\r3\r3\r", ["I choose 1.", "You win!"])
    expect("balls 100\n3\n1\n1\n1\n", ["I choose 3.", "You lose."])
    expect("pool\n2\n8\n14\n20\n", ["I choose 5.", "Your score is 44, and mine 32.", "You win!"])
    expect("pool 0\n1\nquit\n", ["Your score is 1, and mine 0."])
    must_fail(lambda: expect("pool\n2\n8\n14\n20\n", ["You lose."]), "did not say")

    dice = random.Random(1678)
    numbers = " ".join(str(dice.randint(-9999, 9999)) for _ in range(10_000))
    cases = ROOT / "tests" / "cases"
    for game, text in (
        ("pool", f"2\n10000 7 93\n{numbers}\n1 1 2 2"),
        ("pool", (cases / "pool-sample.in").read_text()),
        (
            "balls",
            (cases / "balls-sample.in").read_text() + f"49 96 98 1 999 5000 6001 {2**64 - 1}",
        ),
    ):
        expect(
            f"solve {game}\n{text}{CTRL_D}",
            ["\n".join([f"> solve {game}", *host.solve(game, text), "> quit"])],
        )
    refusal = 'line 1, case 1: expected take 3 of 3 (1 to 99), found "100": a value out of range'
    expect(f"solve balls\n1 2 100 4 5\n{CTRL_D}", [refusal])
    expect(f"solve pool\n1\n2 1 2\n2 x{CTRL_D}solve pool\n1\n1 1 2\n1{CTRL_D}", ["1\n> quit"])


def expect(entries: str, passages: list[str]) -> None:
    """Types the entries and then quits. Each passage must start a line, in order."""
    start = ("timeout", "300", "cargo", "run", "--quiet", "--release")
    transcript = rest = run(*start, text=entries + "quit\n", folder=FIRMWARE / "rust")
    for passage in passages:
        _, found, rest = rest.partition(f"\n{passage}")
        require(bool(found), f"the firmware did not say:\n{passage}\nIt said:\n{transcript}")
