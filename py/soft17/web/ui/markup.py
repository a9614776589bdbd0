"""Builds HTML, and escapes all text that goes into it."""

from collections.abc import Iterable
from typing import TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID = ("input", "br", "hr", "img")


class Html(str):
    """Markup that is already safe. `el` and `join` escape every other string."""


Content: TypeAlias = str | int | Iterable["Content"] | None


def el(tag: str, *content: Content, **attributes: str | float | None) -> Html:
    """Build an element.

    `cls` sets its class, `data_x` sets `data-x`, and None or False omits an attribute.
    """
    opening = [tag]
    for name, value in attributes.items():
        name = "class" if name == "cls" else name.rstrip("_").replace("_", "-")
        if value is True:
            opening.append(name)
        elif value is not None and value is not False:
            opening.append(f'{name}="{str(value).translate(_ESCAPES)}"')
    start = f"<{' '.join(opening)}>"
    return Html(start if tag in _VOID else f"{start}{join(content)}</{tag}>")


def join(content: Content) -> Html:
    if content is None:
        return Html()
    if isinstance(content, Html):
        return content
    if isinstance(content, str | int):
        return Html(str(content).translate(_ESCAPES))
    return Html("".join([join(part) for part in content]))


def plain_button(
    label: Content, action: str, value: str | int | None = None, **attributes: str | float | None
) -> Html:
    return el("button", label, type="button", data_action=action, data_value=value, **attributes)


def icon(name: str) -> Html:
    """Return a Lucide icon. The build searches for these calls, so pass `name` as a literal."""
    return Html(f'<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>')
