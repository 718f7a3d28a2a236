"""The example toy and the Arduino sketch: they build, they fit, and they play."""

import re
import tempfile
from pathlib import Path

from . import archive
from .boards import CORTEX_M0, simavr_text
from .exported import SOURCES, STRICT, export
from .tools import ROOT, Figures, require, run

TOY = ROOT / "examples" / "toy"
SKETCH = ROOT / "examples" / "arduino" / "toy"
MOST_FLASH = {"ATtiny13": 768, "8051": 1408, "PFS154": 4096}
GAMES = {
    "takes 1, 2, 3": "balls --takes 1,2,3 --max-pile 255",
    "takes 5, 8, 9": "balls --takes 5,8,9 --max-pile 255",
    "a pool of 18": "pool --min-step 1 --max-step 3 --numbers "
    "1,2,4..6,8..10,12..14,16..18,20..22,24",
}
CALLER = """#include "toy.h"
int8_t (*const value)(uint32_t, uint32_t, uint32_t) = toy_value;
uint16_t (*const best)(uint32_t, uint32_t, uint32_t) = toy_best;
uint16_t (*const choose)(uint32_t, uint32_t, uint32_t, uint8_t, uint32_t) = toy_choose;
"""


def figures() -> Figures:
    found: Figures = {}
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for title, game in GAMES.items():
            export(game, scratch)
            for chip, flash in flash_of_toy(scratch).items():
                require(flash <= MOST_FLASH[chip], f"{title} takes {flash} B on the {chip}")
                found[chip, f"Flash for the toy, with {title}"] = (flash,)
        toy_plays(scratch)
        sketch_builds_and_starts(scratch)
        what = "Flash for `export`, with `_value`, `_best` and `_choose`"
        found[CORTEX_M0.processor, what] = (flash_of_queries(scratch),)
    return found


def flash_of_toy(scratch: Path) -> dict[str, int]:
    def sources(board: str) -> tuple[str, str, str]:
        return f"-I{scratch}", f"-I{TOY}/boards/{board}", f"{TOY}/toy.c"

    def by_sdcc(port: str, board: str) -> int:
        run("sdcc", port, "--Werror", *sources(board), folder=scratch)
        records = re.findall(r"^:(..)....00", (scratch / "toy.ihx").read_text(), re.MULTILINE)
        return sum(int(length, 16) for length in records)

    image = scratch / "toy.elf"
    warnings = ("-Wall", "-Wextra", "-Werror")
    run("avr-gcc", "-mmcu=attiny13", "-Os", *warnings, *sources("attiny13"), "-o", image)
    return {
        "ATtiny13": archive.flash(image),
        "8051": by_sdcc("-mmcs51", "8051"),
        "PFS154": by_sdcc("-mpdk14", "pfs154"),
    }


def toy_plays(scratch: Path) -> None:
    """At the hard level, against a player who always takes 1."""
    export("balls --takes 1,2,3 --rule last --max-pile 255", scratch)
    board = f"-I{SOURCES}/scripted"
    run("cc", *STRICT, f"-I{scratch}", board, TOY / "toy.c", "-o", scratch / "toy")
    # From 21, taking 1 wins. The second 1 loses, and the toy then keeps to multiples of 4.
    shown = run(scratch / "toy", text="3" + "1" * 6 + "1")
    require(shown == "B  GR GRR GRRR GRRR GRRR GRRRR B", f"the toy's lights were: {shown}")


def sketch_builds_and_starts(scratch: Path) -> None:
    build = scratch / "sketch"
    build.mkdir()
    run(
        *("arduino-builder", "-compile", "-fqbn", "arduino:avr:uno", "-build-path", build),
        *("-hardware", "/usr/share/arduino/hardware", "-hardware", "/usr/share/arduino-builder"),
        # Debian's Arduino core does not build without this.
        *("-tools", "/usr/bin", "-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=9"),
        SKETCH / "toy.ino",
    )
    # The sketch never ends, so the simulator is stopped after the second line.
    simulate = f"timeout 600 simavr -m atmega328p -f 16000000 {build}/toy.ino.elf"
    script = f"exec 3< <(exec {simulate} 2>&1); grep -m 2 -F '[32m' <&3; kill $!"
    greeting = simavr_text(run("bash", "-c", script))
    for words in ("The pile has 21", "Take one of: 1 3 4"):
        require(words in greeting, f"the sketch said: {greeting}")


def flash_of_queries(scratch: Path) -> int:
    caller, image = scratch / "caller.c", scratch / "caller.elf"
    caller.write_text(CALLER)
    # With no libgcc, so a division or a long product would not link.
    compiler = ("arm-none-eabi-gcc", "-mcpu=cortex-m0", "-mthumb", "-nostdlib", "-Wl,-e,0")
    run(*compiler, *STRICT, f"-I{SKETCH}", caller, "-o", image)
    flash, ram = archive.sizes(image)
    require(ram == 0, f"a header takes {ram} B of RAM")
    return flash
