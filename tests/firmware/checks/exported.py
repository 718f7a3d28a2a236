"""Headers from `plywise export`, on chips that the archive cannot serve, and in a sketch."""

import tempfile
from pathlib import Path

from . import archive, host
from .boards import CORTEX_M0, simavr_text
from .tools import CHECKS, ROOT, Figures, must_fail, require, run

MOST_FLASH = 1024
STRICT = ("-std=c99", "-Os", "-Wall", "-Wextra", "-Wconversion", "-Werror")
SKETCH = ROOT / "examples" / "arduino" / "toy"
GAMES = {
    "balls": "balls --takes 1,7,40",
    "deck": "pool --min-step 2 --max-step 9 --numbers 1..40,45,50..70,99",
    "wide": "pool --min-step 1 --max-step 70000 --numbers 5,30000,40000,90000,100000",
}
CALLER = """#include "toy.h"
int8_t (*const value)(uint32_t, uint32_t, uint32_t) = toy_value;
uint16_t (*const best)(uint32_t, uint32_t, uint32_t) = toy_best;
uint16_t (*const choose)(uint32_t, uint32_t, uint32_t, uint8_t, uint32_t) = toy_choose;
"""


def figures() -> Figures:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        runs_on_avr(scratch)
        sketch_builds_and_starts(scratch)
        caller, image = scratch / "caller.c", scratch / "caller.elf"
        caller.write_text(CALLER)
        compiler = ("arm-none-eabi-gcc", "-mcpu=cortex-m0", "-mthumb", "-nostdlib", "-Wl,-e,0")
        run(*compiler, *STRICT, f"-I{SKETCH}", caller, "-lgcc", "-o", image)
        flash, ram = archive.sizes(image)
    require(flash <= MOST_FLASH and ram == 0, f"a header takes {flash} B of flash and {ram} of RAM")
    what = "Flash for `export`, with `_value`, `_best` and `_choose`"
    return {(CORTEX_M0.processor, what): (flash,)}


def runs_on_avr(scratch: Path) -> None:
    for name, game in GAMES.items():
        header = run(host.binary(), "export", *game.split(), "--name", name)
        (scratch / f"{name}.h").write_text(header)
    image = scratch / "exported.elf"
    build = (*STRICT, f"-I{scratch}", CHECKS / "measure" / "exported.c", "-o", image)
    run("cc", *build)
    expected = int(run(image))

    def simulate(chip: str, digest: int, seconds: int) -> None:
        run("avr-gcc", f"-mmcu={chip}", f"-DEXPECTED={digest}UL", *build)
        require(archive.sizes(image)[1] == 0, f"a header takes static RAM on {chip}")
        run("timeout", str(seconds), "simavr", "-m", chip, "-f", "8000000", image)

    for chip in ("attiny85", "atmega2560"):
        simulate(chip, expected, 60)
    must_fail(lambda: simulate("attiny85", expected ^ 1, 2), "timeout")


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
    simulate = f"timeout 2 simavr -m atmega328p -f 16000000 {build}/toy.ino.elf || true"
    greeting = simavr_text(run("sh", "-c", simulate))
    require("The pile has 21" in greeting, f"the sketch said: {greeting}")
