"""The screen where the player chooses how many boxes to play."""

from soft17.engine import MOST_BOXES
from soft17.web.features.boxes.felt import BoxesFelt
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.table.state import TableState
from soft17.web.ui import Content, el, icon
from soft17.web.ui.widgets import aside, button, choice, folded, row, rows


class BoxesScreen(Screen):
    name = "boxes"
    place = "play"
    picture = icon("columns-3")
    only_at = "casino"
    table: TableState
    felt: BoxesFelt

    def draw(self) -> Content:
        t, seat = self.t, self.table.seat
        count, most = len(seat.bets), seat.rules.most_boxes(seat.others)
        counts = {str(n): t.points(n) for n in range(1, most + 1)}
        limit = "boxes.limit_others" if most < seat.rules.most_boxes() else "boxes.limit_shoe"
        why = t(limit, n=most) if most < MOST_BOXES else None
        names = t.listed([t(f"table.{name}.bet") for name in seat.rules.side_bets])
        how = (el("p", t(f"boxes.{key}")) for key in ("bet_on", "play", "cost"))
        return (
            el("p", t("boxes.lead", n=count) if count > 1 else t("boxes.alone")),
            choice(t("boxes.how_many"), "set-boxes", counts, str(count), why),
            aside(t("others.next_round")) if seat.in_round else None,
            rows(
                row(icon("circle-dot"), t("boxes.side_bets"), names or t("boxes.none"), "side-bets")
            ),
            folded(t("boxes.how"), how),
            button(t("others.done"), "close-sheet", kind="primary"),
        )

    def actions(self) -> Actions:
        return {"set-boxes": self._set_boxes}

    def _set_boxes(self, count: str) -> None:
        self.table.seat.set_boxes(int(count))
        self.table.mode.save()
        self.felt.redraw()
