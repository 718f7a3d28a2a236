"""Running other programs, and failing a check."""

import subprocess
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FIRMWARE = ROOT / "examples" / "firmware"
CHECKS = ROOT / "tests" / "firmware"

# Numbers by processor and by what was measured.
Figures = dict[tuple[str, str], tuple[int, ...]]


class CheckFailed(Exception):
    pass


def require(holds: bool, complaint: str) -> None:
    if not holds:
        raise CheckFailed(complaint)


def must_fail(check: Callable[[], object], because: str) -> None:
    """A negative control: the check has to fail, and for the right reason."""
    try:
        check()
    except CheckFailed as failure:
        require(because in str(failure), f"a control for '{because}' failed with: {failure}")
    else:
        raise CheckFailed(f"a control passed, but should have failed with '{because}'")


def run(*command: str | Path, text: str = "", folder: Path | None = None) -> str:
    """What a command prints on both streams, given `text` as its input."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words,
            input=text,
            cwd=folder,
            text=True,
            timeout=600,
            check=False,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except FileNotFoundError:
        raise CheckFailed(f"{words[0]} is missing; run .ci/setup firmware") from None
    require(done.returncode == 0, f"{' '.join(words)} failed:\n{done.stdout}")
    return done.stdout
