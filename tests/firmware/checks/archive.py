"""Reading a sealed archive, and linking parts of the Cortex-M0's."""

from collections.abc import Iterable
from pathlib import Path

from .tools import run


def symbols(archive: Path) -> tuple[set[str], set[str]]:
    """Those that it exports, and those that it needs."""
    rows = [line.split() for line in run("readelf", "-sW", archive).splitlines()]
    places = {row[7]: row[6] for row in rows if len(row) >= 8 and row[4] == "GLOBAL"}
    needed = {name for name, place in places.items() if place == "UND"}
    return set(places) - needed, needed


def link(archive: Path, functions: Iterable[str], name: str) -> Path:
    """An image of just these functions and all that they call, compiler helpers included."""
    image = archive.with_name(f"{name}.elf")
    run(
        "arm-none-eabi-gcc",
        "-mcpu=cortex-m0",
        "-mthumb",
        "-nostartfiles",
        "--specs=nano.specs",
        "-Wl,--gc-sections,-e,0,--defsym=abort=0",
        *(f"-Wl,--require-defined={function}" for function in functions),
        archive,
        "-o",
        image,
    )
    return image


def sizes(image: Path) -> tuple[int, int]:
    """Its flash, and its static RAM."""
    text, data, bss = map(int, run("size", image).splitlines()[1].split()[:3])
    return text + data, data + bss


def flash(image: Path) -> int:
    return sizes(image)[0]
