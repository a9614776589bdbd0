"""Runs the benchmarks named on the command line, or all of them."""

import pkgutil
import sys
from importlib import import_module

from tools import bench

known = [found.name for found in pkgutil.iter_modules(bench.__path__) if found.name[0] != "_"]
if unknown := set(sys.argv[1:]) - set(known):
    sys.exit(f"There is no benchmark {min(unknown)!r}. Choose from: {', '.join(known)}.")
for name in sys.argv[1:] or known:
    print(f"\n== {name}", flush=True)
    import_module(f"tools.bench.{name}").run()
