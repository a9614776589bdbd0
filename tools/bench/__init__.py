"""The benchmarks. Each module here has a `run()` that prints its figures.

One that can compare commits takes the versions to measure, with the current one first. It reaches
them only through the documented Python interface and the page, since their modules may differ.
"""

from tools.serve import Server
from tools.versions import CURRENT


def served_site() -> Server:
    """A context manager that serves this checkout's site, gzipped under a sub-path."""
    return Server(CURRENT.site)
