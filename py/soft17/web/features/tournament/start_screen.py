"""The screen before a tournament: the league and its rivals, or a link's invitation."""

from soft17.profile.shuffling import Shuffler
from soft17.tournament.career import Occasion
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.links import (
    PARAMETER,
    ResultLinkError,
    read_result,
    read_seed,
)
from soft17.tournament.rules import SEEDS
from soft17.web.features.tournament import extras, start_view
from soft17.web.features.tournament.start_view import Invitation
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.tournaments import Tournaments
from soft17.web.ui import Content, icon

_LEAGUE_NAMES = [league.name for league in LEAGUES]


class TournamentScreen(Screen):
    name = "tournament"
    place = "play"
    picture = icon("trophy")
    parameters = ("seed", "league", PARAMETER)
    modal = True
    tournaments: Tournaments

    def open(self) -> None:
        self._league: int | None = None
        """The league that the player picked. The default is the highest that is open."""
        self._invitation: Invitation | None = None
        self._fault: str | None = None
        try:
            self._read_link()
        except ResultLinkError as error:
            self._fault = self.t(f"tournament.link.{error.fault}", most=SEEDS[-1])

    def draw(self) -> Content:
        t, career = self.t, self.tournaments.career
        if self._invitation:
            return start_view.invitation(t, career, self._invitation)
        league = career.league if self._league is None else self._league
        return start_view.start(t, career, league, self._fault, extras.start_rows(t))

    def actions(self) -> Actions:
        return {
            "arena-league": self._pick_league,
            "arena-start": self._start,
            "arena-accept": self._accept,
        }

    def _read_link(self) -> None:
        query = self.query
        league = query.get("league", _LEAGUE_NAMES[0]).strip().lower()
        if PARAMETER in query:
            sender = read_result(query[PARAMETER])
            self._invitation = Invitation(sender.seed, sender.league, sender)
        elif league not in _LEAGUE_NAMES:
            self._fault = self.t("tournament.link.league", names=", ".join(_LEAGUE_NAMES))
        elif "seed" in query:
            self._invitation = Invitation(read_seed(query["seed"]), _LEAGUE_NAMES.index(league))
        elif "league" in query:
            self._fault = self.t("tournament.link.seed", most=SEEDS[-1])

    def _pick_league(self, league: str) -> None:
        self._league = int(league)

    def _start(self, _value: str) -> None:
        self.tournaments.career.enter_league(Shuffler().randrange(SEEDS.stop), self._league)
        self._league = self._fault = None
        self._sit(Occasion.LEAGUE)

    def _accept(self, _value: str) -> None:
        if self._invitation:
            self.tournaments.career.enter_challenge(*self._invitation)
            self._sit(Occasion.CHALLENGE)

    def _sit(self, occasion: Occasion) -> None:
        self.tournaments.save()
        # The link has been followed. Left in the address, it would invite again at each reload.
        self.query, self._invitation = {}, None
        self.sheet.sync_address()
        self.sheet.open("tournament-table", occasion)
