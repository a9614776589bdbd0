"""Loading and saving documents. Each is stored twice, so that damage to one copy costs nothing."""

import json
from typing import Any, TypeVar

from soft17.storage.backend import Storage
from soft17.storage.documents import Document, upgraded
from soft17.storage.fields import Fields, SaveError, parse_json, passing_over_damage
from soft17.storage.keys import DAMAGED, HISTORY, PREFIX, SAVE_NAME, SPARE, TRAINING_NAME
from soft17.storage.text_store import StorageProblem, TextStore

__all__ = ["DAMAGED", "HISTORY", "PREFIX", "SAVE_NAME", "TRAINING_NAME", "StorageProblem"]

T = TypeVar("T")


def stored_texts(document: Document[T], value: T) -> dict[str, str]:
    """A value's two copies, by name."""
    text = json.dumps(document.dump(value), separators=(",", ":"))
    return {document.name: text, SPARE + document.name: text}


def _copies(name: str, texts: list[str]) -> list[Fields]:
    """Those of a document's texts that have fields at all."""
    copies = []
    for text in texts:
        with passing_over_damage():
            copies.append(upgraded(name, Fields(parse_json(text), name)))
    return copies


class Store(TextStore):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self.recovered: bool | None = None
        """After damage was found: whether a good copy took its place."""
        self._pinned: dict[str, str] = {}

    def load(self, document: Document[T]) -> T:
        """The saved value, else what is good in its two copies, else a fresh one."""
        try:
            return self._load(document)
        except SaveError:
            self._set_problem(StorageProblem.NEWER)
            return document.fresh()

    def save(self, document: Document[T], value: T) -> None:
        texts = stored_texts(document, value)
        if self._pinned and not self.parked:
            stored = self.names()
            pinned = {name: text for name, text in self._pinned.items() if name not in stored}
            texts = pinned | texts
            self._pinned = {}
        self.write(texts)

    def changed_elsewhere(self, document: Document[Any]) -> bool:
        """Whether another tab has written the document since this one read or wrote it."""
        return not self.cut_off and self._written_elsewhere(document.name)

    def set_aside(self, name: str, text: str) -> None:
        """Keep damaged text for download. It is written before anything can replace it."""
        kept = self.names(DAMAGED)
        if all(self.get(other) != text for other in kept):
            number = next(n for n in range(len(kept) + 1) if f"{DAMAGED}{n}:{name}" not in kept)
            self.write({f"{DAMAGED}{number}:{name}": text})

    def _load(self, document: Document[T]) -> T:
        """Raises SaveError for a newer release's document, before anything is written."""
        texts = []
        damaged: dict[str, str] = {}
        value = None
        for name in (document.name, SPARE + document.name):
            if (text := self.get(name)) is None:
                continue
            texts.append(text)
            with passing_over_damage():
                value = document.load(parse_json(text))
                break
            damaged[name] = text
        if not damaged:
            return self._begin(document) if value is None else value
        recovered = value is not None
        if document.salvage:
            value, recovered = document.salvage(_copies(document.name, texts))
        elif value is None:
            value = document.fresh()
        for name, text in damaged.items():
            self.set_aside(name, text)
        self.recovered = recovered and self.recovered is not False
        self.save(document, value)
        self.changed.emit()
        return value

    def _begin(self, document: Document[T]) -> T:
        if not document.pinned:
            return document.fresh()
        value = document.load({"version": 1}) if self._in_format_1 else document.fresh()
        self._pinned |= stored_texts(document, value)
        return value

    @property
    def _in_format_1(self) -> bool:
        """Format 1 pinned nothing, so its players are known by what they have played."""
        for name in (SAVE_NAME, SPARE + SAVE_NAME, TRAINING_NAME):
            with passing_over_damage():
                return Fields(parse_json(self.get(name) or "")).whole("version") == 1
        return False
