"""Turns clicks, keys and form changes into named actions.

A button names its action in `data-action`, an input in `data-change` and a form in `data-submit`.
`data-value` is the action's argument, and `data-key` lists the keys that press the control.
A press on a disabled button runs the action `NAME-off`, if one exists.
"""

from collections.abc import Callable

from soft17.profile.profile import Profile
from soft17.web.platform.address import Address
from soft17.web.platform.dom import (
    find,
    find_all,
    first,
    focused,
    is_shown,
    listen,
    root,
    scroll_to_top,
    table_in_view,
)
from soft17.web.platform.elements import DomEvent, Element
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part, Parts
from soft17.web.shell.tabs import Tabs
from soft17.web.table.buttons import TableButtons
from soft17.web.ui.double_taps import DoubleTaps

_TYPING = "textarea, select, input:not([type=radio], [type=checkbox])"
_TEXT_FIELD = ":is(textarea, [type=text])[data-change]"
_PRESSABLE = "button, a, summary, [type=checkbox]"


class Controls(Part):
    parts: Parts
    profile: Profile
    buttons: TableButtons
    tabs: Tabs
    notices: Notices
    address: Address

    def start(self) -> None:
        self.screen_actions: Actions = {}
        self.on_unhandled: Callable[[str, str], None] | None = None
        """Receives the actions that have no handler yet, while the features are loading."""
        self.before_press: Callable[[], None] | None = None
        """Finishes start-up, while the screen in the address is open ahead of it."""
        self._presses = 0
        listen(root(), "click", DoubleTaps().drop_second, capture=True)
        listen(root(), "click", self._on_click)
        listen(root(), "change", self._on_change)
        listen(root(), "submit", self._on_submit)
        listen(root(), "keydown", self._on_key)

    def actions(self) -> Actions:
        return {"dismiss": self.notices.hide, "reload": lambda _: self.address.reload()}

    def act(self, action: str, value: str) -> None:
        """Run an action's handler. The open screen's handlers come before those of parts."""
        if action != "take-over" and not self.tabs.may_press():
            return
        self._presses += 1
        if self.before_press:
            pressed_in = self.screen_actions
            self.before_press()
            if self.screen_actions is not pressed_in:
                return
        if handle := self.screen_actions.get(action) or self.parts.actions.get(action):
            before = focused()
            handle(value)
            # If the handler moved the focus to Deal, a second Enter must not deal by accident.
            if before != focused() == find("#deal"):
                self.buttons.hold()
        elif self.on_unhandled:
            self.on_unhandled(action, value)
        else:
            raise LookupError(f"nothing handles the action {action!r}")

    def replay_later(self, action: str, value: str = "") -> Callable[[], None]:
        """Return a callback that replays this action, unless the player has moved on by then."""
        presses = self._presses

        def replay() -> None:
            if presses == self._presses and table_in_view():
                self.act(action, value)

        return replay

    def _on_click(self, event: DomEvent) -> None:
        if control := event.target.closest("[data-action]"):
            at_table = control.closest("#controls, #spots")
            action, value = (control.getAttribute(n) or "" for n in ("data-action", "data-value"))
            _finish_typing(control)
            if control.getAttribute("aria-disabled") != "true":
                self.act(action, value)
            elif explain := self.parts.actions.get(f"{action}-off"):
                explain(value)
            # `table_in_view` forces a layout, so it runs after the handler has changed the page.
            if at_table and not table_in_view():
                scroll_to_top()

    def _on_change(self, event: DomEvent) -> None:
        field = event.target
        if action := field.getAttribute("data-change"):
            unticked = field.matches("[type=checkbox]") and not field.checked
            value = "" if unticked else field.value
            _finish_typing(field)
            # A field also reports its text when its screen has just closed under it.
            if action in self.screen_actions or not field.matches(_TEXT_FIELD):
                self.act(action, value)

    def _on_submit(self, event: DomEvent) -> None:
        if action := event.target.getAttribute("data-submit"):
            event.preventDefault()
            _finish_typing(event.target)
            self.act(action, event.target.getAttribute("data-value") or "")

    def _on_key(self, event: DomEvent) -> None:
        target = event.target
        # Autofill sends a keydown with no key.
        if not getattr(event, "key", None) or event.ctrlKey or event.metaKey or event.altKey:
            return
        if target.closest(_TYPING):
            if target.matches(_TEXT_FIELD) and not getattr(event, "isComposing", False):
                self._on_field_key(event)
            return
        key = _key_name(event)
        scope = first(".failure[open]") or first("#sheet[open]")
        # A screen beside the felt gets only Enter and Space. Other keys go to the table.
        inside = key in ("enter", "space") and target.closest("#sheet")
        if not scope or (scope.matches("[data-beside] #sheet") and not inside):
            scope = find("#game") if table_in_view() else None
        if not scope:
            _let_page_scroll(event)
            return
        if key in ("enter", "space") and target.closest(_PRESSABLE):
            if event.repeat:
                event.preventDefault()
            return
        if len(key) == 1 and not self.profile.settings.letter_keys:
            return
        if control := _control_for(key, scope):
            event.preventDefault()
            if not event.repeat:
                control.click()

    def _on_field_key(self, event: DomEvent) -> None:
        if event.key == "Escape":
            event.target.blur()
        elif event.key == "Enter" and event.target.matches("textarea"):
            # The field wraps its text, but holds one line.
            event.preventDefault()
            self._on_change(event)


def _finish_typing(control: Element) -> None:
    """Make a field report its text before another control acts on it.

    A field does that when it loses the focus, and on iOS a tap on a button leaves the focus alone.
    """
    if (field := focused()).matches(_TEXT_FIELD) and not control.contains(field):
        field.blur()


def _let_page_scroll(event: DomEvent) -> None:
    """Take the focus off a table that is out of view, so that the key scrolls the page."""
    if event.target.closest("#game"):
        event.target.blur()
        if event.key.startswith("Arrow") and event.target.matches("[type=radio]"):
            event.preventDefault()


def _key_name(event: DomEvent) -> str:
    """Return the letter typed, or the physical key's name if an input method hides it."""
    key = event.key.lower()
    if key == " ":
        return "space"
    if key.isascii() and key != "process" and (key.isalnum() or not event.code.startswith("Digit")):
        return key if key.isalnum() else ""
    return event.code.removeprefix("Key").removeprefix("Digit").lower()


def _control_for(key: str, scope: Element) -> Element | None:
    controls = find_all(f'[data-key~="{key}"]', scope)
    # Deal gets its key even while hidden, so that repeated presses extend the press guard.
    return next((c for c in controls if is_shown(c) or c.id == "deal"), None)
