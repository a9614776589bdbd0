"""The screen that asks about a real table, one question at a time, and then prices it."""

from functools import partial
from itertools import count

from soft17.engine import CASINO
from soft17.engine.side_options import with_sides_of
from soft17.engine.tables import options_of
from soft17.odds.as_dealt import dealt_edge, known_dealt_edge
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import known_odds, table_odds
from soft17.odds.search import Search
from soft17.profile.profile import Profile
from soft17.profile.rule_sets import MOST_RULE_SETS, RuleSetError, with_set
from soft17.web.features.next_table import asking, result
from soft17.web.features.next_table.costs import biggest_doubt, other_presets
from soft17.web.features.next_table.form import (
    PARAMETERS,
    RESULT,
    START,
    TableForm,
    usual_currency,
)
from soft17.web.features.next_table.last_answers import LastAnswers
from soft17.web.features.next_table.questions import QUESTIONS, SEARCH_QUESTIONS
from soft17.web.platform import boot
from soft17.web.platform.money import browser_language
from soft17.web.shell.background import Urgency
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.built_outlines import BuiltOutlines
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.seating import Seating
from soft17.web.table.state import TableState
from soft17.web.ui import Content, el, icon


class NextTableScreen(Screen):
    name = "next-table"
    place = "analyse"
    picture = icon("map-pin")
    parameters = PARAMETERS
    profile: Profile
    table: TableState
    seating: Seating
    notices: Notices
    built: BuiltOdds
    outlines: BuiltOutlines
    last: LastAnswers
    cache: OddsCache

    def open(self) -> None:
        self.query = self.query or dict(self.last.query)
        self._currency = usual_currency(boot.language(), browser_language())
        self._found = result.TableFindings()
        self._changing = False
        """True while one answer is being changed, after which the result comes back."""
        self._form = TableForm(self.query, self._currency)
        self._set()
        self.follow(self.outlines.arrived, self._take_shortcut)
        if not self.built.ready:
            self.built.when_ready(self._begin)

    def draw(self) -> Content:
        t, form = self.t, self._form
        refused = [
            el("p", t("reading.choice", text=text), role="alert") for text in form.refused.values()
        ]
        if form.step == START:
            return refused, asking.start(t)
        if form.step == RESULT:
            return refused, result.result(t, form, self._found, self._kept_as, self._note)
        return refused, asking.question(t, form.survey, form.step)

    def actions(self) -> Actions:
        return {
            "next-game": self._choose_game,
            "next-answer": self._answer,
            "next-step": self._go,
            "next-again": lambda _: self._go(START, **dict.fromkeys(("game", *QUESTIONS), "")),
            "next-change": self._change,
            "next-bet": lambda text: self._set(bet=text),
            "next-currency": lambda code: self._set(currency=code),
            "next-practise": self._practise,
            "next-keep": self._keep,
        }

    def _choose_game(self, game: str) -> None:
        """Start afresh on another game. Going back to the same questions keeps their answers."""
        cleared = dict.fromkeys(QUESTIONS if game or self._form.survey.game else (), "")
        self._set(**cleared, game=game, step=RESULT if game else next(iter(QUESTIONS)))

    def _answer(self, value: str) -> None:
        question, _, answer = value.partition(" ")
        before, answered = self._form.survey.asked, {question: answer}
        asked = TableForm(self.query | answered, self._currency).survey.asked
        later = asked[asked.index(question) + 1 :]
        if self._changing:  # Only a question that this answer has raised is still to come.
            later = [each for each in later if each not in before]
        self._set(**answered, step=next(iter(later), RESULT))

    def _go(self, step: str, **changes: str) -> None:
        self._changing = False
        self._set(step=step, **changes)

    def _change(self, question: str) -> None:
        self._changing = True
        self._set(step=question)

    def _set(self, **changes: str) -> None:
        before = self._form.survey
        # What a link got wrong is reported once, and dropped at the next change.
        kept = {n: v for n, v in self.query.items() if not (changes and n in self._form.refused)}
        self.query = {name: value for name, value in (kept | changes).items() if value}
        self._form, self._note = TableForm(self.query, self._currency), ""
        self.last.query = self.query
        survey = self._form.survey
        if (survey.game, survey.answers) != (before.game, before.answers):
            self._found = result.TableFindings()
            self.cancel("doubt")
        self._begin()

    def _begin(self) -> None:
        step, rules = self._form.step, self._form.survey.rules
        if step != START and self.built.ready and not known_odds(self.cache, rules):
            self.outlines.fetch_for(rules)
        if not self.built.ready or step == START or step in SEARCH_QUESTIONS:
            self.cancel()
        elif not self.working():
            self.work(self._work_out())

    def _take_shortcut(self) -> None:
        """Start again on a search that the outlines have made quick."""
        if self.working() and self.outlines.serve(self._form.survey.rules):
            self.cancel()
            self._begin()

    def _work_out(self) -> Search[None]:
        """Price the table. An answer may change meanwhile, but most of the search serves it too."""
        while (found := self._found).edge is None:
            rules = self._form.survey.rules
            if known_dealt_edge(self.cache, rules) is None:
                yield from table_odds(self.cache, rules)  # The card needs its chart.
            edge = yield from dealt_edge(self.cache, rules)
            found.edge, found.presets = edge, (yield from other_presets(self.cache, rules))
        form, survey = self._form, self._form.survey
        if form.step == RESULT:
            self.built.edges.keep(survey.rules)
            self.say(result.bet_error(self.t, form) or result.sentence(self.t, form, found.edge))
            if survey.unknown and not found.doubt and not self.working("doubt"):
                search = biggest_doubt(self.cache, survey)
                self.work(search, partial(setattr, found, "doubt"), "doubt", Urgency.LATER)

    @property
    def _kept_as(self) -> str:
        rules, kept = self._form.survey.rules, self.profile.settings.rule_sets
        return next((own.name for own in kept if own.rules == rules), "")

    def _practise(self, _value: str) -> None:
        """Give Casino's table these rules, and sit down there."""
        seat = self.profile.save.seat(CASINO.table)
        rules = with_sides_of(self._form.survey.rules, seat.rules)
        changed = rules != seat.rules
        if changed and (seat.in_round or (seat is self.table.seat and not self.table.betting)):
            self._tell(self.t("next_table.in_round"))
            return
        if changed:
            seat.change_rules(options_of(rules))
            self.profile.save_seat(seat)
        self.sheet.stay_in_history()
        self.seating.enter(CASINO.table)
        if changed:
            self.notices.toast(self.t("casino.rules.applied"))

    def _keep(self, _value: str) -> None:
        t, kept = self.t, self.profile.settings.rule_sets
        taken = {own.name.lower() for own in kept}
        names = (t("next_table.own_name", number=number) for number in count(1))
        name = next(name for name in names if name.lower() not in taken)
        try:
            self.profile.change_settings(rule_sets=with_set(kept, name, self._form.survey.rules))
        except RuleSetError:
            self._tell(t("next_table.too_many", sets=MOST_RULE_SETS))
        else:
            self._tell(t("next_table.kept_as", name=name))

    def _tell(self, note: str) -> None:
        self._note = note
        self.say(note)
