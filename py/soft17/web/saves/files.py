"""Handing a file to the player."""

from pyscript import document, ffi, window

from soft17.web.dom import js_object

KEPT_MILLISECONDS = 60_000
"""Safari asks before it downloads, and the file must still be there when the player answers."""


def download(name: str, data: bytes, media_type: str) -> None:
    blob = window.Blob.new(ffi.to_js([data]), js_object(type=media_type))
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(blob)
    link.download = name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, KEPT_MILLISECONDS, link.href)
