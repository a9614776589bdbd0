"""The clipboard, file downloads and the share sheet. Safari allows each only in a user gesture."""

from collections.abc import Callable
from typing import Any

from soft17.web.platform.browser import JsException, document, ffi, window
from soft17.web.platform.dom import js_object
from soft17.web.platform.timers import spawn

BLOB_URL_MILLISECONDS = 60_000
"""How long a download's URL stays valid. Safari asks first, and the player may answer late."""


def write_clipboard(text: str, done: Callable[[], object], refused: Callable[[], object]) -> None:
    if clipboard := getattr(window.navigator, "clipboard", None):
        spawn(_await_outcome(clipboard.writeText(text), done, refused))
    else:
        refused()


def can_share() -> bool:
    return hasattr(window.navigator, "share")


def share_text(text: str, refused: Callable[[], object]) -> None:
    spawn(_await_outcome(window.navigator.share(js_object(text=text)), lambda: None, refused))


class File:
    def __init__(self, name: str, data: bytes, media_type: str) -> None:
        self.name = name
        self._file = window.File.new(ffi.to_js([data]), name, js_object(type=media_type))
        self._shared = js_object(files=[self._file])

    def download(self) -> None:
        link = document.createElement("a")
        link.href = window.URL.createObjectURL(self._file)
        link.download = self.name
        # Firefox on iOS starts the download from a click listener on the document.
        document.body.append(link)
        link.click()
        link.remove()
        window.setTimeout(window.URL.revokeObjectURL, BLOB_URL_MILLISECONDS, link.href)

    @property
    def shareable(self) -> bool:
        return hasattr(window.navigator, "canShare") and window.navigator.canShare(self._shared)

    def share(self, refused: Callable[[], object]) -> None:
        spawn(_await_outcome(window.navigator.share(self._shared), lambda: None, refused))


async def read_start(file: Any, most: int) -> bytes:
    """Read at most `most` bytes of a file that the player chose. Raise OSError on failure."""
    try:
        return bytes((await file.slice(0, most).arrayBuffer()).to_bytes())
    except JsException as error:
        raise OSError(str(error)) from None


async def _await_outcome(
    asked: Any, done: Callable[[], object], refused: Callable[[], object]
) -> None:
    try:
        await asked
    except JsException as error:
        # AbortError means that the player closed the share sheet.
        if error.name != "AbortError":
            refused()
    else:
        done()
