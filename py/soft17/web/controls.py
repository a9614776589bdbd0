"""Clicks, keys and form changes, turned into named actions.

A button names its action in `data-action`, an input in `data-change` and a form in `data-submit`.
`data-value` is the action's argument, and `data-key` lists the keys that press the control.
"""

from collections.abc import Callable
from typing import Any

from pyscript import document

from soft17.web.dom import Element, find, find_all, is_shown, listen

_TYPING = "textarea, select, input:not([type=radio], [type=checkbox])"
_PRESSABLE = "button, a, summary, [type=checkbox]"


class Controls:
    def __init__(
        self,
        act: Callable[[str, str], None],
        refuse: Callable[[str, str], None],
        letter_keys: Callable[[], bool],
    ) -> None:
        self._act = act
        self._refuse = refuse
        self._letter_keys = letter_keys
        listen(document, "click", self._on_click)
        listen(document, "change", self._on_change)
        listen(document, "submit", self._on_submit)
        listen(document, "keydown", self._on_key)

    def _on_click(self, event: Any) -> None:
        if control := event.target.closest("[data-action]"):
            off = control.getAttribute("aria-disabled") == "true"
            handle = self._refuse if off else self._act
            handle(control.getAttribute("data-action"), control.getAttribute("data-value") or "")

    def _on_change(self, event: Any) -> None:
        field = event.target
        if action := field.getAttribute("data-change"):
            unticked = field.type == "checkbox" and not field.checked
            self._act(action, "" if unticked else field.value)

    def _on_submit(self, event: Any) -> None:
        if action := event.target.getAttribute("data-submit"):
            event.preventDefault()
            self._act(action, event.target.getAttribute("data-value") or "")

    def _on_key(self, event: Any) -> None:
        target = event.target
        # Autofill sends a keydown with no key.
        if not getattr(event, "key", None) or event.ctrlKey or event.metaKey or event.altKey:
            return
        if target.closest(_TYPING):
            return
        key = _key_name(event)
        if key in ("enter", "space") and target.closest(_PRESSABLE):
            if event.repeat:
                event.preventDefault()
            return
        if len(key) == 1 and not self._letter_keys():
            return
        if control := _control_for(key):
            event.preventDefault()
            if not event.repeat:
                control.click()


def _key_name(event: Any) -> str:
    """By the letter typed, or by the key's place where an input method is in the way."""
    key: str = event.key.lower()
    if key == " ":
        return "space"
    if key.isascii() and key != "process" and (key.isalnum() or not event.code.startswith("Digit")):
        return key if key.isalnum() else ""
    return str(event.code.removeprefix("Key").removeprefix("Digit").lower())


def _control_for(key: str) -> Element:
    scope = find("dialog[open]")
    # Someone reading the help below cannot see what a key would do.
    if not scope and find("#felt").getBoundingClientRect().bottom > 0:
        scope = find("#game")
    if not scope or not key:
        return None
    controls = find_all(f'[data-key~="{key}"]', scope)
    # Deal is pressed even while hidden, so that a burst of its key is noticed.
    return next((c for c in controls if is_shown(c) or c.id == "deal"), None)
