#!/usr/bin/env python3
"""Soft 17's tasks. Each one first sets up whatever it needs and does not find.

python3 tasks.py run [--port N]     serve the game on this computer, and rebuild it on each change
python3 tasks.py build              write the whole site to dist/; --help gives its options
python3 tasks.py test               lint, types and all tests
python3 tasks.py test --quick       the same with no build and no browser; add --cov for coverage
python3 tasks.py test ARG ...       pytest alone, with these arguments
python3 tasks.py smoke [BROWSER]    play a round in Firefox and in WebKit
python3 tasks.py bench [NAME ...]   print the docs' figures; --against COMMIT compares with a commit
"""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20


def call(*command: str | Path) -> None:
    # While pip builds a wheel, the inherited path is what leads to the build's packages.
    path = os.pathsep.join(filter(None, [str(ROOT / "py"), os.environ.get("PYTHONPATH")]))
    env = {**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"}
    if status := subprocess.call(command, cwd=ROOT, env=env):
        sys.exit(status)


def set_up_node() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    advice = f"Soft 17 needs Node {OLDEST_NODE} or later, with npm, from https://nodejs.org"
    if not node or not npm:
        sys.exit(f"{advice}: {'npm' if node else 'node'} is not on PATH.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"{advice}: this is Node {version}.")

    def installed(folder: str) -> object:
        manifest = ROOT / folder / "package.json"
        return manifest.exists() and json.loads(manifest.read_bytes())["version"]

    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    stale = [
        folder
        for folder, package in locked.items()
        if folder and not package.get("optional") and installed(folder) != package["version"]
    ]
    if stale and (ROOT / "node_modules").is_symlink():
        sys.exit(f"{stale[0]} is out of date, and node_modules is a link: update what it links to.")
    if stale:
        call(npm, "ci", "--ignore-scripts")


def set_up_python(*groups: str) -> None:
    if not (PYTHON.exists() and any(BIN.glob("pip*"))):
        call(sys.executable, "-m", "venv", VENV)

    def plain(name: str) -> str:
        return re.sub(r"[-_.=]+", "-", name).lower()

    found = [*VENV.glob("lib/*/site-packages/*.dist-info"), *VENV.glob("Lib/*/*.dist-info")]
    installed = {plain(folder.stem) for folder in found}
    for group in groups:
        pins = ROOT / "requirements" / f"{group}.txt"
        # A pin with a marker may not be for this system, and comes with what needs it.
        wanted = re.findall(r"^([\w.-]+==\S+) \\$", pins.read_text("utf-8"), re.MULTILINE)
        if not installed.issuperset(map(plain, wanted)):
            print(f"Installing requirements/{pins.name} into .venv", flush=True)
            # Building a source archive would fetch tools that have no hash.
            checked = ("--require-hashes", "--only-binary=:all:", "--disable-pip-version-check")
            call(PYTHON, "-m", "pip", "install", "-q", *checked, "-r", pins)


def set_up_browser() -> None:
    set_up_python("build", "test")
    call(PYTHON, "-m", "tools.browser")


def run(*args: str) -> None:
    set_up_python("build")
    call(PYTHON, "-m", "tools.watch", *args)


def build(*args: str) -> None:
    set_up_python("build")
    call(PYTHON, "-m", "tools.build", *args)


def test(*args: str) -> None:
    set_up_python("build")
    with ThreadPoolExecutor() as meanwhile:
        # Installs and lint use one core. The other fills the cache for the tests' build.
        building = None if args else meanwhile.submit(build, str(ROOT / "build" / "test"))
        set_up_python("test")
        if "--quick" not in args:
            set_up_browser()
        if set(args) <= {"--quick", "--cov"}:
            call(BIN / "ruff", "check")
            call(BIN / "ruff", "format", "--check")
            call(BIN / "mypy")
            call(BIN / "lint-imports", "--no-logo")
            args = ("-n", "2", "--dist", "worksteal", *args)
        if building:
            building.result()
    call(PYTHON, "-m", "pytest", *args)


def smoke(*args: str) -> None:
    set_up_python("build", "test")
    call(PYTHON, "-m", "tools.smoke", *args)


def bench(*args: str) -> None:
    set_up_browser()
    call(PYTHON, "-m", "tools.bench", *args)


def main(name: str = "", *args: str) -> None:
    tasks = {task.__name__: task for task in (run, build, test, smoke, bench)}
    if name in ("-h", "--help"):
        print(__doc__)
        return
    if name not in tasks:
        sys.exit(f"There is no task {name!r}.\n\n{__doc__}" if name else __doc__)
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Soft 17 needs Python 3.11 or later: this is {sys.version.split()[0]}.")
    set_up_node()
    tasks[name](*args)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
