"""Headers from `plywise export`: whole games on each chip, against the library."""

import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from . import archive, host
from .tools import CHECKS, ROOT, must_fail, require, run

SOURCES = CHECKS / "exported"
WARNINGS = ("-Wall", "-Wextra", "-pedantic", "-Wconversion", "-Wshadow", "-Wundef", "-Werror")
STRICT = ("-std=c99", "-Os", *WARNINGS)
CPP = ("-std=c++11", "-x", "c++", "-Wold-style-cast", *WARNINGS)
# A number that no game gives. On AVR it shows as a time-out.
CONTROL = "-DEXPECTED=12345u"


@dataclass(frozen=True)
class Game:
    export: str
    # The same game, for the library's stand-in.
    macros: tuple[str, ...]
    # Its largest pile or number.
    largest: int

    @property
    def is_small(self) -> bool:
        """Whether its numbers take a byte, so that games fit an ATtiny13."""
        return self.largest < 2**8


def balls(takes: str, rule: str, max_pile: int) -> Game:
    macros = (f"-DTAKES={takes}", f"-DRULE={host.RULES.index(rule)}", f"-DTOY_MAX_PILE={max_pile}u")
    export = f"balls --takes {takes} --rule {rule} --max-pile {max_pile}"
    return Game(export, macros, max_pile)


def pool(min_step: int, max_step: int, numbers: list[int]) -> Game:
    listed, spread = ",".join(map(str, numbers)), (numbers[-1] // 32).bit_length()
    macros = (f"-DSTEPS={min_step},{max_step}", f"-DNUMBERS={listed}", f"-DSPREAD={spread}")
    export = f"pool --min-step {min_step} --max-step {max_step} --numbers {listed}"
    return Game(export, macros, numbers[-1])


GAMES = (
    balls("1,2,3", "odd", 255),
    balls("2,5,7", "misere", 100),
    balls("1,3,4,9,10,300", "even", 1000),
    balls("1,7,40", "odd", 2**32 - 1),
    pool(1, 3, [number for number in range(1, 25) if number % 4 != 3]),
    pool(20, 90, list(range(7, 1000, 13))),
    pool(1, 70_000, [5, 30_000, 40_000, 90_000, 100_000]),
)


def export(game: str, folder: Path) -> None:
    run(host.binary(), "export", *game.split(), "--name", "toy", "--output", folder / "toy.h")


def check() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        capacities = ("BALLS_MAX_TAKE=300", "BALLS_MAX_TAKES=6", "BALLS_TABLE_ROWS=9000")
        install = ("make", "-C", ROOT / "capi", "install", f"PREFIX={scratch}")
        run(*install, *capacities, "POOL_MAX_NUMBER=100000", "POOL_TABLE_ENTRIES=100")
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            list(threads.map(partial(check_header, library=scratch), GAMES))
        compiles_without_a_warning(scratch, scratch / "include" / "plywise.h")
        (scratch / "cast.h").write_text("static inline int low(long n) { return (int)n; }\n")
        must_fail(lambda: compiles_without_a_warning(scratch, scratch / "cast.h"), "old-style-cast")


def check_header(game: Game, library: Path) -> None:
    scratch = Path(tempfile.mkdtemp(dir=library))
    export(game.export, scratch)
    for part in ((), ("-DQUERIES",)):
        plays_everywhere(game, part, library, scratch)
    compiles_without_a_warning(scratch, scratch / "toy.h")
    tables_stay_in_flash(scratch, game)


def plays_everywhere(game: Game, part: tuple[str, ...], prefix: Path, scratch: Path) -> None:
    stand_in = SOURCES / "library" / game.export.split()[0]
    library = (f"-I{stand_in}", f"-I{prefix}/include", prefix / "lib" / "libplywise.a")
    build = ("cc", "-Wall", "-Wextra", "-Werror", *game.macros, *part)
    run(*build, SOURCES / "games.c", *library, "-o", scratch / "library")
    expected = int(run(scratch / "library"))

    # The queries do not fit the ATtiny13, nor always the 8051's default model.
    chips: list[Callable[[Path, list[str]], None]] = [on_host, on_host_as_esp8266, on_6502]
    chips += [partial(on_avr, "attiny85"), partial(on_avr, "atmega2560")]
    # Queries on 32-bit numbers need more stack than the 8051's 128 bytes.
    stack_chip = "8052" if part and game.largest >= 2**16 else "8051"
    chips += [
        partial(on_mcs51, stack_chip, "--stack-auto"),
        partial(on_mcs51, "8051", "--model-large"),
    ]
    if not part:
        chips += [partial(on_mcs51, "8051", "--model-small")]
    if not part and game.is_small:
        chips += [partial(on_avr, "attiny13")]
    flags = [f"-I{scratch}", *part, *(macro for macro in game.macros if "SPREAD" in macro)]
    for chip in chips:
        chip(scratch, [*flags, f"-DEXPECTED={expected}u"])
        if game is GAMES[0] and not part:
            must_fail(partial(chip, scratch, [*flags, CONTROL]), "fail")


def on_host(scratch: Path, flags: list[str]) -> None:
    sanitizers = ("-fsanitize=undefined", "-fno-sanitize-recover=all")
    run("cc", *STRICT, *sanitizers, *flags, SOURCES / "games.c", "-o", scratch / "host")
    run(scratch / "host")


def on_host_as_esp8266(scratch: Path, flags: list[str]) -> None:
    """No emulator here has that chip, but its way of reading a table works on a PC too."""
    on_host(scratch, [*flags, "-DESP8266"])


def on_avr(chip: str, scratch: Path, flags: list[str]) -> None:
    image = scratch / "avr.elf"
    run("avr-gcc", f"-mmcu={chip}", *STRICT, *flags, SOURCES / "games.c", "-o", image)
    require(archive.sizes(image)[1] <= 13, f"a header takes static RAM on {chip}")
    run("timeout", "2" if CONTROL in flags else "120", "simavr", "-m", chip, "-f", "8000000", image)


def on_mcs51(chip: str, model: str, scratch: Path, flags: list[str]) -> None:
    run("sdcc", "-mmcs51", "--Werror", model, *flags, SOURCES / "games.c", folder=scratch)
    simulate = ("timeout", "120", "s51", "-t", chip, "-I", "if=xram[0xffff]", "games.ihx")
    log = run(*simulate, text="run\nquit\n", folder=scratch)
    require("\n@" in log, f"the {chip} failed with {model}:\n{log}")


def on_6502(scratch: Path, flags: list[str]) -> None:
    compiler = ("cc65", "-t", "sim6502", "-O")
    log = run(*compiler, *flags, SOURCES / "games.c", "-o", scratch / "games.s")
    # Nothing in a header can silence that one.
    require(all("but never used" in line for line in log.splitlines()), log)
    run("cl65", "-t", "sim6502", "games.s", "-o", "games.6502", folder=scratch)
    run("timeout", "60", "sim65", scratch / "games.6502")


def compiles_without_a_warning(scratch: Path, header: Path) -> None:
    (scratch / "user.c").write_text(f'#include "{header}"\nint user;\n')
    for compiler in (
        ("g++", *CPP, "-Wuseless-cast"),
        ("avr-g++", "-mmcu=atmega328p", *CPP, "-Wuseless-cast"),
        ("arm-none-eabi-g++", *CPP, "-Wuseless-cast"),
        ("clang++", *CPP, "-Wcomma"),
        ("clang", *STRICT, "-Wcomma"),
    ):
        run(*compiler, "-fsyntax-only", scratch / "user.c")


def tables_stay_in_flash(scratch: Path, game: Game) -> None:
    """On two chips that are only compiled for."""
    spread = [macro for macro in game.macros if "SPREAD" in macro]
    build = (*STRICT, "-ffreestanding", f"-I{scratch}", *spread, "-DEXPECTED=0", "-S", "-o", "-")

    def on_esp8266(*flags: str) -> None:
        code = run("xtensa-lx106-elf-gcc", *build, "-DQUERIES", *flags, SOURCES / "games.c")
        require(".irom.text" in code and ".rodata" not in code, "the ESP8266 has tables in RAM")

    on_esp8266()
    must_fail(lambda: on_esp8266("-U__XTENSA_CALL0_ABI__"), "tables in RAM")
    if game.is_small:
        code = run("avr-gcc", "-mmcu=attiny10", *build, SOURCES / "games.c")
        is_mapped = "ori r31,64" in code or "ori r31,lo8(64)" in code
        require(".progmem" in code and is_mapped, "the ATtiny10 does not read its mapped flash")
