"""Dependency injection: a part or screen names what it needs in its class annotations."""

from collections.abc import Callable
from typing import Any, TypeVar

from soft17.web.ui import Texts

T = TypeVar("T")
Actions = dict[str, Callable[[str], object]]
"""Handlers by `data-action`, `data-change` or `data-submit`. Each takes the control's value."""


class Part:
    """An object that lives as long as the page. Its public annotations name its dependencies."""

    t: Texts

    def start(self) -> None:
        """Set up the part. This is called once its dependencies have been injected."""

    def actions(self) -> Actions:
        return {}


class Parts:
    """The container that holds the page's one object of each type."""

    def __init__(self, *given: object) -> None:
        self.actions: Actions = {}
        self._by_type: dict[type, Any] = {type(one): one for one in (self, *given)}

    def get(self, kind: type[T]) -> T:
        """Return the object of this type. A `Part` is created and started on first use."""
        if kind not in self._by_type and issubclass(kind, Part):
            part = self._by_type[kind] = kind()
            self.inject(part)
            part.start()
            self.actions |= part.actions()
        found: T = self._by_type[kind]
        return found

    def inject(self, target: object) -> None:
        """Set each publicly annotated attribute to the page's object of that type."""
        for kind in type(target).__mro__[:-1]:
            for name, wanted in kind.__annotations__.items():
                if not name.startswith("_"):
                    setattr(target, name, self.get(wanted))
