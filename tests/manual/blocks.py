"""A page's fenced blocks, as steps to run.

- `sh` runs in a clone. A comment `# prints: TEXT` names something that it must print.
- `console` does too: each `$` line must print the lines below it.
- `c`, `cmake` and `rust` may start with a comment that names their file. The next `sh` block runs
  in a new folder with those files.
- Any other `rust` block is a doctest, which the README's `cargo test` runs.
- `text` is not for pasting.
- A block after the line `<!-- not run: WHY -->` is left out.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

BLOCK = re.compile(r"(<!-- not run: [^\n]+ -->\n)?```(\w*)\n(.*?)```", re.DOTALL)
FILE_NAME = re.compile(r"(?:#|/\*|//) ([\w/]+\.\w+)")


@dataclass(frozen=True)
class Step:
    script: str
    files: dict[str, str]
    prints: list[str]


def shell_step(script: str, files: dict[str, str]) -> Step:
    return Step(script, files, re.findall(r"# prints: (.+)", script))


def steps(page: Path) -> Iterator[Step]:
    files: dict[str, str] = {}
    for excuse, language, text in BLOCK.findall(page.read_text()):
        if excuse or language == "text" or (language == "rust" and not FILE_NAME.match(text)):
            continue
        if language == "sh":
            yield shell_step(text, files)
            files = {}
        elif language == "console":
            for example in f"\n{text}".split("\n$ ")[1:]:
                command, _, printed = example.partition("\n")
                yield Step(command, {}, [printed])
        elif language in ("c", "cmake", "rust") and (name := FILE_NAME.match(text)):
            files[name[1]] = text
        else:
            raise SystemExit(f"{page.name}: nothing runs this block:\n{text}")
    if files:
        raise SystemExit(f"{page.name}: no command uses {', '.join(files)}")
