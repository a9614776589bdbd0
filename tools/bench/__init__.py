"""The benchmark. Each module here has a `run()` that prints its figures."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tools.build import build
from tools.project import ROOT
from tools.serve import Server


@cache
def built_site() -> Path:
    """The site, built once for the whole run."""
    folder = ROOT / "build" / "bench"
    build(folder)
    return folder


@contextmanager
def served_site() -> Iterator[Server]:
    """The built site, gzipped under a sub-path."""
    with Server(built_site()) as server:
        yield server
