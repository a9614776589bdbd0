"""The five leagues, from the weakest rivals to the strongest."""

from typing import NamedTuple

from soft17.engine.boxes import PLAYER
from soft17.tournament.rivals import ADA, KIT, OTTO, PIP, REX, VERA, Rival
from soft17.tournament.standings import Standings


class League(NamedTuple):
    name: str
    rivals: tuple[Rival, Rival, Rival]
    """Those in seats 1, 2 and 3."""

    def rival(self, seat: int) -> Rival:
        return self.rivals[seat - 1]

    def take_bets(self, standings: Standings) -> Standings:
        """Let the rivals bet in turn, until it is the player's turn or every seat has bet."""
        while (seat := standings.to_bet) is not None and seat != PLAYER:
            standings = standings.with_bet(seat, self.rival(seat).bet(standings, seat))
        return standings


LEAGUES = (
    League("bronze", (PIP, REX, ADA)),
    League("silver", (KIT, REX, ADA)),
    League("gold", (KIT, REX, OTTO)),
    League("platinum", (ADA, VERA, OTTO)),
    League("diamond", (KIT, VERA, OTTO)),
)
"""Everywhere else, a league is its index here."""
DAILY_LEAGUE = 2
