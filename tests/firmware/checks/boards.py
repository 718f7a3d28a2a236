"""The emulated boards, and running a C program on one."""

import re
from dataclasses import dataclass
from pathlib import Path

from .tools import CHECKS, FIRMWARE, ROOT, require, run


@dataclass(frozen=True)
class Board:
    name: str
    processor: str
    unit: str
    units_per_tick: float
    # The units that the firmware's calibration loop takes.
    calibration: int

    @property
    def folder(self) -> Path:
        return ROOT / "target" / "boards" / self.name

    def with_flags(self, purpose: str, flags: str) -> tuple[Path, list[str]]:
        """A folder for a build with these RUSTFLAGS, and make's variables for that build. It is a
        folder of its own, since make keeps an archive when RUSTFLAGS is unset."""
        folder = Path(f"{self.folder}-{purpose}")
        return folder, [f"RUSTFLAGS={flags}", f"OUT={folder}", f"BUILD={folder}"]

    def report(self, program: str, *variables: str) -> list[str]:
        """The lines that the example, or a program in measure/, sends before its closing "done"."""
        source = program if program == "main" else CHECKS / "measure" / program
        make = ("make", "--silent", "-C", FIRMWARE / "c", f"BOARD={self.name}")
        text = run(*make, f"PROGRAM={source}", *variables, "run")
        if self.name == "atmega328p":
            text = simavr_text(text)
        lines = [line for line in text.splitlines() if not line.startswith("Compiling the builder")]
        require(lines[-1:] == ["done"], f"{program} did not finish on {self.name}:\n{text}")
        return lines[:-1]


def simavr_text(log: str) -> str:
    """simavr colours the UART's text, breaks long lines, and shows a line end as a dot."""
    return "".join(re.findall(r"\x1b\[32m(.*)", log)).replace(".", "\n")


CORTEX_M0 = Board("microbit", "Cortex-M0", "instructions", 1 / 1.024, 200_000)
CORTEX_M4 = Board("mps2", "Cortex-M4F", "instructions", 1 / 1.6, 200_000)
RISC_V = Board("riscv", "RV32IMC", "instructions", 1, 200_000)
AVR = Board("atmega328p", "ATmega328P", "cycles", 1024, 600_000)
BOARDS = (CORTEX_M0, CORTEX_M4, RISC_V, AVR)
