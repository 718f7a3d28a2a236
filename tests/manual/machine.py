"""A stock machine: rustup's minimal profile, a C compiler, the basic programs, and a clone."""

import filecmp
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from blocks import Step

ROOT = Path(__file__).resolve().parents[2]
ESSENTIAL = ["bash", "dash", "coreutils", "util-linux", "sed", "grep", "tar", "gzip"]
BASICS = [*ESSENTIAL, "gcc", "binutils"]
# Debian makes these names as links, outside any package's list of files.
ALIASES = {"gcc": "cc", "g++": "c++", "pkgconf-bin": "pkg-config"}
# A block of only these commands runs in the checkout, whose other checks then share its builds.
BUILDS_THE_CRATE = re.compile(r"((cargo (run --quiet|test|install|fuzz)|cp -R fuzz/).*\n?)+")
NETWORK_SETTINGS = re.compile(r"(?i).*_proxy|SSL_.*|CARGO_(HTTP|REGISTR).*|RUSTUP_DIST_SERVER")


class Failed(Exception):
    pass


def output(*command: str | Path, environment: dict[str, str] | None = None) -> str:
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise Failed(f"{command} failed:\n{done.stderr}")
    return done.stdout


class Machine:
    """It is kept between runs, so that the blocks build only what has changed.

    Cargo keeps this machine's home, because it builds a crate again for each home.
    """

    def __init__(self) -> None:
        folder = ROOT / "target" / "manual"
        self.origin, self.clone = folder / "origin.git", folder / "plywise"
        self.home, self.programs = folder / "home", folder / "bin"
        cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "plywise"
        self.environment = {
            **{key: value for key, value in os.environ.items() if NETWORK_SETTINGS.fullmatch(key)},
            "HOME": str(self.home),
            "PATH": f"{cache}/installed/bin:{self.programs}",
            "CARGO_HOME": os.environ.get("CARGO_HOME", str(Path.home() / ".cargo")),
            "CARGO_INSTALL_ROOT": str(cache / "installed"),
            "RUSTUP_HOME": str(cache / "stock" / "rustup"),
        }
        (cache / "installed" / "bin" / "plywise").unlink(missing_ok=True)
        version = output("rustc", "--version").split()[1]
        self.rustup("toolchain", "install", "--no-self-update", "--profile", "minimal", version)
        self.rustup("default", version)
        self.publish()

    def rustup(self, *arguments: str) -> str:
        return output(shutil.which("rustup") or "rustup", *arguments, environment=self.environment)

    def publish(self) -> None:
        """Commits the working tree to a repository of its own, and clones that as Windows does."""
        output("git", "init", "--bare", "--initial-branch=main", self.origin)
        git = ("git", "-C", ROOT, f"--git-dir={self.origin}", f"--work-tree={ROOT}")
        output(*git, "add", "--all")
        author = ("-c", "user.name=check", "-c", "user.email=check@example.invalid")
        output(*git, *author, "commit", "--allow-empty", "--message", "The working tree")
        if not self.clone.exists():
            output("git", "clone", "--config", "core.autocrlf=true", self.origin, self.clone)
        output("git", "-C", self.clone, "fetch")
        output("git", "-C", self.clone, "reset", "--hard", "origin/main")
        for name in output("git", "-C", self.clone, "ls-files").splitlines():
            if not filecmp.cmp(ROOT / name, self.clone / name, shallow=False):
                raise Failed(f"a clone on Windows changes {name}")

    def reset(self, packages: list[str]) -> None:
        """Takes away what earlier steps made or added, and has just these packages."""
        output("git", "-C", self.clone, "clean", "--force", "-d", "-x", "--exclude=target")
        for folder in (self.home, self.programs):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        host = output("rustc", "--print", "host-tuple").strip()
        for target in set(self.rustup("target", "list", "--installed").split()) - {host}:
            self.rustup("target", "remove", target)

        for proxy in ("rustup", "cargo", "rustc", "rustdoc", "cargo-clippy"):
            (self.programs / proxy).symlink_to(shutil.which("rustup") or "rustup")
        self.add(BASICS + packages)

    def add(self, packages: list[str]) -> None:
        paths = [Path(line) for line in output("dpkg", "--listfiles", *packages).splitlines()]
        paths += [Path("/usr/bin", ALIASES[name]) for name in packages if name in ALIASES]
        for path in paths:
            link = self.programs / path.name
            if str(path.parent) in ("/bin", "/usr/bin") and not link.is_symlink():
                link.symlink_to(path)

    def run(self, step: Step) -> None:
        def addressed(text: str) -> str:
            return re.sub(r"\bURL\b", self.origin.as_uri(), text)

        folder, environment = self.clone, self.environment
        if BUILDS_THE_CRATE.fullmatch(step.script):
            folder = ROOT
        if "cargo install --locked --git" in step.script:
            environment = environment | {"CARGO_TARGET_DIR": str(ROOT / "target")}
        status = output("git", "-C", ROOT, "status", "--porcelain")

        with tempfile.TemporaryDirectory() as project:
            for name, text in step.files.items():
                Path(project, name).parent.mkdir(exist_ok=True)
                Path(project, name).write_text(addressed(text))
            done = subprocess.run(
                ["/bin/sh", "-e", "-c", addressed(step.script)],
                cwd=project if step.files else folder,
                env=environment,
                input="quit\n",
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                check=False,
            )
        if done.returncode != 0:
            raise Failed(f"{step.script}\nended with {done.returncode}:\n{done.stdout}")
        if output("git", "-C", ROOT, "status", "--porcelain") != status:
            raise Failed(f"{step.script}\nleft files that git does not ignore")
        for text in step.prints:
            if text not in done.stdout:
                raise Failed(f"{step.script}\ndid not print {text!r}, but:\n{done.stdout}")
