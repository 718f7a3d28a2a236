"""The call graph of a linked Thumb image, and the worst-case stack that it proves."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .tools import CheckFailed, require, run

SYMBOL = re.compile(r"([0-9a-f]+) <(.+)>:")
INSTRUCTION = re.compile(r"\s*([0-9a-f]+):\t(\S+)\t?([^@;]*)")
BRANCH = re.compile(r"(bl?|b(eq|ne|cs|cc|mi|pl|vs|vc|hi|ls|ge|lt|gt|le))(\.[nw])?")


class Instruction(NamedTuple):
    address: int
    operation: str
    operands: str


@dataclass
class Function:
    name: str
    instructions: list[Instruction] = field(default_factory=list)


class CallGraph:
    def __init__(self, image: Path) -> None:
        self.functions: dict[int, Function] = {}
        # The listing gives one name to functions that the compiler has merged. This gives them all.
        symbols = map(str.split, run("arm-none-eabi-nm", "--defined-only", image).splitlines())
        self.addresses = {name: int(address, 16) for address, _, name in symbols}
        listing = run("arm-none-eabi-objdump", "-dC", "--no-show-raw-insn", image)
        for line in listing.splitlines():
            if symbol := SYMBOL.fullmatch(line):
                current = self.functions[int(symbol[1], 16)] = Function(symbol[2])
            elif parts := INSTRUCTION.match(line):
                current.instructions.append(
                    Instruction(int(parts[1], 16), parts[2], parts[3].strip())
                )

    def stack_bound(self, name: str) -> int:
        """Fails on recursion, an indirect call, or a frame whose size it cannot read."""
        require(name in self.addresses, f"{name} is not in the image")
        return self._deepest(self.addresses[name], ())

    def _deepest(self, address: int, callers: tuple[int, ...]) -> int:
        function = self.functions[address]
        if address in callers:
            raise CheckFailed(f"recursion through {function.name}")
        below = (self._deepest(callee, (*callers, address)) for callee in self._callees(address))
        return frame_size(function) + max(below, default=0)

    def _callees(self, address: int) -> set[int]:
        function = self.functions[address]
        callees = set()
        for _, operation, operands in function.instructions:
            # `add pc` is a switch within the function, and is allowed.
            jumps = operation in ("blx", "bx") or (
                operation != "add" and operands.startswith("pc,")
            )
            if jumps and (operation, operands) != ("bx", "lr"):
                raise CheckFailed(f"an indirect call in {function.name}")
            if BRANCH.fullmatch(operation):
                target = int(operands.split()[0], 16)
                owner = max(start for start in self.functions if start <= target)
                if owner != address or (operation == "bl" and target == address):
                    callees.add(owner)
        return callees


def frame_size(function: Function) -> int:
    """Every push and every lowering of the stack pointer, as if all were on one path."""
    size = 0
    previous = Instruction(0, "", "")
    for instruction in function.instructions:
        _, operation, operands = instruction
        if operation == "push":
            size += 4 * len(operands.split(","))
        elif operation == "sub" and operands.startswith("sp, #"):
            size += int(operands.removeprefix("sp, #"))
        elif operation == "add" and operands.startswith("sp, r"):
            size += large_frame(function, previous, register=operands.removeprefix("sp, "))
        elif operation == "mov" and operands.startswith("sp, "):
            # Only an epilogue may set it, from the frame pointer in r7.
            restores = any(
                other.operation == "subs"
                and other.operands.startswith(f"{operands[4:]}, r7,")
                and 0 < instruction.address - other.address <= 4
                for other in function.instructions
            )
            require(restores, f"a frame of unknown size in {function.name}")
        previous = instruction
    return size


def large_frame(function: Function, load: Instruction, register: str) -> int:
    """A frame too large for an immediate is a negative literal, loaded just before it is added."""
    offset = re.fullmatch(rf"{register}, \[pc, #(\d+)\]", load.operands)
    if load.operation != "ldr" or offset is None:
        raise CheckFailed(f"a frame of unknown size in {function.name}")
    address = (load.address + 4) // 4 * 4 + int(offset[1])
    (literal,) = (
        int(word.operands, 16) for word in function.instructions if word.address == address
    )
    return 2**32 - literal if literal >= 2**31 else 0
