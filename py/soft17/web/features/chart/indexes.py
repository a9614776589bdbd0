"""The index plays of the table's rules, in the player's counting system."""

from functools import partial

from soft17.counting.checks import PlanError
from soft17.counting.index_list import listed
from soft17.counting.indexes import play_code
from soft17.counting.own_indexes import Indexes, read_index
from soft17.counting.player_plan import choose_indexes, indexes_of, plan_of
from soft17.engine.reading.text import ReadError
from soft17.odds import fresh
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.planning.comparisons import play_earnings
from soft17.planning.earnings import USUAL_PACE
from soft17.profile.counter import MOST_OWN_INDEXES
from soft17.web.features.chart import own_plays, plays
from soft17.web.shell.built_rounds import BuiltRounds
from soft17.web.shell.index_plays import IndexPlaysBase
from soft17.web.shell.parts import Actions
from soft17.web.ui import Content
from soft17.web.ui.widgets import working


class IndexesScreen(IndexPlaysBase):
    name = "indexes"
    heading = "counting.indexes.name"
    place = "table"
    only_at = "casino"
    cache: OddsCache
    rounds: BuiltRounds

    def open(self) -> None:
        self._costs: dict[str, float] = {}
        self._refused: tuple[int, str] | None = None
        self.follow(self.rounds.loaded, self._price)
        self.derive()

    def on_derived(self, removals: object) -> None:
        super().on_derived(removals)
        # The chart may have left the cache since the plays were computed.
        self.work(fresh.chart(self.cache, self.table.seat.rules))
        self._price()

    def draw(self) -> Content:
        t, settings, found = self.t, self.profile.settings, self.plays
        rules, so_far = self.table.seat.rules, None
        if odds := fresh.known_odds(self.cache, rules):
            if self.derived:
                pricing, whole = self.working("costs"), not self.working("indexes")
                own = own_plays.OwnPlays(found, self._costs, pricing, self._refused, whole)
                return own_plays.index_plays(t, rules, odds.chart, settings, self.system, own)
            learned = listed(odds.chart, self.learned)
            so_far = plays.play_list(t, self.system, learned) if learned else None
        return working(t("counting.indexes.working"), self.progress), so_far

    def actions(self) -> Actions:
        choose = self.profile.change_settings
        edits = {"on": self._switch, "at": self._set_index}
        actions: Actions = {
            f"play-{name}-{place}": partial(edit, place)
            for name, edit in edits.items()
            for place in range(MOST_OWN_INDEXES)
        }
        return actions | {
            "set-plays": lambda number: self._keep(self._indexes._replace(first=int(number))),
            "set-graded": lambda on: choose(standard="indexes" if on else "chart"),
            "plays-undo": lambda _: self._keep(Indexes(self._indexes.first)),
        }

    @property
    def _indexes(self) -> Indexes:
        return indexes_of(self.profile.settings)

    def _switch(self, place: int, on: str) -> None:
        self._change(place, bool(on))

    def _set_index(self, place: int, text: str) -> None:
        """An empty field goes back to the derived index."""
        try:
            self._change(place, read_index(text.strip() or True))
        except (PlanError, ReadError):
            self._refused = place, text
            self.say(self.t("counting.own.bad_index"))

    def _change(self, place: int, own: int | bool) -> None:
        """A play that is made as it would be anyway is stored as no change."""
        derived = self.derived
        play = derived[place]
        own = True if type(own) is int and own == play.at else own
        changed, unchanged = self._indexes.changed(play, own), self._indexes.changed(play, None)
        same = changed.chosen(derived) == unchanged.chosen(derived)
        self._costs.pop(play_code(play), None)
        self._keep(unchanged if same else changed)

    def _keep(self, chosen: Indexes) -> None:
        # The oldest changes give way, since other rules may have left more than can be stored.
        chosen = chosen._replace(own=chosen.own[-MOST_OWN_INDEXES:])
        self.profile.change_settings(**choose_indexes(self.profile.settings, chosen))
        self._refused = None
        self._costs = self._costs if chosen.own else {}
        self._price()

    def _price(self) -> None:
        self.cancel("costs")
        if self._indexes.own and self.rounds.ready and self.table.seat.rules.penetration:
            self.work(self._find_costs(), name="costs")

    def _find_costs(self) -> Search[None]:
        """Price each change against the plays that would be made without it."""
        rules = self.table.seat.rules
        plan, costs = plan_of(self.profile.settings, rules), {}
        for place, one in enumerate((yield from play_earnings(self.cache, rules, plan))):
            usual = place < plan.indexes.first
            if one.made != (one.derived if usual else None):
                costs[play_code(one.derived)] = USUAL_PACE * (one.possible * usual - one.earned)
        self._costs = costs
        if costs:
            self.say(own_plays.total_text(self.t, costs))
