"""Copies the built site to a folder, replacing nothing but an earlier export."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

RECEIPT = ".soft17-export"
"""Lists what an export wrote, in the form of `sha256sum`."""
HARMLESS = {".git", ".DS_Store"}


def export(site: Path, folder: Path) -> int:
    """Copy the site and return the number of files.

    If the folder holds other files that are in the way, raise ValueError before changing anything.
    """
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, not a folder")
    files = {name: (site / name).read_bytes() for name in _names(site)}
    lines = {_line(name, data) for name, data in files.items()}
    receipt = folder / RECEIPT
    earlier = set(receipt.read_text("utf-8", "replace").splitlines()) if receipt.exists() else set()
    known = lines | earlier
    ours = []
    for name in _names(folder) if folder.exists() else ():
        file = folder / name
        if earlier and not (
            name in files or name.startswith("assets/") or _needs_folder(name, files)
        ):
            continue
        if not file.is_symlink() and file.is_file() and _line(name, file.read_bytes()) in known:
            ours.append(name)
        elif not earlier or name in files or _needs_folder(name, files):
            raise ValueError(f"{folder} holds something else ({name}): choose a new folder")

    folder.mkdir(parents=True, exist_ok=True)
    # List both the old and the new files for now, so that an interrupted export can be rerun.
    _write_receipt(receipt, known)
    # Assets go first, so that a folder that is being served never has a page without them.
    for name in sorted(files, key=lambda name: not name.startswith("assets/")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in set(ours) - set(files):
        (folder / name).unlink()
    _write_receipt(receipt, lines)
    return len(files)


def _names(folder: Path, above: str = "") -> Iterator[str]:
    """Yield every file's relative path. Symbolic links are listed, and not followed."""
    for entry in sorted(folder.iterdir()):
        if entry.name in HARMLESS or (entry.name == RECEIPT and not entry.is_symlink()):
            continue
        if entry.is_dir() and not entry.is_symlink():
            yield from _names(entry, f"{above}{entry.name}/")
        else:
            yield above + entry.name


def _needs_folder(name: str, files: dict[str, bytes]) -> bool:
    """Return whether the site has a folder of this name."""
    return any(path.startswith(f"{name}/") for path in files)


def _line(name: str, data: bytes) -> str:
    return f"{sha256(data).hexdigest()}  {name}"


def _write_receipt(receipt: Path, lines: set[str]) -> None:
    receipt.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
