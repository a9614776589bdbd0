"""Loading and saving documents. Each is stored twice, so that damage to one copy costs nothing."""

import json
from contextlib import suppress
from typing import Any, TypeVar

from soft17.storage.backend import Storage
from soft17.storage.documents import VERSION, Document, upgraded
from soft17.storage.fields import Fields, SaveError, parse_json, suppress_damage
from soft17.storage.keys import DAMAGED, SPARE
from soft17.storage.migrations import implied_document
from soft17.storage.text_store import StorageProblem, TextStore

T = TypeVar("T")


def stored_texts(document: Document[T], value: T) -> dict[str, str]:
    """Return a value's two copies, by name."""
    text = json.dumps(document.dump(value), separators=(",", ":"))
    return {document.name: text, SPARE + document.name: text}


def _readable_copies(name: str, texts: list[str]) -> list[Fields]:
    """Return the upgraded fields of each text that is at least a JSON object with a version."""
    copies = []
    for text in texts:
        with suppress_damage():
            copies.append(upgraded(name, Fields(parse_json(text), name)))
    return copies


class Store(TextStore):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self.recovered: bool | None = None
        """None until damage is found. Then it says whether good copies replaced all of it."""
        self._defaults: dict[str, str] = {}
        """The texts of default values, which are stored with the first save of anything."""

    def load(self, document: Document[T]) -> T:
        """Return the stored value, or what can be rescued from its copies, or else a fresh one."""
        try:
            return self._load(document)
        except SaveError:
            self._set_problem(StorageProblem.NEWER)
            return document.fresh()

    def save(self, document: Document[T], value: T) -> None:
        texts = stored_texts(document, value)
        if self._defaults and not self.read_only:
            stored = self.names()
            texts = {n: text for n, text in self._defaults.items() if n not in stored} | texts
            self._defaults = {}
        self.write(texts)

    def changed_elsewhere(self, document: Document[Any]) -> bool:
        """Whether another tab has written the document since this one read or wrote it."""
        return not self.disconnected and self._written_elsewhere(document.name)

    def is_current(self, document: Document[Any]) -> bool:
        """Whether the document is stored in the current format, which no older release uses."""
        with suppress(SaveError):
            return Fields(parse_json(self.get(document.name) or "")).whole("version") == VERSION
        return False

    def set_aside(self, name: str, text: str) -> None:
        """Keep a copy of a damaged text for download. It is written before the text's repair."""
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
            with suppress_damage():
                value = document.load(parse_json(text))
                break
            damaged[name] = text
        if not damaged:
            return self._first_value(document) if value is None else value
        recovered = value is not None
        if document.salvage:
            value, recovered = document.salvage(_readable_copies(document.name, texts))
        elif value is None:
            value = document.fresh()
        for name, text in damaged.items():
            self.set_aside(name, text)
        self.recovered = recovered and self.recovered is not False
        self.save(document, value)
        self.changed.emit()
        return value

    def _first_value(self, document: Document[T]) -> T:
        """Return the value of a document that has never been stored."""
        implied = implied_document(document.name, self.get)
        value = document.load(implied) if implied else document.fresh()
        if document.holds_defaults:
            self._defaults |= stored_texts(document, value)
        return value
