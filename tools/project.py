"""The project's folders, and a cache for the slow steps of the build."""

import hashlib
import json
import os
import subprocess
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

ROOT = Path(__file__).resolve().parent.parent
NODE_MODULES = ROOT / "node_modules"
LOCK = ROOT / "package-lock.json"
CACHE = NODE_MODULES / ".cache" / "soft17"
DRAFT = ROOT / "build" / "draft"
KEPT_PER_STEP = 24


class BuildError(Exception):
    """A fault in the sources. Its message is shown without a traceback."""


def digest(*inputs: Path | str | bytes) -> str:
    """Hash texts, files and folders of source by content."""
    sha = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path) and item.is_dir():
            files = sorted(p for p in item.rglob("*") if p.is_file() and p.suffix != ".pyc")
            item = "".join(digest(p.relative_to(item).as_posix(), p) for p in files)
        if isinstance(item, Path):
            item = item.read_bytes()
        sha.update(hashlib.sha256(item.encode() if isinstance(item, str) else item).digest())
    return sha.hexdigest()


def cached(step: str, inputs: Iterable[Path | str | bytes], make: Callable[[], bytes]) -> bytes:
    """Call `make`, unless its result for these inputs is cached. Pass `LOCK` for node_modules."""
    entry = CacheEntry(step, inputs)
    known = entry.read()
    return entry.write(make()) if known is None else known


class CacheEntry:
    """The file in the cache that holds one step's result for these inputs."""

    def __init__(self, step: str, inputs: Iterable[Path | str | bytes]) -> None:
        self.file = CACHE / step / digest(*inputs)

    def read(self) -> bytes | None:
        with suppress(FileNotFoundError):
            os.utime(self.file)
            return self.file.read_bytes()
        return None

    def write(self, data: bytes) -> bytes:
        step = self.file.parent
        step.mkdir(parents=True, exist_ok=True)
        partial = CACHE / f"partial.{uuid4()}"  # Another build must never read half a file.
        partial.write_bytes(data)
        partial.replace(self.file)
        with suppress(FileNotFoundError):  # Another build may have deleted it first.
            for old in sorted(step.iterdir(), key=os.path.getmtime)[:-KEPT_PER_STEP]:
                old.unlink()
        return data


def node(script: Path, job: object) -> bytes:
    """Run a Node script on a JSON job, and return what it writes."""
    done = subprocess.run(
        ["node", script], input=json.dumps(job).encode(), capture_output=True, cwd=ROOT
    )
    if done.returncode:
        raise BuildError(f"{script.name} failed:\n{done.stderr.decode()[-3000:]}")
    return done.stdout


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
