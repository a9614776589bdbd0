"""How the parts of the page find what they need, with no object that holds everything."""

from collections.abc import Callable
from typing import Any, TypeVar

from soft17.web.ui import Texts

T = TypeVar("T")
Actions = dict[str, Callable[[str], object]]
"""By `data-action`, `data-change` or `data-submit`. Each takes the control's value."""


class Part:
    """Lives as long as the page. Its public annotations name what it is handed."""

    t: Texts

    def start(self) -> None:
        """Called once it has been handed all that."""

    def actions(self) -> Actions:
        return {}


class Parts:
    """The page's one object of each type."""

    def __init__(self, *given: object) -> None:
        self.actions: Actions = {}
        self._by_type: dict[type, Any] = {type(one): one for one in (self, *given)}

    def get(self, kind: type[T]) -> T:
        """A `Part` is started when it is first asked for."""
        if kind not in self._by_type and issubclass(kind, Part):
            part = self._by_type[kind] = kind()
            self.inject(part)
            part.start()
            self.actions |= part.actions()
        found: T = self._by_type[kind]
        return found

    def inject(self, target: object) -> None:
        for kind in type(target).__mro__[:-1]:
            for name, wanted in kind.__annotations__.items():
                if not name.startswith("_"):
                    setattr(target, name, self.get(wanted))
