"""Wraps localStorage, and raises OSError whenever the browser refuses an operation."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from soft17.web.platform.browser import JsException, window


@contextmanager
def _local() -> Iterator[Any]:
    try:
        # If storage is blocked, even reading the property throws. Some web views leave it null.
        yield window.localStorage
    except (JsException, AttributeError) as error:
        raise OSError(str(error)) from None


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _local() as local:
            text = local.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _local() as local:
            local.setItem(key, text)

    def remove(self, key: str) -> None:
        with _local() as local:
            local.removeItem(key)

    def keys(self) -> list[str]:
        with _local() as local:
            return list(window.Object.keys(local))
