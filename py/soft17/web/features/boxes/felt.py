"""Keeps the boxes on the felt up to date, and lets the player choose where chips go."""

from soft17.profile.endings import tone_of
from soft17.profile.seat import Spot
from soft17.web.features.boxes import view
from soft17.web.features.boxes.state import ShownBox, layout_of, shown_boxes
from soft17.web.platform.dom import enable, find, find_all, morph, set_attribute, set_text
from soft17.web.platform.elements import Element
from soft17.web.platform.timers import Timer
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.playing import Playing
from soft17.web.table.cues import Announcer
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import Texts

NEXT_SPOT_KEY = "B"


class BoxView:
    """The element of one box. It writes only what has changed."""

    def __init__(self, t: Texts, element: Element, chips: tuple[int, ...]) -> None:
        self._t, self._element, self._chips = t, element, chips
        self._spots = [(button, find("b", button)) for button in find_all("button", element)]
        self._parts = [find(part, element) for part in view.CHANGING]
        self._markup: list[str | None] = [None] * len(self._parts)
        self._shown: ShownBox | None = None

    def show(self, box: ShownBox) -> None:
        if box == self._shown:
            return
        t, self._shown = self._t, box
        set_attribute(self._element, "aria-current", "true" if box.in_play else None)
        for (button, amount), spot in zip(self._spots, box.spots, strict=True):
            stake = t.points(spot.stake) if spot.stake else ""
            set_text(amount, t.signed(spot.net) if spot.net else stake)
            enable(button, spot.enabled)
            set_attribute(button, "aria-pressed", "true" if spot.chosen else "false")
            set_attribute(button, "data-key", NEXT_SPOT_KEY.lower() if spot.is_next else None)
            set_attribute(button, "aria-keyshortcuts", NEXT_SPOT_KEY if spot.is_next else None)
            button.toggleAttribute("data-staked", bool(spot.stake))
            set_attribute(button, "data-tone", tone_of(spot.net) if spot.net else None)
        self._element.toggleAttribute("data-crowded", box.crowded)
        for index, markup in enumerate(view.contents(t, box, self._chips)):
            if markup != self._markup[index]:
                self._markup[index] = markup
                morph(self._parts[index], markup)


class BoxesFelt(Part):
    playing: Playing
    state: TableState
    signals: TableSignals
    announcer: Announcer

    def start(self) -> None:
        find("#spots").insertAdjacentHTML("beforebegin", view.place(self.t))
        self._cloth, self._row = find("#cloth"), find("#boxes")
        self._made_for: tuple[int, tuple[str, ...]] = (0, ())
        self._views: list[BoxView] = []
        self._next_task = Timer(self._draw)
        for signal in (self.signals.seated, self.signals.dealt, self.signals.offered):
            signal.connect(self._draw)
        self.signals.shown.connect(lambda _visible: self._on_shown())
        self.redraw()

    def redraw(self) -> None:
        """Draw the boxes, and have the table and the coach fill in what depends on them."""
        self._draw()
        self.playing.refresh()

    def actions(self) -> Actions:
        return {"choose-spot": self._choose}

    def _choose(self, value: str) -> None:
        box, _, side_bet = value.partition(" ")
        seat = self.state.seat
        if self.state.betting and int(box) < len(seat.bets):
            seat.choose(Spot(int(box), side_bet))
            self.redraw()
            words = view.chosen(self.t, seat)
            (self.playing.explain if side_bet else self.announcer.announce)(words)

    def _on_shown(self) -> None:
        if self.state.pace:
            self._draw()
        else:
            self._next_task.start(0)  # This task already runs the whole deal, so draw later.

    def _draw(self) -> None:
        seat, visible, betting = self.state.seat, self.state.visible, self.state.betting
        boxes = shown_boxes(seat, visible, betting=betting)
        under_way = bool(visible and not (visible.result or betting))
        # The spots are made only when their number changes, because the coach writes in them too.
        if self._made_for != (wanted := (len(boxes), seat.rules.side_bets if boxes else ())):
            self._made_for = wanted
            set_attribute(self._cloth, "data-boxes", str(len(boxes)) if boxes else None)
            find("#felt").toggleAttribute("data-boxed", bool(boxes))
            morph(self._row, view.boxes(self.t, *wanted))
            chips = seat.rules.chips
            self._views = [BoxView(self.t, box, chips) for box in find_all(".box", self._row)]
        set_attribute(self._cloth, "data-layout", layout_of(boxes, under_way=under_way))
        for box_view, box in zip(self._views, boxes, strict=True):
            box_view.show(box)
