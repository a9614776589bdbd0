"""Each side bet's edge on its spot: on a fresh shoe, or with the coach on, on the cards left."""

from soft17.engine import NONE_SEEN
from soft17.odds.side_bets import side_bet_odds
from soft17.profile.profile import Profile
from soft17.web.platform.dom import find_all, set_attribute, set_text
from soft17.web.shell.parts import Part
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui.side_bets import side_bet_name


class SideBetEdges(Part):
    profile: Profile
    table: TableState
    signals: TableSignals

    def start(self) -> None:
        for signal in (self.signals.seated, self.signals.offered, self.profile.settings_changed):
            signal.connect(self._show)
        self._show()

    def turned_good(self) -> str:
        """Name the side bet that the cards left have turned furthest in the player's favour.

        The line has room for one, and the other's spot shows that it is good too.
        """
        t, rules = self.t, self.table.seat.rules
        turned = [
            (edge, name)
            for name, edge in self._edges().items()
            if edge < 0 <= side_bet_odds(rules, name).edge
        ]
        if not turned:
            return ""
        edge, name = min(turned)
        return t("coach.side_bets.good", name=side_bet_name(t, name), edge=self._share(-edge))

    def _edges(self) -> dict[str, float]:
        """Return the house edge of the next round's side bets. During a round there are none."""
        if not (self.table.seat.rules.side_bets and self.table.betting):
            return {}
        game = self.table.seat.game
        seen = game.seen_before_deal if self.table.aids.coach != "off" else NONE_SEEN
        return {name: side_bet_odds(game.rules, name, seen).edge for name in game.rules.side_bets}

    def _share(self, share: float) -> str:
        """Format an edge. One that would round to nothing gets more places."""
        places = next((n for n in range(2, 6) if round(100 * share, n)), 2)
        return self.t.percent(share, places)

    def _show(self) -> None:
        t, table = self.t, self.table
        for name, edge in self._edges().items():
            live = table.aids.coach != "off" and len(table.seat.game.seen_before_deal)
            shoe, side = "live" if live else "fresh", "player" if edge < 0 else "house"
            told = t(f"coach.side_bets.{shoe}_{side}", edge=self._share(abs(edge)))
            for spot in find_all(f'[data-side-cost="{name}"]'):
                set_text(spot, "+" * (edge < 0) + self._share(-edge))
                set_attribute(spot, "title", told)
                spot.toggleAttribute("data-good", edge < 0)
