"""The two buttons that end a question."""

from soft17.web.dom import enable, find
from soft17.web.markup import Html
from soft17.web.pacing import Timer
from soft17.web.screens.widgets import button, buttons
from soft17.web.words import t

PAUSE_MILLISECONDS = 500


def confirmation(label: str, action: str, value: str | None = None, *, kind: str) -> Html:
    """Draw it at once. The press that asked must not also answer, by a double tap or Enter."""
    _pause.start(PAUSE_MILLISECONDS)
    cancel = button(t("saves.cancel"), "saves", data_focus=True)
    return buttons(cancel, button(label, action, value, kind=kind, off=True, id="confirm-save"))


def _allow() -> None:
    if confirm := find("#confirm-save"):
        enable(confirm, True)


_pause = Timer(_allow)
