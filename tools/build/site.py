"""The files of one release, held in memory until they are written."""

import gzip
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath

from tools.project import cached, digest


@dataclass
class Site:
    files: dict[str, bytes] = field(default_factory=dict)
    """Every file, by its path from the site's root."""
    assets: dict[str, str] = field(default_factory=dict)
    """Maps an asset's plain name to its path, which holds a hash of its content."""

    def add_asset(self, name: str, data: bytes | str) -> None:
        data = data.encode() if isinstance(data, str) else data
        plain = PurePosixPath(name)
        self.assets[name] = f"assets/{plain.with_stem(f'{plain.stem}.{digest(data)[:10]}')}"
        self.files[self.assets[name]] = data

    def asset(self, name: str) -> bytes:
        return self.files[self.assets[name]]

    def write(self, folder: Path) -> None:
        """Write the release, and remove the assets of an earlier one."""
        for name, data in self.files.items():
            file = folder / name
            # An unchanged file is not rewritten, because a page may be downloading it.
            if not (file.exists() and file.read_bytes() == data):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
        for file in (folder / "assets").rglob("*"):
            if file.is_file() and file.relative_to(folder).as_posix() not in self.files:
                file.unlink()


@cache
def gzipped(data: bytes) -> bytes:
    """Compress a file as a web host would."""

    def compress() -> bytes:
        return gzip.compress(data, 6, mtime=0)

    return cached("gzip", [data], compress) if len(data) > 1_000_000 else compress()
