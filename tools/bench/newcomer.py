"""From `tasks.py run` on a fresh clone to a playable page, and from an edit to its build."""

import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from os import killpg
from pathlib import Path
from signal import SIGINT
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from playwright.sync_api import Browser

from tools.bench import Targets
from tools.browser import chromium, wait_ready
from tools.versions import CURRENT, Version

TIMEOUT = 900
"""Seconds."""
CLONES = 5
"""One clone's wait can be half as long again as the next one's."""
PLAYABLE = "a playable page"
# For each kind of edit, a file and a line that is valid at its end.
EDITS = {
    "Python": ("py/soft17/web/main.py", "EDITED = True"),
    "a style": ("css/base.css", ".edited { opacity: 0 }"),
    "a text": ("py/soft17/locales/en/table.toml", 'edited = "Edited"'),
    "a template": ("page/table.html", "<i hidden></i>"),
    "the engine": ("py/soft17/engine/cards.py", "EDITED = True"),
}


def _not_cloned(source: Path, folder: str, names: list[str]) -> set[str]:
    built = {"build", "dist", "node_modules"} if Path(folder) == source else set()
    return built | {name for name in names if name.startswith((".", "__pycache__"))}


class Clone:
    """A copy of the sources with its packages already downloaded, and nothing built or cached."""

    def __init__(self, source: Path, folder: Path) -> None:
        self.folder = folder
        shutil.copytree(source, folder, ignore=partial(_not_cloned, source))
        (folder / ".venv").symlink_to(source / ".venv")
        uncached = shutil.ignore_patterns(".cache")
        shutil.copytree(source / "node_modules", folder / "node_modules", True, uncached)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"

    @contextmanager
    def running(self) -> Iterator[None]:
        command = [sys.executable, "-I", "tasks.py", "run", "--port", str(self.port)]
        with subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.DEVNULL, start_new_session=True
        ) as self._task:
            try:
                self.until(self.page)
                yield
            finally:
                with suppress(ProcessLookupError):
                    killpg(self._task.pid, SIGINT)
        while self.page():
            time.sleep(0.02)

    def page(self) -> str:
        try:
            with urlopen(self.url) as reply:
                return str(reply.read().decode())
        except OSError:
            return ""

    def has_odds(self) -> bool:
        named = re.search(r"assets/tables\.\w+\.json", self.page())
        return bool(named and b'"edge"' in urlopen(self.url + named[0]).read())

    def edit(self, file: str, line: str) -> None:
        with (self.folder / file).open("a", encoding="utf-8") as text:
            text.write(f"\n{line}\n")

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            if self._task.poll() is not None or time.monotonic() > deadline:
                sys.exit("tasks.py run stopped, or did not serve what was expected.")
            time.sleep(0.05)


def measure(browser: Browser, source: Path, *, whole: bool) -> dict[str, float]:
    """Time a new clone to its playable page, or with `whole` on through its odds and the edits."""
    with TemporaryDirectory() as folder:
        clone = Clone(source, Path(folder, "clone"))
        started = time.monotonic()
        with clone.running():
            with browser.new_page() as page:
                page.goto(clone.url)
                wait_ready(page)
            times = {PLAYABLE: time.monotonic() - started}
            if not whole:
                return times
            clone.until(clone.has_odds)
            times["with all its odds"] = time.monotonic() - started
            for name, edit in EDITS.items():
                before, started = clone.page(), time.monotonic()
                clone.edit(*edit)
                clone.until(lambda old=before: clone.page() not in ("", old))  # type: ignore[misc]
                times[f"a line of {name}"] = time.monotonic() - started
            return times


def run(versions: list[Version]) -> None:
    for version in versions:
        version.build()  # It installs the version's packages.
    print("Seconds. The targets are 60 to a playable page, and 3 for a line.")
    waits: dict[str, list[float]] = {version.name: [] for version in versions}
    with chromium() as browser:
        for left in reversed(range(CLONES)):
            for version in versions:
                times = measure(browser, version.source, whole=version is CURRENT and not left)
                waits[version.name].append(times[PLAYABLE])
                for name, seconds in times.items():
                    print(f"{version.name:10}{name:24}{seconds:6.1f}", flush=True)
    with Targets() as targets:
        for version in versions[1:]:
            share = median(waits[CURRENT.name]) / median(waits[version.name])
            targets.check(share <= 1, f"Playable, over {version.name}: {share:.2f} (target 1)")
