"""Save codes: a backup as text that can go through the clipboard."""

import binascii
import json
import zlib

from soft17.backup.file import LARGEST_FILE, MOST_ROUNDS, Backup, check_size, read, snapshot
from soft17.odds.search import Search
from soft17.profile.history import History
from soft17.storage.fields import Fault, SaveError
from soft17.storage.store import Store

OPENING = "SOFT17-"
CLOSING = "."


def save_code(store: Store, now: float, *, short: bool = False) -> str:
    """Return a code that holds everything, or for a short code all but the history.

    Safari lets a page copy only during the press, so the rounds are not replayed here.
    `read_code` checks them.
    """
    history = [] if short else History(store).lines()[-MOST_ROUNDS:]
    text = json.dumps(snapshot(store, now).data() | {"history": history}, separators=(",", ":"))
    packed = binascii.b2a_base64(zlib.compress(text.encode()), newline=False)
    return OPENING + packed.decode() + CLOSING


def read_code(text: str) -> Search[Backup]:
    """Read a code, or the text of a backup file. Raises SaveError, and nothing else."""
    check_size(len(text))
    if text.lstrip().startswith("{"):
        return (yield from read(text.encode(errors="replace")))
    # A code has a checksum, so a bad round in it was already damaged where it was copied.
    return (yield from read(_unpack(text), skip_damaged_rounds=True))


def _unpack(text: str) -> bytes:
    """Return the backup inside a code, which may be wrapped, quoted or part of a message."""
    _, opening, rest = text.partition(OPENING)
    if not opening:
        raise SaveError(Fault.FOREIGN, "it is not a Soft 17 save code")
    letters, closing, _ = rest.partition(CLOSING)
    unpacker = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(letters.encode("ascii", "ignore"))
        data = unpacker.decompress(packed, LARGEST_FILE + 1)
    except (binascii.Error, zlib.error):
        data = b""
    check_size(len(data))
    if unpacker.eof:
        return data
    if closing:
        raise SaveError(Fault.UNREADABLE, "it has been changed")
    raise SaveError(Fault.CUT_SHORT, "it is cut short")
