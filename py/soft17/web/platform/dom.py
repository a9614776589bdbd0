"""Small helpers over the DOM."""

from collections.abc import Callable
from typing import Any, cast

from soft17.web.platform.browser import document, ffi, window
from soft17.web.platform.elements import Element


def root() -> Element:
    return cast(Element, document.documentElement)


def first(selector: str, within: Element | None = None) -> Element | None:
    parent: Any = within or document
    return parent.querySelector(selector) or None


def find(selector: str, within: Element | None = None) -> Element:
    """Return the first matching element, or raise LookupError."""
    if element := first(selector, within):
        return element
    raise LookupError(f"the page has no {selector}")


def find_all(selector: str, within: Element | None = None) -> list[Element]:
    parent: Any = within or document
    return list(parent.querySelectorAll(selector))


def element_at(x: float, y: float) -> Element:
    return document.elementFromPoint(x, y) or root()


def listen(
    target: Any, event: str, handler: Callable[[Any], object], *, capture: bool = False
) -> None:
    """Add a permanent event listener. Its proxy is never freed, so add each listener once."""
    target.addEventListener(event, ffi.create_proxy(handler), capture)


def morph(element: Element, markup: str, *, whole: bool = False) -> None:
    """Patch an element's content, or the `whole` element, to match `markup` (page/morph.js)."""
    window.soft17.morph(element, str(markup), "outerHTML" if whole else "innerHTML")


def set_attribute(element: Element, name: str, value: str | None) -> None:
    """Set an attribute, or remove it for None. Skip an unchanged value, to avoid a restyle."""
    if value is None:
        element.removeAttribute(name)
    elif element.getAttribute(name) != value:
        element.setAttribute(name, value)


def set_text(element: Element, text: str) -> None:
    """Set an element's text. Skip an unchanged text, to avoid a layout."""
    if element.textContent != text:
        element.textContent = text


def enable(button: Element, on: bool) -> None:
    """Enable or disable a button by aria-disabled, since `disabled` drops the keyboard focus."""
    button.setAttribute("aria-disabled", "false" if on else "true")


def is_shown(element: Element) -> bool:
    return len(element.getClientRects()) > 0


def focused() -> Element:
    return cast(Element, document.activeElement)


def has_focus() -> bool:
    """Return False if the focused control has been removed or hidden."""
    return focused() != document.body and is_shown(focused())


def focus(element: Element) -> None:
    """Focus without scrolling. Android ignores `preventScroll`, so restore the scroll positions."""
    places, box = [], element.parentElement
    while box:
        places.append((box, box.scrollTop))
        box = box.parentElement
    element.focus(js_object(preventScroll=True))
    for box, top in places:
        if box.scrollTop != top:
            box.scrollTop = top


def reveal(element: Element) -> None:
    element.scrollIntoView(js_object(block="nearest"))


def table_in_view() -> bool:
    """Return False once the player has scrolled down to the help. page/loader.js does the same."""
    return bool(find("#game").getBoundingClientRect().bottom > window.innerHeight * 0.85)


def scroll_to_top() -> None:
    window.scrollTo(0, 0)


def media(query: str, changed: Callable[[], object] | None = None) -> Callable[[], bool]:
    """Return a function that tells whether a media query matches now."""
    watched = window.matchMedia(query)
    if changed:
        listen(watched, "change", lambda _event: changed())
    return lambda: bool(watched.matches)


def animate(element: Element, keyframes: dict[str, object], **timing: object) -> None:
    element.animate(js_object(**keyframes), js_object(**timing))


def preload_card_face(card: str) -> None:
    """Make the browser parse a card's image now, by using it in a temporary element."""
    root().insertAdjacentHTML("beforeend", f'<i data-card="{card}"></i>')
    window.getComputedStyle(probe := root().lastElementChild).getPropertyValue("background-image")
    probe.remove()


def print_page() -> None:
    window.print()


def js_object(**fields: object) -> Any:
    return ffi.to_js(fields)
