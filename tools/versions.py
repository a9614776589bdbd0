"""The versions of the game that a benchmark measures: this checkout, and any commit."""

import io
import json
import re
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tools.project import ROOT


@dataclass
class Version:
    name: str
    source: Path

    def build(self) -> Path:
        """Build its site with its own `tasks.py`, and return the folder."""
        folder = self.source / "build" / "bench"
        command = [sys.executable, "-I", "tasks.py", "build", str(folder)]
        subprocess.run(command, cwd=self.source, check=True)
        return folder

    @cached_property
    def site(self) -> Path:
        """The folder of its site, built once for the whole run."""
        return self.build()


CURRENT = Version("now", ROOT)


def check_out(commit: str) -> Version:
    """Copy a commit's files from this clone's history. Raise ValueError if there is no such one."""
    lookup = ["git", "rev-parse", "--verify", "-q", "--end-of-options", f"{commit}^{{commit}}"]
    found = subprocess.run(lookup, cwd=ROOT, capture_output=True, text=True)
    if found.returncode:
        raise ValueError(f"this clone has no commit {commit!r}")
    folder = ROOT / "build" / "commits" / (sha := found.stdout.strip())
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", sha], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    for installed in ("node_modules", ".venv"):
        link = folder / installed
        if link.is_symlink():
            link.unlink()
        # It shares this checkout's packages where they fit. Otherwise it installs its own.
        if not link.exists() and _pins(folder) <= _pins(ROOT):
            link.symlink_to(ROOT / installed, target_is_directory=True)
    return Version(sha[:7], folder)


def _pins(source: Path) -> set[str]:
    """The name and version of each package that a build needs."""
    npm = json.loads((source / "package-lock.json").read_bytes())["packages"]
    python = (source / "requirements/build.txt").read_text("utf-8")
    pins = {f"{name}@{package['version']}" for name, package in npm.items() if name}
    return pins | set(re.findall(r"^\S+==\S+", python, re.MULTILINE))
