"""Detects how this browser can install the game, and shows its install prompt."""

from collections.abc import Callable
from typing import Any

from soft17.web.platform.browser import window
from soft17.web.platform.dom import listen
from soft17.web.platform.web_view import in_web_view


class Installer:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        # The loader saves a `beforeinstallprompt` event that fired before Python started.
        self._prompt: Any = getattr(window.soft17, "installPrompt", None)
        listen(window, "beforeinstallprompt", self._set_prompt)
        listen(window, "appinstalled", lambda _event: self._set_prompt(None))

    @property
    def way(self) -> str | None:
        """The name of the action that starts installing in this browser, or None."""
        if in_web_view():
            return "leave-steps"
        # Only Apple's browsers have `standalone`. It is true in the installed game.
        navigator = window.navigator
        iphone = getattr(navigator, "standalone", None) is False and navigator.maxTouchPoints > 0
        return "install" if self._prompt else "install-steps" if iphone else None

    def ask(self) -> None:
        """Show the install prompt. Browsers allow this once, and only during a user gesture."""
        self._prompt.prompt().add_done_callback(lambda shown: shown.exception())
        self._set_prompt(None)

    def _set_prompt(self, prompt: Any) -> None:
        self._prompt = prompt
        self._on_change()


def installed_on_ios() -> bool:
    """Whether the game runs from an iPhone's or iPad's Home Screen, where downloads may fail."""
    navigator = window.navigator
    return getattr(navigator, "standalone", None) is True and navigator.maxTouchPoints > 0


def clears_idle_saves() -> bool:
    """Whether this browser erases a site's storage after seven days of use without a visit.

    WebKit does so unless the site is installed. That means Safari, and every browser on iOS.
    """
    standalone = getattr(window.navigator, "standalone", None)
    return not standalone and (standalone is False or "Apple" in window.navigator.vendor)
