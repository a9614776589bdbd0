"""The screen that prices side bets, and puts them on Casino's table."""

from functools import partial

from soft17.engine import CASINO, Rules
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.reading.text import ReadError
from soft17.engine.side_options import with_pays, with_side_bets
from soft17.engine.tables import PRESETS, options_of
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.odds.as_dealt import dealt_edge, known_dealt_edge
from soft17.odds.cache import OddsCache
from soft17.profile.profile import Profile
from soft17.profile.seat import Seat
from soft17.web.features.side_bets import on_table, view
from soft17.web.features.side_bets.form import PARAMETERS, SideBetForm
from soft17.web.platform.dom import find, focus, reveal
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.seating import Seating
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import Content, icon

_PAY_FIELDS = [f"pay-{n}" for n in range(max(len(bet.rows) for bet in PAYTABLE_BETS.values()))]


class SideBetsScreen(Screen):
    name = "side-bets"
    place = "analyse"
    picture = icon("circle-dot")
    parameters = PARAMETERS
    profile: Profile
    table: TableState
    signals: TableSignals
    seating: Seating
    built: BuiltOdds
    cache: OddsCache

    def open(self) -> None:
        self._form = SideBetForm(self._table_rules, self.query)
        self._answer = on_table.TableAnswer()
        self._asked: Rules | None = None
        for signal in (self.signals.dealt, self.signals.offered, self.signals.seated):
            self.follow(signal)
        self.built.when_ready(self._price_main_bet)

    def draw(self) -> Content:
        t, form, seat = self.t, self._form, self._seat
        main = known_dealt_edge(self.cache, form.rules)
        at_casino = seat is self.table.seat
        return (
            view.lead(t, form, main),
            view.paytable(t, form),
            on_table.choice(t, form, self._table_rules, self._answer, at_casino=at_casino),
            on_table.live_shoe(t, seat) if seat and self._between_rounds(seat) else None,
            view.ranking(t, form, main),
            view.by_decks(t, form),
            view.assumptions(t, form, self._named_rules()),
            view.method(t),
        )

    def actions(self) -> Actions:
        fields = (*PARAMETERS, *_PAY_FIELDS)
        return {f"side-{field}": partial(self._enter, field) for field in fields} | {
            "side-show": self._show,
            "side-usual": self._use_usual_pays,
            "side-put": self._put_on,
            "side-take": self._take_off,
        }

    @property
    def _seat(self) -> Seat | None:
        """The seat at Casino, which is a practice seat during a practice round there."""
        if self.table.seat.rules.adjustable:
            return self.table.seat
        return self.profile.save.seats.get(CASINO.table)

    @property
    def _table_rules(self) -> Rules:
        return seat.rules if (seat := self._seat) else CASINO

    def _between_rounds(self, seat: Seat) -> bool:
        return self.table.betting if seat is self.table.seat else not seat.in_round

    def _named_rules(self) -> dict[str, str]:
        """Return a label for each set of rules on offer, by the text that reads as those rules."""
        presets = {name: self.t(f"casino.preset.{name}") for name in PRESETS}
        own = {write_rules(rules): name for name, rules in self.profile.settings.rule_sets}
        return {"": self.t("side_bets.casino_rules"), **own, **presets}

    def _enter(self, field: str, text: str) -> None:
        self._form.enter(field, text)
        self._changed()

    def _show(self, name: str) -> None:
        self._enter("side", name)
        self.redraw()
        focus(lead := find("#side-lead"))
        reveal(lead)

    def _use_usual_pays(self, _value: str) -> None:
        self._form.set_pays(self._form.bet.usual_pays)
        self._changed()

    def _changed(self) -> None:
        t, form = self.t, self._form
        self.query, self._answer = form.query, on_table.TableAnswer()
        self.built.when_ready(self._price_main_bet)
        errors = " ".join(view.error_text(t, form, field) for field in form.errors)
        self.say(errors or view.sentence(t, form, known_dealt_edge(self.cache, form.rules)))

    def _price_main_bet(self) -> None:
        if (rules := self._form.rules.main_game) != self._asked:
            self._asked = rules
            self.work(dealt_edge(self.cache, rules))

    def _put_on(self, _value: str) -> None:
        form, rules = self._form, self._table_rules
        if any(field.startswith("pay") for field in form.errors):
            self._tell("side_bets.table.fix_pays", refused=True)
            return
        try:
            rules = with_side_bets(rules, [*rules.side_bets, form.bet.name])
        except ReadError:
            self._tell("side_bets.table.full", refused=True)
        else:
            self._change_table(with_pays(rules, form.bet.name, form.pays))

    def _take_off(self, name: str) -> None:
        rules = self._table_rules
        self._change_table(with_side_bets(rules, [bet for bet in rules.side_bets if bet != name]))

    def _change_table(self, rules: Rules) -> None:
        seat = self._seat or self.profile.save.seat(CASINO.table)
        if not self._between_rounds(seat):
            self._tell("side_bets.table.in_round", refused=True)
            return
        seat.change_rules(options_of(rules))
        self._form.table = seat.rules
        if seat is self.table.seat:
            self.sheet.stay_open_for(self.seating.seat_changed)
        else:
            self.profile.save_seat(seat)
        self._tell("side_bets.table.changed")

    def _tell(self, key: str, *, refused: bool = False) -> None:
        self._answer = on_table.TableAnswer(self.t(key), refused)
        self.say(self._answer.text)
