"""Python's side of page/loader.js: it reads the build's settings, and finishes start-up."""

import asyncio
import gc
import json
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from soft17.web.platform.browser import JsException, window
from soft17.web.platform.dom import find, js_object, root
from soft17.web.platform.timers import spawn

FETCH_TIMEOUT = 10_000
"""Milliseconds. After that, computing the odds is quicker than waiting for them."""


def language() -> str:
    return root().getAttribute("lang") or ""


def site() -> str:
    """Return the site's root URL, which ends in a slash."""
    return str(window.soft17.root)


@cache
def assets() -> dict[str, str]:
    """Return the URL of each built file, keyed by a name such as "sounds/deal.mp3"."""
    paths = json.loads(window.JSON.stringify(window.soft17.config.assets))
    return {name: site() + path for name, path in paths.items()}


def first_texts() -> dict[str, str]:
    return dict(_unpack(window.soft17.texts)["texts"])


def ready() -> bool:
    """Mark the table as playable. Return True if Deal was pressed while the page was loading."""
    html = root()
    waiting = html.hasAttribute("data-waiting")
    html.removeAttribute("data-waiting")
    html.toggleAttribute("data-ready", not html.hasAttribute("data-failed"))
    window.performance.mark("soft17:ready")
    resume_collector()
    return waiting


def pause_collector() -> None:
    """Imports make almost no garbage, so collecting during them is wasted time."""
    gc.disable()


def resume_collector() -> None:
    """Objects made at start-up are never freed, so the garbage collector can skip them."""
    gc.freeze()
    gc.enable()


class Download(NamedTuple):
    modules: list[str]
    """The modules that can now be imported, each listed after those that it imports."""
    texts: dict[str, str]
    screens: dict[str, list[dict[str, str]]]
    """How each feature's screens are listed. This and the next come in the first download only."""
    on_demand: list[str]
    """The features that have a download of their own."""


async def download(feature: str) -> Download:
    """Download a feature's code, texts and style. On failure raise OSError; a retry is safe."""
    try:
        files = await window.soft17.feature(feature)
    except JsException as error:
        raise OSError(f"{feature} did not download: {error}") from error
    return _add(*files)


def downloaded(feature: str) -> Download | None:
    """Return a feature that the loader has already fetched for the screen in the address."""
    files = window.soft17.atHand.get(feature)
    return _add(*files) if files else None


def _add(pack: Any, text: str, *_loaded: object) -> Download:
    found, modules = _unpack(text), sys.modules["sitecustomize"].add(pack.to_bytes())
    return Download(modules, found["texts"], found.get("screens", {}), found.get("on_demand", []))


def fetch_odds(name: str, then: Callable[[str], object]) -> None:
    """Call `then` with the text of a built file, or with "" if the fetch fails or times out.

    It is called at once if the loader has already fetched the file for the screen in the address.
    """

    async def fetch() -> None:
        try:
            options = js_object(signal=window.AbortSignal.timeout(FETCH_TIMEOUT))
            text = await (await window.fetch(assets()[name], options)).text()
        except JsException:
            text = ""
        then(text)

    if text := window.soft17.atHand.get(name):
        then(text)
    else:
        spawn(fetch())


async def superseded() -> bool:
    """Return True if the server has another release, so this one's files may be gone."""
    try:
        page = await window.fetch(window.location.pathname, js_object(cache="reload"))
        text = await page.text()
    except JsException:
        return False
    return "data-release=" in text and root().getAttribute("data-release") not in text


def run(module: str) -> None:
    """Call a module's start(), and report any error that nothing catches, then or later."""
    asyncio.get_event_loop().set_exception_handler(_report)
    try:
        start = import_module(module).start
        window.performance.mark("soft17:imported")
        start()
    except Exception:
        window.soft17.fail("crash", traceback.format_exc())


def _report(_loop: object, context: dict[str, Any]) -> None:
    error, future = context.get("exception"), context.get("future")
    if isinstance(error, JsException) and future and not isinstance(future, asyncio.Task):
        # The browser rejected a promise that nothing awaits, such as one to play sound.
        window.console.warn(str(error))
        return
    detail = "".join(traceback.format_exception(error)) if error else context["message"]
    window.soft17.fail("crash", detail)


def _unpack(text: str) -> dict[str, Any]:
    """Parse a texts file, and add its icons to the page for `markup.icon` to use."""
    found: dict[str, Any] = json.loads(text)
    find("#icons").insertAdjacentHTML("beforeend", found["icons"])
    return found
