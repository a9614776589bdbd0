"""Runs the named benchmarks, or all of them."""

import argparse
import pkgutil
import time
from importlib import import_module

from tools import bench
from tools.versions import CURRENT, check_out

NAMES = [found.name for found in pkgutil.iter_modules(bench.__path__) if found.name[0] != "_"]
COMPARING = ("solver", "startup", "response", "newcomer", "update")


def main() -> None:
    parser = argparse.ArgumentParser("tasks.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    parser.add_argument(
        "--against", metavar="COMMIT", help=f"also measure this commit in {', '.join(COMPARING)}"
    )
    options = parser.parse_intermixed_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"there is no benchmark {min(unknown)!r}; choose from {', '.join(NAMES)}")
    if "update" in options.names and not options.against:
        parser.error("update needs a commit to update from; name it with --against")
    try:
        versions = [CURRENT, check_out(options.against)] if options.against else [CURRENT]
    except ValueError as error:
        parser.error(str(error))
    missed = []
    for name in options.names or [name for name in NAMES if options.against or name != "update"]:
        print(f"\n== {name}", flush=True)
        started, run = time.monotonic(), import_module(f"tools.bench.{name}").run
        try:
            run(*[versions] * (name in COMPARING))
        except bench.Missed:
            missed.append(name)
        print(f"({name} took {time.monotonic() - started:.0f} s)", flush=True)
    if missed:
        raise SystemExit(f"\nTargets were missed in: {', '.join(missed)}")


main()
