"""The screen that shows the jackpot's paytable."""

from soft17.web.features.jackpot import view
from soft17.web.features.jackpot.returns import Returns
from soft17.web.shell.screen import Screen
from soft17.web.table.state import TableState
from soft17.web.ui import Content


class PaytableScreen(Screen):
    name = "paytable"
    place = "table"
    only_at = "hall"
    heading = "menu.jackpot.title"
    table: TableState
    returns: Returns

    def draw(self) -> Content:
        playing = None if self.table.betting else self.table.visible
        return view.paytable(self.t, self.table.seat, playing, self.returns.share)
