"""The benchmarks. Each module here has a `run()` that prints its figures.

One that can compare commits takes the versions to measure, with the current one first. It reaches
them only through the documented Python interface and the page, since their modules may differ.
"""

from tools.serve import Server
from tools.versions import CURRENT


def served_site() -> Server:
    """A context manager that serves this checkout's site, gzipped under a sub-path."""
    return Server(CURRENT.site)


class Missed(Exception):
    """A benchmark ran to its end, and missed a target."""


class Targets:
    """A context manager that prints each figure, and at its end fails if any missed its target."""

    def __init__(self) -> None:
        self._missed = 0

    def __enter__(self) -> "Targets":
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self._missed and not error:
            raise Missed(f"Targets missed: {self._missed}")

    def check(self, met: bool, figure: str) -> None:
        self._missed += not met
        print(figure if met else f"{figure}  MISSED", flush=True)
