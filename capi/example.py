"""Plays a ball game through ctypes: python3 example.py ./libplywise.so"""

import ctypes
import sys
from ctypes import byref, c_char_p, c_uint16, c_uint32, c_uint64

RULE_ODD = 0


class Position(ctypes.Structure):
    _fields_ = [("pile", c_uint64), ("held", c_uint64 * 2), ("turn", c_uint32)]


library = ctypes.CDLL(sys.argv[1])
library.plywise_status_text.restype = c_char_p


def call(name: str, *arguments: object) -> None:
    if status := library[f"plywise_balls_{name}"](*arguments):
        sys.exit(library.plywise_status_text(status).decode())


def new(kind: str, *arguments: object) -> "ctypes.Array[c_uint64]":
    size: int = library[f"plywise_balls_{kind}_size"]()
    memory = (c_uint64 * (size // 8 + 1))()
    call(f"{kind}_init_checked", memory, size, library.plywise_layout(), *arguments)
    return memory


game = new("game", (c_uint16 * 3)(1, 2, 3), 3, RULE_ODD)
table, position, take = new("table"), Position(pile=15), c_uint16()
call("table_solve", table, game, byref(position))

takes: list[int] = []
while position.pile > 0:
    call("table_choose", table, byref(position), 100, 0, byref(take))
    call("game_play", game, byref(position), take)
    takes.append(take.value)
print("takes", *takes, end=f", and the first player holds {position.held[0]}\n")
