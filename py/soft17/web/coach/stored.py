"""Fetching the figures that the build computed, and handing them to the solver."""

import json
from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from soft17.odds.search import Search
from soft17.odds.stored import install_entry
from soft17.web import boot
from soft17.web.app import App
from soft17.web.dom import js_object, root

PATIENCE = 10_000
"""Milliseconds. After that, computing is quicker than waiting."""

_waiting: list[Callable[[], object]] = []


def install(app: App) -> None:
    app.spawn(_fetch(app))


def is_ready() -> bool:
    return bool(root.hasAttribute("data-odds"))


def when_ready(then: Callable[[], object]) -> None:
    """Call `then` once the figures are in, or have failed to come and must be computed."""
    if is_ready():
        then()
    else:
        _waiting.append(then)


async def _fetch(app: App) -> None:
    text = ""
    with suppress(JsException):
        options = js_object(signal=window.AbortSignal.timeout(PATIENCE))
        response = await window.fetch(boot.asset("tables.json"), options)
        text = await response.text()
    app.background.start("stored-odds", _install_all(text))


def _install_all(text: str) -> Search[None]:
    # An error page or half a download leaves the solver to work everything out.
    with suppress(ValueError, KeyError, TypeError):
        for entry in json.loads(text)["tables"]:
            yield
            install_entry(entry)
    root.setAttribute("data-odds", "")
    while _waiting:
        yield
        _waiting.pop(0)()
