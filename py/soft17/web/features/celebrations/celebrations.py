"""Starts a celebration when a round earns one, and ends it at any tap."""

from soft17.web.features.celebrations import view
from soft17.web.features.celebrations.state import cheer
from soft17.web.platform.dom import find, first, listen, root
from soft17.web.shell.parts import Actions, Part
from soft17.web.table.buttons import TableButtons
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState


class Celebrations(Part):
    table: TableState
    signals: TableSignals
    buttons: TableButtons

    def start(self) -> None:
        self._best = self.table.seat.best
        self.signals.settled.connect(self._on_settled)
        self.signals.dealt.connect(self._end)
        self.signals.seated.connect(self._on_seated)
        listen(root(), "pointerdown", lambda _event: self._clear_small_effects())

    def actions(self) -> Actions:
        return {"end-celebration": self._dismiss}

    def _on_seated(self) -> None:
        self._best = self.table.seat.best
        self._end()

    def _on_settled(self) -> None:
        visible, before, self._best = self.table.visible, self._best, self.table.seat.best
        if not visible or not (result := visible.result):
            return
        big, sparks, new_best = cheer(result, self._best > before)
        if big:
            markup = view.celebration(self.t, visible, big, result.prize)
            find("#felt").insertAdjacentHTML("beforeend", markup)
            find("#felt").setAttribute("data-celebrating", "")
        if sparks:
            find("#middle").insertAdjacentHTML("beforeend", view.sparks(sparks))
        if new_best:
            find("#scores").setAttribute("data-new-best", "")

    def _dismiss(self, _value: str) -> None:
        self._end()
        self.buttons.focus()

    def _clear_small_effects(self) -> None:
        find("#scores").removeAttribute("data-new-best")
        if sparks := first("#sparks"):
            sparks.remove()

    def _end(self) -> None:
        self._clear_small_effects()
        if celebration := first("#celebration"):
            celebration.remove()
            find("#felt").removeAttribute("data-celebrating")
