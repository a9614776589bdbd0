"""Everything that a player keeps, as one file.

A long history takes a while to check, so `read` and `gather` are generators. The page runs them
in slices, and `odds.search.finish` runs them to the end.
"""

import json

# `json.detect_encoding` may ask for any of these, and the build ships only what is imported.
from encodings import utf_8_sig, utf_16_be, utf_16_le, utf_32_be, utf_32_le  # noqa: F401
from typing import Any, NamedTuple, TypeVar

from soft17.badges.cabinet import CABINET
from soft17.course.progress import COURSE
from soft17.odds.search import Search
from soft17.profile.entries import LAST_SECOND, Entry
from soft17.profile.history import CHUNK, KEPT, History, chunks
from soft17.profile.save import SAVE
from soft17.profile.settings import SETTINGS
from soft17.stats.ledger import LEDGER
from soft17.storage.documents import VERSION, Document, Json, upgraded
from soft17.storage.fields import LARGEST, Fault, Fields, SaveError, parse_json
from soft17.storage.store import Store, stored_texts
from soft17.tournament.daily_results import DAILY_RESULTS
from soft17.tournament.saved import CAREER
from soft17.training.test_shoe.saved import LAST_TEST_SHOE, TEST_SHOE
from soft17.training.training import TRAINING

T = TypeVar("T")

PROGRAM = "soft17"
LARGEST_FILE = 10_000_000
MOST_ROUNDS = KEPT + CHUNK
LARGEST_RESTORED = 2 * LARGEST
"""The largest number in a backup. It is far under `LARGEST_STORED`, so play can add to it."""
DOCUMENTS: tuple[Document[Any], ...] = (
    *(SAVE, SETTINGS, LEDGER, TRAINING),
    *(COURSE, TEST_SHOE, LAST_TEST_SHOE, CAREER),
    *(DAILY_RESULTS, CABINET),
)
"""Every backup holds all of these. The migrations add those that an older backup lacks."""


class Backup(NamedTuple):
    made: int
    """When it was made, in seconds since 1970."""
    values: dict[str, Any]
    """The value of each document, by the document's name."""
    history: list[Entry]
    """The rounds, oldest first. Each has been checked by playing it again."""

    def value(self, document: Document[T]) -> T:
        found: T = self.values[document.name]
        return found

    def texts(self) -> dict[str, str]:
        """Return the texts, by name, that `Store.replace` takes to restore this backup."""
        texts = chunks(self.history)
        for document in DOCUMENTS:
            texts |= stored_texts(document, self.value(document))
        return texts

    def data(self) -> Json:
        documents = {d.name: d.dump(self.value(d)) for d in DOCUMENTS}
        heading = {"program": PROGRAM, "version": VERSION, "made": self.made}
        return heading | documents | {"history": [entry.line() for entry in self.history]}

    def file(self) -> bytes:
        """Return the file. It has one value a line, because mail programs break long lines."""
        return json.dumps(self.data(), indent=1).encode() + b"\n"


def snapshot(store: Store, now: float) -> Backup:
    """Return a backup without the history. Unlike `gather`, this is quick."""
    return Backup(int(now), {d.name: store.load(d) for d in DOCUMENTS}, [])


def gather(store: Store, now: float) -> Search[Backup]:
    """Make a whole backup. A damaged round is left out, since it would get the file refused."""
    backup, lines = snapshot(store, now), History(store).lines()
    return (yield from _with_sound_rounds(backup, lines, refuse_newer=False))


def _with_sound_rounds(backup: Backup, lines: list[str], *, refuse_newer: bool) -> Search[Backup]:
    """Add the rounds that can be played again. A round from a newer release may raise SaveError."""
    rounds = {}
    for line in lines:
        yield
        try:
            entry = _checked(line, backup)
            rounds[entry.number] = entry
        except SaveError:
            if refuse_newer:
                raise
        except ValueError:
            continue
    return backup._replace(history=[rounds[number] for number in sorted(rounds)[-MOST_ROUNDS:]])


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise SaveError(Fault.TOO_BIG, f"it is over {LARGEST_FILE // 10**6} MB")


def read(data: bytes, *, skip_damaged_rounds: bool = False) -> Search[Backup]:
    """Read and check a backup file. Raises SaveError, and nothing else, whatever it holds."""
    check_size(len(data))
    parsed = parse_json(data.decode(json.detect_encoding(data), "replace"))
    if not isinstance(parsed, dict) or parsed.get("program") != PROGRAM:
        raise SaveError(Fault.FOREIGN, "it is not a Soft 17 backup")
    fields = upgraded("backup", Fields(parsed))
    backup = Backup(fields.whole("made", most=LAST_SECOND), {}, [])
    for document in DOCUMENTS:
        yield
        part = fields.data.get(document.name)
        backup.values[document.name] = document.load(part)
        yield
        _check_numbers(fields, document.name, part)
    if backup.value(SAVE).rounds > LARGEST_RESTORED:
        raise fields.impossible("save.tables", f"hold more than {LARGEST_RESTORED:,} rounds")
    lines = fields.items("history")
    if len(lines) > MOST_ROUNDS:
        raise fields.impossible("history", f"holds more than {MOST_ROUNDS:,} rounds")
    if skip_damaged_rounds:
        return (yield from _with_sound_rounds(backup, lines, refuse_newer=True))
    for index, line in enumerate(lines):
        yield
        try:
            entry = _checked(line, backup)
            if backup.history and entry.number <= backup.history[-1].number:
                raise ValueError("it is out of order")
        except SaveError:
            raise
        except ValueError as error:
            raise fields.impossible(f"history.{index + 1}", f"is impossible: {error}") from None
        backup.history.append(entry)
    return backup


def _check_numbers(backup: Fields, path: str, value: object) -> None:
    if isinstance(value, dict):
        for name, inner in value.items():
            _check_numbers(backup, f"{path}.{name}", inner)
    elif isinstance(value, list):
        for inner in value:
            _check_numbers(backup, path, inner)
    elif isinstance(value, int | float) and abs(value) > LARGEST_RESTORED:
        raise backup.impossible(path, f"is over {LARGEST_RESTORED:,}")


def _checked(line: object, backup: Backup) -> Entry:
    if not isinstance(line, str):
        raise ValueError("it is not a round")
    entry = Entry.parse(line)
    if entry.number > backup.value(SAVE).rounds:
        raise ValueError("the record has fewer rounds")
    entry.check()
    return entry
