"""The buttons, rows and choices of which screens are made. Their styles are in late/sheet.css."""

from collections.abc import Mapping

from soft17.web.markup import Content, Html, el
from soft17.web.words import icon


def button(
    label: Content,
    action: str,
    value: str | int | None = None,
    *,
    kind: str = "",
    off: bool = False,
    **attributes: str | float | None,
) -> Html:
    """`kind` is "primary", "danger" or nothing."""
    return _pressable(f"button {kind}".strip(), label, action, value, off, attributes)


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
    """A line of a list that leads somewhere."""
    content = (picture, _caption(label, detail), icon("chevron-right"))
    return _pressable("row", content, action, value, off, {})


def switch(label: str, detail: str | None, action: str, on: bool, *, off: bool = False) -> Html:
    """A line of a list with a switch. Its action gets "on" or ""."""
    box = el(
        "input",
        type="checkbox",
        role="switch",
        cls="switch",
        data_change=action,
        checked=on,
        disabled=off,
    )
    return el("label", _caption(label, detail), box, cls="row")


def choice(
    legend: str, action: str, labels: Mapping[str, str], chosen: str, detail: str | None = None
) -> Html:
    """One of a few values, side by side. Its action gets the value."""
    segments = (
        el(
            "label",
            el(
                "input", type="radio", name=action, value=v, data_change=action, checked=v == chosen
            ),
            label,
        )
        for v, label in labels.items()
    )
    content = (el("legend", legend), el("div", segments, cls="segments"))
    return el("fieldset", content, aside(detail) if detail else None, cls="choice")


def part(heading: str, *content: Content) -> Html:
    return el("div", el("h3", heading), content, cls="part")


def aside(text: Content) -> Html:
    return el("p", text, cls="aside")


def empty(picture: Html, text: str, way_on: Content = None) -> Html:
    """What a screen shows before there is anything to show."""
    return el("div", picture, el("p", text), way_on, cls="empty")


def _caption(label: str, detail: str | None) -> Html:
    return el("span", label, (" ", el("small", detail, cls="aside")) if detail else None)


def _pressable(
    cls: str,
    content: Content,
    action: str,
    value: str | int | None,
    off: bool,
    attributes: Mapping[str, str | float | None],
) -> Html:
    return el(
        "button",
        content,
        type="button",
        cls=cls,
        data_action=action,
        data_value=value,
        aria_disabled="true" if off else None,
        **attributes,
    )
