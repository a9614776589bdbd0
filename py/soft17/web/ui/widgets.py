"""The buttons, rows and fields that screens share. css/screens/sheet.css styles them."""

import json
from collections.abc import Mapping
from functools import partial

from soft17.web.ui.markup import Content, Html, el, icon, plain_button

# These size a text area for the narrowest phone, in browsers that cannot fit it to its text.
_LETTERS_A_LINE = 16
_MOST_LINES = 6


def button(
    label: Content,
    action: str,
    value: str | int | None = None,
    *,
    kind: str = "",
    off: bool = False,
    **attributes: str | float | None,
) -> Html:
    """Return a button. `kind` is "primary", "danger" or "", and `off` disables it."""
    state = {"cls": f"button {kind}".strip(), "aria_disabled": "true" if off else None}
    return plain_button(label, action, value, **state, **attributes)


def screen_value(**query: str) -> str:
    """Encode query parameters as the value of a button that opens a screen."""
    return json.dumps(query)


def buttons(*content: Content) -> Html:
    return el("div", content, cls="buttons")


def rows(*content: Content) -> Html:
    return el("div", content, cls="rows")


def row(
    picture: Content,
    label: str,
    detail: str | None,
    action: str,
    value: str | int | None = None,
    *,
    off: bool = False,
) -> Html:
    """Return a list row that works as a button, with a chevron at its end."""
    content = (picture, caption(label, detail), icon("chevron-right"))
    return plain_button(content, action, value, cls="row", aria_disabled="true" if off else None)


def switch(
    label: str,
    detail: str | None,
    action: str,
    on: bool,
    *,
    off: bool = False,
    note: Content = None,
) -> Html:
    """Return a list row with a switch. Its action receives "on" or ""."""
    noted = f"{action}-note" if note else None
    state = {"checked": on, "disabled": off, "aria_describedby": noted}
    box = el("input", type="checkbox", role="switch", cls="switch", data_change=action, **state)
    return el("label", caption(label, detail), _note(note, noted), box, cls="row")


def choice(
    legend: str,
    action: str,
    labels: Mapping[str, str],
    chosen: str,
    detail: str | None = None,
    notes: Mapping[str, Content] | None = None,
) -> Html:
    """Return a segmented control of radio buttons. Its action receives the chosen value."""
    radio = partial(el, "input", type="radio", name=action, data_change=action)

    def segment(value: str) -> Html:
        note = notes[value] if notes else None
        noted = f"{action}-{value}-note" if note else None
        box = radio(value=value, checked=value == chosen, aria_describedby=noted)
        return el("label", box, labels[value], _note(note, noted))

    content = (el("legend", legend), el("div", map(segment, labels), cls="segments"))
    return el("fieldset", content, aside(detail) if detail else None, cls="choice")


def _note(note: Content, name: str | None) -> Html | None:
    """Return a control's note. It is aria-hidden to keep it out of the control's name."""
    return el("small", note, id=name, cls="note", aria_hidden="true") if name else None


def part(heading: str, *content: Content) -> Html:
    return el("div", el("h3", heading), content, cls="part")


def folded(summary: Content, *content: Content, **attributes: str | bool | None) -> Html:
    """Return a collapsed `<details>` section, for content that most players can skip."""
    inner = el("div", content, cls="part")
    return el("details", el("summary", summary), inner, cls="folded", **attributes)


def aside(text: Content) -> Html:
    return el("p", text, cls="aside")


def working(label: str, share: float | None = None) -> Html:
    return el("label", label, el("progress", max=1, value=share), cls="working")


def empty(picture: Html, text: str, next_action: Content = None) -> Html:
    """Return a screen's empty state: an icon, a sentence and an optional button."""
    return el("div", picture, el("p", text), next_action, cls="empty")


def drop_down(label: str, action: str, labels: dict[str, str], chosen: str) -> Html:
    """Return a list row with a `<select>`, for more values than `choice` can fit."""
    items = (el("option", text, value=v, selected=v == chosen) for v, text in labels.items())
    return el("label", el("span", label), el("select", items, data_change=action), cls="row")


def text_line(name: str, text: str, fault: str | None, **attributes: str | int | None) -> Html:
    """Return a one-line text input. `fault` is the id of its error message, if it has one."""
    return el("input", type="text", cls="field", value=text, **_field(name, fault) | attributes)


def rules_line(name: str, text: str, fault: str | None, **attributes: str | int | None) -> Html:
    """Return a text input for rules in shorthand. It wraps, so that every word stays visible."""
    lines = min(1 + len(text) // _LETTERS_A_LINE, _MOST_LINES)
    hints = {"placeholder": "6D H17 DAS LS", "autocapitalize": "characters"}
    chosen = _field(name, fault) | hints | attributes
    return el("textarea", text, cls="field wraps", rows=lines, **chosen)


def _field(name: str, fault: str | None) -> dict[str, str | int | None]:
    return {
        "id": name,
        "data_change": name,
        "aria_describedby": fault,
        "aria_invalid": fault and "true",
        "enterkeyhint": "done",
        "autocomplete": "off",
        "autocorrect": "off",
        "spellcheck": "false",
    }


def text_box(name: str, text: str = "", **attributes: str | bool) -> Html:
    return el("textarea", text, id=name, cls="field", rows=4, data_focus=True, **attributes)


def stepper_button(picture: Html, label: str, action: str, by: int, *, off: bool) -> Html:
    """Return a previous or next button. The left or right arrow key also presses it."""
    press = "arrowleft" if by < 0 else "arrowright"
    name = "step-back" if by < 0 else "step-on"
    return button(picture, action, by, off=off, id=name, aria_label=label, data_key=press)


def caption(label: str, detail: str | None) -> Html:
    return el("span", label, (" ", el("small", detail, cls="aside")) if detail else None)
