"""The host's answers, from the command line."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from .tools import ROOT, require, run

RULES = ("odd", "even", "last", "misere")
OUTCOMES = {"loss": -1, "draw": 0, "win": 1}


@cache
def binary() -> Path:
    target = ROOT / "target"
    run(
        "cargo",
        "build",
        "--release",
        "--manifest-path",
        ROOT / "Cargo.toml",
        "--target-dir",
        target,
    )
    return target / "release" / "plywise"


def solve(game: str, text: str) -> list[str]:
    return run(binary(), "solve", game, text=text).splitlines()


@cache
def analyze(game: str, **flags: object) -> dict[str, Any]:
    """The JSON of `plywise analyze`, with each outcome as the C API's number."""
    options = [f"--{name.replace('_', '-')}={value}" for name, value in flags.items()]
    analysis: dict[str, Any] = json.loads(run(binary(), "analyze", game, "--json", *options))
    for valued in (analysis, *analysis["moves"]):
        valued["value"] = OUTCOMES.get(valued["value"], valued["value"])
    return analysis


def require_answer(answer: tuple[int, int], game: str, **flags: object) -> None:
    analysis = analyze(game, **flags)
    require(answer == (analysis["value"], analysis["best"] or 0), f"{answer} is wrong for {flags}")
