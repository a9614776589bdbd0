"""The dialog that shows screens. They form a stack, and only the top one is drawn."""

import json
from collections.abc import Callable
from functools import partial

from soft17.signal import Signal
from soft17.web.platform.address import Address
from soft17.web.platform.dom import (
    enable,
    find,
    find_all,
    first,
    focus,
    focused,
    has_focus,
    listen,
    media,
    morph,
    reveal,
    root,
    set_text,
)
from soft17.web.platform.elements import DomEvent, Element
from soft17.web.platform.timers import Timer
from soft17.web.shell.controls import Controls
from soft17.web.shell.parts import Actions, Part, Parts
from soft17.web.shell.registry import ScreenRegistry
from soft17.web.shell.screen import Screen
from soft17.web.table.pacing import FRAME
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import Content, Html, join
from soft17.web.ui.guard import QUIET, Guard

_IDENTITY = ("id", "data-action", "data-change", "data-value", "name")
ROOM_BESIDE = "(min-width: 1000px) and (min-height: 561px)"


class Sheet(Part):
    parts: Parts
    controls: Controls
    table: TableState
    signals: TableSignals
    registry: ScreenRegistry
    address: Address

    def start(self) -> None:
        self.screens: list[Screen] = []
        self.changed: Signal[[]] = Signal()
        """Another screen is on top, or the sheet has closed."""
        self._voice = find("#sheet-voice")
        self._dialog = find("#sheet")
        self._title = find("#sheet-title")
        self._body = find("#sheet-body")
        self._drawn = Html()
        self._left_at: dict[str, tuple[float, list[str]]] = {}
        """For each covered screen, how far it was scrolled and which control had the focus."""
        self._guard = Guard(self._update_answers)
        self._timer = Timer(self._on_timer)
        self._wide = media(ROOM_BESIDE, self._position)
        listen(self._dialog, "close", self._on_close)
        listen(self._dialog, "cancel", self._on_cancel)
        listen(self._dialog, "click", self._on_click)
        listen(self._dialog, "pointerdown", self._on_touch)
        listen(root(), "keydown", self._on_key)
        self._staying = False
        self.signals.seated.connect(lambda: None if self._staying else self.close())
        self.registry.added.connect(self._add_action)
        # The redraw waits two frames, so that it does not delay the table's buttons.
        follow = Timer(self._redraw_top)
        self.signals.offered.connect(lambda: follow.start(2 * FRAME) if self.screens else None)

    def actions(self) -> Actions:
        return {"close-sheet": lambda _: self.close(), "back": lambda _: self.back()}

    def open(self, name: str, value: str = "") -> None:
        """Show a screen by its name, once its feature has loaded."""
        self.registry.when_loaded([name], lambda: self.show(self.registry.kinds[name](value)))

    def show(self, screen: Screen, keep: int | None = None) -> None:
        """Push a screen on the first `keep`. By default it replaces one of the same name."""
        self.registry.stop_waiting()
        names = [other.name for other in self.screens]
        if self.screens:
            self._left_at[names[-1]] = self._body.scrollTop, _identity(focused())
        self._close_above([*names, screen.name].index(screen.name) if keep is None else keep)
        self._open(screen)
        self._draw_top()

    def back(self) -> None:
        self.replace_top(len(self.screens) - 1, [])

    def close(self) -> None:
        self.replace_top(0, [])

    def stay_open_for(self, reseat: Callable[[], object]) -> None:
        """Run something that redraws the table, which would otherwise close the sheet."""
        self._staying = True
        try:
            reseat()
        finally:
            self._staying = False

    def replace_top(self, keep: int, more: list[Screen]) -> None:
        """Keep the first `keep` screens, close the rest, and open `more` on top."""
        self.registry.stop_waiting()
        if keep == len(self.screens) and not more:
            return
        self._close_above(keep)
        for screen in more:
            self._open(screen)
        if self.screens:
            self._draw_top()
        else:
            self.controls.screen_actions = {}
            self._dialog.close()
            root().removeAttribute("data-beside")
            root().removeAttribute("data-over")
            self.sync_address()
            self.changed.emit()

    def redraw(self, screen: Screen) -> None:
        """Redraw the top screen. Only what differs is changed, so the focus is kept."""
        if not self.is_on_top(screen):
            return
        active = focused()
        inside, before = self._body.contains(active), _identity(active)
        set_text(self._title, screen.title())
        if (markup := join(screen.draw())) != self._drawn:
            morph(self._body, markup)
            self._drawn = markup
            self._reveal()
        self._update_answers()
        self.sync_address()
        if inside and (focused() != active or _identity(active) != before):
            self._focus(before)

    def patch(self, screen: Screen, name: str, markup: Html) -> None:
        """Redraw only the element with this id. It must hold no control."""
        if self.is_on_top(screen):
            morph(find(f"#{name}"), markup, whole=True)
            self._drawn = Html()

    def is_on_top(self, screen: Screen) -> bool:
        return self.screens[-1:] == [screen]

    def say(self, words: Content) -> None:
        """Tell screen readers, from whom the open sheet hides the table's announcer."""
        self._voice.innerHTML = join(words)

    def stay_in_history(self) -> None:
        """Call this before starting a round at the table, so that Back returns to the screens."""
        self.sync_address()
        self.address.leave_screens()

    def hold_answers(self, pause: int = QUIET) -> None:
        """Disable the `data-answer` controls until `pause` milliseconds pass with no press."""
        self._guard.hold(pause)

    def after(self, milliseconds: float, then: Callable[[], object]) -> None:
        """Call `then` after a delay, and redraw. Another call or screen cancels it."""
        self._then = then
        self._timer.start(milliseconds)

    def sync_address(self) -> None:
        """Put the open screens in the address and the browser's history."""
        self.address.show(
            [
                (
                    screen.name,
                    json.dumps(screen.query) if screen.parameters else screen.value,
                    {"screen": screen.name} | screen.query if screen.place else {},
                )
                for screen in self.screens
            ]
        )

    def _add_action(self, name: str) -> None:
        """Make a button whose action is a screen's name open that screen."""
        self.parts.actions[name] = partial(self.open, name)

    def _redraw_top(self) -> None:
        if self.screens:
            self.redraw(self.screens[-1])

    def _close_above(self, keep: int) -> None:
        self._timer.cancel()
        self._voice.textContent = ""
        while len(self.screens) > keep:
            self._left_at.pop(self.screens[-1].name, None)
            self.screens.pop().close()

    def _open(self, screen: Screen) -> None:
        if instead := self.table.mode.redirect(screen.name, screen.place):
            screen = self.registry.kinds[instead]()
        self.parts.inject(screen)
        screen.sheet = self
        screen.open()
        self.screens.append(screen)

    def _draw_top(self) -> None:
        screen = self.screens[-1]
        scrolled, wanted = self._left_at.pop(screen.name, (0, []))
        self.controls.screen_actions = {
            name: partial(self._act, screen, action) for name, action in screen.actions().items()
        }
        self._dialog.setAttribute("data-screen", screen.name)
        self._title.textContent = screen.title()
        find("#sheet-back").hidden = len(self.screens) == 1
        self._body.innerHTML = self._drawn = join(screen.draw())
        self.hold_answers(screen.pause)
        self._position()
        self._body.scrollTop = scrolled
        self._focus(wanted)
        self._revealed = ""
        self._reveal()
        self.sync_address()
        self.changed.emit()

    def _position(self) -> None:
        """Open the dialog beside the felt if there is room, and otherwise over it."""
        if not self.screens:
            return
        beside = self._wide() and not self.screens[-1].modal
        if not self._dialog.open or beside != root().hasAttribute("data-beside"):
            self._dialog.close()
            root().toggleAttribute("data-beside", beside)
            root().toggleAttribute("data-over", not beside)
            (self._dialog.show if beside else self._dialog.showModal)()

    def _reveal(self) -> None:
        """Scroll to `data-reveal` once for each value, so that the player can scroll away."""
        target = first("[data-reveal]", self._body)
        if target and (name := f"={target.getAttribute('data-reveal')}") != self._revealed:
            self._revealed = name
            reveal(target)

    def _act(self, screen: Screen, action: Callable[[str], object], value: str) -> None:
        action(value)
        # The press may have ticked a box without changing the markup, so force a full patch.
        self._drawn = Html()
        self.redraw(screen)

    def _on_timer(self) -> None:
        self._act(self.screens[-1], lambda _: self._then(), "")

    def _focus(self, wanted: list[str]) -> None:
        controls = find_all("[data-action], [id]", self._body) if any(wanted) else []
        same = next((control for control in controls if _identity(control) == wanted), None)
        focus(same or first("[data-focus]", self._body) or self._title)

    def _update_answers(self) -> None:
        for control in find_all("[data-answer]", self._body):
            enable(control, not self._guard.holding)

    def _on_key(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Escape" and self.screens and not first(".failure[open]"):
            event.preventDefault()
            self.close()

    def _on_cancel(self, event: DomEvent) -> None:
        """Handle Android's Back, which some browsers send to the dialog despite `closedby`."""
        if event.target == self._dialog:
            event.preventDefault()
            self.back()

    def _on_touch(self, event: DomEvent) -> None:
        """Preload a button's screen, since a tap lasts about as long as the download."""
        if control := event.target.closest("[data-action]"):
            self.registry.preload(control.getAttribute("data-action") or "")

    def _on_click(self, event: DomEvent) -> None:
        self._guard.prolong()
        # A click whose target is the dialog itself landed on the backdrop.
        if event.target == self._dialog and not root().hasAttribute("data-beside"):
            self.close()

    def _on_close(self, _event: DomEvent) -> None:
        if self._dialog.open:
            return
        self.close()
        self._body.textContent = ""
        self._dialog.removeAttribute("data-screen")
        if not has_focus():
            focus(find("#table-switch"))


def _identity(element: Element) -> list[str]:
    """Return the attributes by which a control is found again after a redraw."""
    return [element.getAttribute(name) or "" for name in _IDENTITY]
