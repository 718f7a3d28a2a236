"""The C firmware's games, against the host. c/main.c describes the lines."""

from . import host
from .boards import CORTEX_M4, Board
from .tools import CHECKS, must_fail, require

GAMES = 100
UNFINISHED = 2


def check(board: Board) -> int:
    lines = board.report("main")
    require(len(lines) == GAMES, f"{board.name} reported {len(lines)} games, not {GAMES}")
    for line in lines:
        compare(line)
    must_fail(lambda: compare(lines[0].replace("|-3|", "|3|")), "the host has")
    must_fail(lambda: compare(lines[0].replace("1:-3", "1:3")), "the host has")
    return len(lines)


def check_with_the_alignment_trap() -> None:
    trap = CHECKS / "measure" / "alignment_trap.c"
    flags = f"LDLIBS=-mno-unaligned-access {trap} -Wl,--wrap=board_init"
    is_same = CORTEX_M4.report("main", flags) == CORTEX_M4.report("main")
    require(is_same, "the alignment trap changes the answers")
    _, unaligned = CORTEX_M4.with_flags("unaligned", "-Ctarget-feature=-strict-align")
    must_fail(lambda: CORTEX_M4.report("main", flags, *unaligned), "did not finish")


def compare(line: str) -> None:
    game, value, moves, played, outcome = (part.split() for part in line.split("|"))
    if game[0] == "pool":
        analysis = host.analyze("pool", min_step=game[1], max_step=game[2], numbers=game[3])
    else:
        analysis = host.analyze("balls", rule=host.RULES[int(game[1])], pile=game[2], takes=game[3])

    best_line = analysis["line"] if analysis["line_complete"] else analysis["line"][:2]
    result = (analysis["value"] > 0) - (analysis["value"] < 0)
    end = result * (-1) ** len(best_line) if analysis["line_complete"] else UNFINISHED
    valued_moves = [f"{move['move']}:{move['value']}" for move in analysis["moves"]]

    found = (int(value[0]), moves, [int(move) for move in played], int(outcome[0]))
    expected = (analysis["value"], valued_moves, best_line, end)
    require(found == expected, f"{line}\nbut the host has {expected}")
