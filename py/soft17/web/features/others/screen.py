"""The screen where the player chooses how many others sit at the table."""

from soft17.web.features.others import view
from soft17.web.features.others.other_players import OtherPlayers
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.table.state import TableState
from soft17.web.ui import Content, icon


class OthersScreen(Screen):
    name = "others"
    place = "play"
    picture = icon("users")
    only_at = "casino"
    table: TableState
    players: OtherPlayers

    def detail(self) -> str:
        seated = self.table.seat.others
        return self.t("others.seated", n=seated) if seated else super().detail()

    def draw(self) -> Content:
        return view.choose(self.t, self.table.seat)

    def actions(self) -> Actions:
        return {"set-others": self._seat}

    def _seat(self, count: str) -> None:
        seat = self.table.seat
        seat.others = min(int(count), seat.rules.most_others_beside(len(seat.bets)))
        self.table.mode.save()
        self.players.take_seats()
