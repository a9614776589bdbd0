"""Builds HTML, and escapes all text that goes into it."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

_VOID = ("input", "br", "hr", "img")


class Html(str):
    """Markup that is already safe. `el` and `join` escape every other string."""


Content: TypeAlias = str | int | Iterable["Content"] | None


def el(tag: str, *content: Content, **attributes: str | float | None) -> Html:
    """Build an element.

    `cls` sets its class, `data_x` sets `data-x`, and None or False omits an attribute.
    """
    start = tag
    for name, value in attributes.items():
        if value is True:
            start += _attribute(name)
        elif value is not None and value is not False:
            start += f'{_attribute(name)}="{_escaped(str(value))}"'
    return Html(f"<{start}>" if tag in _VOID else f"<{start}>{_joined(content)}</{tag}>")


def join(content: Content) -> Html:
    return Html(_joined((content,)))


def _joined(parts: Iterable[Content]) -> str:
    texts: list[str] = []
    for part in parts:
        if isinstance(part, Html):
            texts.append(part)
        elif isinstance(part, (str, int)):
            texts.append(_escaped(str(part)))
        elif part is not None:
            texts.append(_joined(part))
    return "".join(texts)


def _escaped(text: str) -> str:
    # This is several times quicker than `str.translate`, and `html` would be a download.
    text = text.replace("&", "&amp;").replace('"', "&quot;")
    return text.replace("<", "&lt;").replace(">", "&gt;")


@cache
def _attribute(argument: str) -> str:
    return " class" if argument == "cls" else " " + argument.rstrip("_").replace("_", "-")


def plain_button(
    label: Content, action: str, value: str | int | None = None, **attributes: str | float | None
) -> Html:
    return el("button", label, type="button", data_action=action, data_value=value, **attributes)


def icon(name: str) -> Html:
    """Return a Lucide icon. The build searches for these calls, so pass `name` as a literal."""
    return Html(f'<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>')
