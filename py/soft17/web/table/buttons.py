"""What other parts may do to the buttons under the felt."""

from soft17.web.table.dock import Dock
from soft17.web.table.state import TableState
from soft17.web.ui.guard import Guard


class TableButtons:
    def __init__(self, state: TableState, dock: Dock, guard: Guard) -> None:
        self._state, self._dock, self._guard = state, dock, guard
        self.moves = dock.moves
        """Each move's button."""

    def focus(self) -> None:
        self._dock.focus()

    def hold(self) -> None:
        """Keep the buttons off for a moment, so that a double tap presses none of them."""
        self._guard.hold()
        self._dock.offer(self._state.mode, betting=self._state.betting, live=False)

    def prolong_hold(self) -> None:
        """Restart the hold after a press that came too soon."""
        if not self._state.live:
            self.hold()
