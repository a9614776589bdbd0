"""Builds the draft that `tasks.py run` serves. With `finish`, does its slow steps first."""

import sys
import time

from tools.build import build_draft, odds
from tools.project import DRAFT, BuildError
from tools.runtime import interpreter


def main(step: str = "") -> None:
    if step != "finish":
        build_draft(DRAFT)
        return
    if not interpreter.is_trimmed():
        interpreter.binary()
        build_draft(DRAFT)
    if wanted := odds.missing():
        print("Working out the odds. Until then the page finds its own.", flush=True)
        started = time.monotonic()
        # The searches run in this one process, which leaves a core free and is easy to stop.
        for name in wanted:
            odds.search(name)
        build_draft(DRAFT)
        print(f"Added the odds after {time.monotonic() - started:.0f} s", flush=True)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except (BuildError, OSError) as error:
        sys.exit(f"The build failed. {error}")
