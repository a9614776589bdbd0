"""The screen where the player edits a table's rules."""

from functools import partial

from soft17.engine import CASINO, Rules
from soft17.engine.options import RULE_OPTIONS
from soft17.engine.reading.rules import read_rules
from soft17.engine.reading.text import ReadError
from soft17.engine.side_options import side_options, with_sides_of
from soft17.engine.tables import options_of
from soft17.odds.as_dealt import dealt_edge, known_dealt_edge
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import known_odds, table_odds
from soft17.odds.search import Search, part
from soft17.profile.profile import Profile
from soft17.profile.rule_sets import LONGEST_NAME, MOST_RULE_SETS, RuleSetError, with_set
from soft17.web.features.rules import sets, view
from soft17.web.features.rules.form import RulesForm, chosen_value
from soft17.web.features.rules.state import Draft, TextField
from soft17.web.platform.dom import find, first, focus, reveal
from soft17.web.shell.background import Urgency
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.built_outlines import BuiltOutlines
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.seating import Seating
from soft17.web.table.buttons import TableButtons
from soft17.web.table.cues import Sounds
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import Content, icon
from soft17.web.ui.advice import PRESET_RULES
from soft17.web.ui.edges import edge_method

LINGER = 600
"""Milliseconds that the rules must stay unchanged before the slow searches for choices start."""


class RulesScreen(Screen):
    name = "rules"
    place = "play"
    picture = icon("sliders-horizontal")
    only_at = "casino"
    profile: Profile
    table: TableState
    signals: TableSignals
    buttons: TableButtons
    sounds: Sounds
    seating: Seating
    notices: Notices
    built: BuiltOdds
    outlines: BuiltOutlines
    cache: OddsCache

    def open(self) -> None:
        self._stopped = False
        self._folds: list[str] = []
        """Those that are open. Only their choices are priced."""
        self._naming = TextField()
        self._name_unsaved = False
        """True if a name has been typed but not saved yet."""
        self._seated_at = self.table.seat.rules
        self._set_draft(self._seated_at)
        self.follow(self.signals.seated, self._follow_side_bets)
        self.follow(self.outlines.arrived, self._take_shortcut)
        if not self.built.ready:
            self.built.when_ready(self._begin)

    def draw(self) -> Content:
        t, draft, kept = self.t, self._draft, self.profile.settings.rule_sets
        rules, edge = draft.rules, known_dealt_edge(self.cache, draft.rules)
        offered = *PRESET_RULES.values(), *(own.rules for own in kept)
        edges = {each: known_dealt_edge(self.cache, each) for each in offered}
        fresh = known_odds(self.cache, rules)
        progress = self.progress if self.working() or not self.built.ready else None
        pricing = view.pricing(t, draft, self._folds, stopped=self._stopped)
        return (
            view.lead(t, rules, edge),
            sets.presets(t, rules, edges),
            sets.own(t, kept, rules, edges),
            sets.typing(t, self._typing),
            RulesForm(t, draft, edge).folds(self._folds, pricing),
            view.side_bets(t, rules, self.table.seat.rules),
            sets.naming(t, self._naming, kept, rules),
            edge_method(t, rules, fresh.edge if fresh else None),
            view.foot(t, rules, self.table.seat, edge, edges[CASINO], progress),
        )

    def actions(self) -> Actions:
        return {f"rule-{name}": partial(self._change, name) for name in RULE_OPTIONS} | {
            "rules-preset": self._load_preset,
            "rules-own": self._load_own_set,
            "rules-fold": self._toggle_fold,
            "rules-typed": self._read,
            "rules-name": self._save_rule_set,
            "rules-name-left": self._note_name,
            "rules-forget": self._forget,
            "rules-pricing": lambda _: self._resume() if self._stopped else self._stop(),
            "rules-work": lambda _: self._resume(),
            "rules-cancel": self._cancel,
            "rules-apply": self._apply,
        }

    def report_progress(self, share: float) -> None:
        """Move the bar alone, since a redraw costs as much as a twentieth of the search."""
        if abs(share - self.progress) >= 0.04:
            self.progress = round(share, 2)
            if bar := first("#rules-foot progress"):
                bar.setAttribute("value", str(self.progress))

    def _toggle_fold(self, name: str) -> None:
        """This runs before the browser opens or closes the fold."""
        self._folds = [fold for fold in self._folds if fold != name]
        if not find(f"#fold-{name}").hasAttribute("open"):
            self._folds.append(name)
        self._begin_pricing()

    def _change(self, name: str, text: str) -> None:
        self._set_draft(self._draft.after(name, chosen_value(name, text)))

    def _read(self, _value: str) -> None:
        t, text = self.t, find("#rules-typed").value
        try:
            rules = read_rules(CASINO.table, text) if text.strip() else self._draft.rules
        except ReadError as error:
            self._typing = TextField(text, t(f"reading.{error.cause}", **error.facts), wrong=True)
            self.say(self._typing.answer)
        else:
            self._set_draft(rules, t("rules.type.understood", rules=sets.in_words(t, rules)))

    def _load_preset(self, name: str) -> None:
        self._set_draft(with_sides_of(PRESET_RULES[name], self._draft.rules))

    def _follow_side_bets(self) -> None:
        """Take up a change that the side bets' screen has made to the table."""
        before, self._seated_at = self._seated_at, self.table.seat.rules
        if self._seated_at.adjustable and side_options(before) != side_options(self._seated_at):
            self._set_draft(with_sides_of(self._draft.rules, self._seated_at))
            self.redraw()

    def _load_own_set(self, name: str) -> None:
        # Another tab may have deleted this rule set.
        self._set_draft(dict(self.profile.settings.rule_sets).get(name, self._draft.rules))
        self._naming, self._name_unsaved = TextField(name), False

    def _note_name(self, text: str) -> None:
        self._naming.text, self._name_unsaved = text, bool(text.strip())

    def _focus_if_wrong(self, selector: str, field: TextField) -> bool:
        """If the field has an error, focus it and announce the error. Return whether it has one."""
        if field.wrong:
            self.redraw()
            focus(find(selector))
            reveal(find(f"{selector}-answer"))
            self.say(field.answer)
        return field.wrong

    def _save_rule_set(self, _value: str) -> None:
        if self._focus_if_wrong("#rules-typed", self._typing):
            return
        t, name, rules = self.t, find("#rules-name").value, self._draft.rules
        others = tuple(own for own in self.profile.settings.rule_sets if own.rules != rules)
        try:
            self.profile.change_settings(rule_sets=with_set(others, name, rules))
        except RuleSetError as error:
            key = "rules.refused.similar" if error.taken else f"rules.refused.{error}"
            why = t(key, letters=LONGEST_NAME, sets=MOST_RULE_SETS, name=error.taken)
            self._naming = TextField(name, why, wrong=True)
        else:
            self._naming, self._name_unsaved = TextField(name), False
        self.say(self._naming.answer or t("rules.own.kept", name=name))

    def _forget(self, name: str) -> None:
        kept = self.profile.settings.rule_sets
        self.profile.change_settings(rule_sets=tuple(own for own in kept if own.name != name))
        self._naming = TextField(name, self.t("rules.own.forgotten", name=name))
        self._name_unsaved = False
        self.say(self._naming.answer)

    def _set_draft(self, rules: Rules, understood: str = "") -> None:
        self.outlines.fetch_for(rules)
        self._draft = Draft(self.cache, rules)
        self._typing = TextField(sets.shorthand(rules), understood)
        self._naming = TextField(self._naming.text)
        self._begin()

    def _begin(self) -> None:
        self._search, self.progress = self._work_out(self._draft.rules), 0
        if self.built.ready and not self.closed:
            self.work(self._search, urgency=Urgency.SOON)
            self._begin_pricing()

    def _take_shortcut(self) -> None:
        """Start again on a search that the outlines have made quick."""
        if self.working() and self.outlines.serve(self._draft.rules):
            self._begin()
        elif self.built.ready:
            self._begin_pricing()

    def _begin_pricing(self) -> None:
        if self.built.ready:
            self._price(allow_slow=False)
            self.sheet.after(LINGER, lambda: self._price(allow_slow=True))

    def _work_out(self, rules: Rules) -> Search[None]:
        edges = self.built.edges
        if not edges.find(rules):
            yield from table_odds(self.cache, rules, part(self.report_progress, 0, 0.9))
            edges.keep(rules)  # Store this now: the next search may be cancelled.
        edge = yield from dealt_edge(self.cache, rules)
        edges.keep(rules)
        spoken = view.spoken_edge(self.t, edge, known_dealt_edge(self.cache, CASINO))
        self.say((self._typing.answer, " ", spoken))

    def _price(self, *, allow_slow: bool) -> None:
        if not self._stopped:
            search = self._draft.price(self._folds, self.redraw, allow_slow=allow_slow)
            self.work(search, name="choices", urgency=Urgency.LATER)

    def _stop(self) -> None:
        self._stopped = True
        self.cancel("choices")

    def _cancel(self, _value: str) -> None:
        self.cancel()
        self._stop()

    def _resume(self) -> None:
        self._stopped = False
        self._begin()

    def _apply(self, _value: str) -> None:
        table, seat = self.table, self.table.seat
        if not table.betting:  # A round may have been dealt while this screen was open.
            return
        if self._focus_if_wrong("#rules-typed", self._typing):
            return
        if self._name_unsaved:
            self._save_rule_set("")
            if self._focus_if_wrong("#rules-name", self._naming):
                return
        leaving = view.others_leaving(self.t, self._draft.rules, seat)
        if self.working():
            # Continue the search after the screen closes, since these rules will be played.
            self.background.start("house edge", self._search, urgency=Urgency.SOON)
        self.built.edges.keep(self._draft.rules)
        seat.change_rules(options_of(self._draft.rules))
        self.seating.seat_changed()
        self.buttons.hold()
        self.sounds.play("shuffle")
        self.buttons.focus()
        self.notices.toast(" · ".join(filter(None, (self.t("casino.rules.applied"), leaving))))
