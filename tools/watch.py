"""Serves a draft of the game, and builds it again whenever a source file changes."""

import argparse
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from soft17 import cli
from tools.project import DRAFT, ROOT

FOLDERS = ("css", "page", "py", "sounds", "tools")
SUFFIXES = {".css", ".html", ".js", ".mjs", ".mp3", ".py", ".toml"}
# A new process each time, because a build imports the engine and the tools as they now are.
BUILD = [sys.executable, "-m", "tools.build.draft"]


def watch_sources(stop: threading.Event) -> Iterator[object]:
    """Start watching now. The result yields each batch of changed files, and empty batches too."""
    batches = watchfiles.watch(
        *(ROOT / folder for folder in FOLDERS),
        watch_filter=lambda _change, file: Path(file).suffix in SUFFIXES,
        stop_event=stop,
        rust_timeout=100,
        yield_on_timeout=True,
    )
    next(batches)  # A generator does nothing until then, and would miss edits to the first build.
    return batches


def rebuild_on_change(batches: Iterable[object]) -> None:
    """Build after each change. The odds are worked out in the background between builds."""
    odds = subprocess.Popen([*BUILD, "finish"])
    for _ in filter(None, batches):
        started = time.monotonic()
        odds.kill()  # Each table that it has finished is in the cache.
        odds.wait()
        if subprocess.call(BUILD) == 0:
            print(f"Rebuilt in {time.monotonic() - started:.1f} s", flush=True)
            odds = subprocess.Popen([*BUILD, "finish"])
    odds.kill()
    odds.wait()


def main() -> int:
    parser = argparse.ArgumentParser("tasks.py run", description=__doc__)
    parser.add_argument("--port", type=int, help="as for soft17 serve")
    parser.parse_args()
    print("Building", flush=True)
    batches = watch_sources(stop := threading.Event())
    if status := subprocess.call(BUILD):
        return status
    watcher = threading.Thread(target=rebuild_on_change, args=[batches])
    watcher.start()
    try:
        return cli.main(["serve", "--site", str(DRAFT), *sys.argv[1:]])
    finally:
        stop.set()
        watcher.join()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(main())
    sys.exit(130)
