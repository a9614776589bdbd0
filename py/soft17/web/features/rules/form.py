"""A control for each option, with what each choice would do to the house edge."""

from collections.abc import Container
from dataclasses import replace
from itertools import groupby

from soft17.engine.options import Option
from soft17.engine.tables import parse_options
from soft17.profile.endings import tone_of
from soft17.web.features.rules.state import FOLDS, Draft, OptionChoice, shift
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.widgets import caption, choice, drop_down, part, rows, switch


def chosen_value(name: str, text: str) -> object:
    """Parse a control's value into an option's value. A switch sends "on" or ""."""
    return bool(text) if text in ("on", "") else (parse_options(f"{name}={text}") or {})[name]


class RulesForm:
    def __init__(self, t: Texts, draft: Draft, edge: float | None) -> None:
        self._t = t
        self._draft = draft
        self._rules = draft.rules
        self._edge = edge
        self._choices = draft.choices(*FOLDS)

    def folds(self, opened: Container[str], pricing: Html) -> Html:
        folds = (self._fold(name, is_open=name in opened) for name in FOLDS)
        return part(self._t("rules.fold.title"), pricing, el("div", folds, cls="rule-folds"))

    def _fold(self, name: str, *, is_open: bool) -> Html:
        """Draw a group of options. A closed one is empty, which keeps the redraws small."""
        t = self._t
        words = caption(t(f"rules.fold.{name}"), t(f"rules.fold.{name}_text"))
        summary = el("summary", words, data_action="rules-fold", data_value=name)
        content = el("div", self._controls(name) if is_open else None, cls="part")
        return el("details", summary, content, cls="folded", id=f"fold-{name}", open=is_open)

    def _controls(self, fold: str) -> list[Html]:
        parts: list[Html] = []
        for switches, group in groupby(FOLDS[fold], lambda option: option.values[0] is False):
            options = list(group)
            if not switches:
                parts += map(self._one_of, options)
                continue
            parts.append(rows(map(self._switch, options)))
            if options[-1].name == "surrender":
                parts.append(self._surrenders(options[-1]))
        return parts

    def _one_of(self, option: Option) -> Html:
        t, name = self._t, option.name
        if name == "penetration":
            return rows(self._cut_card(option))
        labels = {value: _value_text(t, name, str(value)) for value in option.values}
        return self._segments(name, t(f"casino.option.{name}"), labels)

    def _surrenders(self, option: Option) -> Html:
        t, chosen = self._t, self._rules.surrender
        labels = {kind: t(f"rules.surrender.{_kind(kind)}") for kind in option.values[1:]}
        detail = t(f"rules.surrender.{_kind(chosen)}_text") if chosen else None
        return self._segments(option.name, t("rules.surrender.kind"), labels, detail)

    def _segments(
        self, name: str, legend: str, labels: dict[object, str], detail: str | None = None
    ) -> Html:
        notes = {str(value): self._effect((name, value)) for value in labels}
        by_text = {str(value): label for value, label in labels.items()}
        chosen = str(getattr(self._rules, name))
        return choice(legend, f"rule-{name}", by_text, chosen, detail, notes)

    def _cut_card(self, option: Option) -> Html:
        t, present = self._t, self._rules.penetration
        # A link or a save may hold a depth between those on offer.
        depths = sorted({float(str(depth)) for depth in (*option.values, present)})
        # In a small shoe, several depths put the cut card in the same place. Offer one of them.
        dealt = {replace(self._rules, penetration=d).depth: d for d in (*depths[::-1], present)}
        never = t("casino.option.every_round")
        labels = {f"{dealt[real]:g}": t.percent(real) if real else never for real in sorted(dealt)}
        return drop_down(t("casino.option.penetration"), "rule-penetration", labels, f"{present:g}")

    def _switch(self, option: Option) -> Html:
        t, rules, name = self._t, self._rules, option.name
        label, action = t(f"casino.option.{name}"), f"rule-{name}"
        if need := option.unmet_need(rules):
            return switch(label, t(f"casino.needs.{need.name}"), action, False, off=True)
        on = bool(getattr(rules, name))
        if other := self._draft.contradiction(name):
            why = t("rules.held" if on else "rules.contradicts", rule=t(other))
            return switch(label, why, action, on, off=True)
        detail = None
        if name == "peek" and not on and not rules.original_bets_only:
            detail = t("casino.option.no_peek")
        note = t("rules.if_off" if on else "rules.if_on"), " ", self._effect((name, not on))
        return switch(label, detail, action, on, note=note)

    def _effect(self, change: OptionChoice) -> Content:
        t, after = self._t, self._draft.edges.get(change)
        if after is None or self._edge is None:
            return el("b", "…") if change in self._choices else None
        gap = shift(self._edge, after)
        meaning = "worse" if gap > 0 else "better" if gap else "same"
        figure = el("b", "+" * (gap > 0), t.percent(gap / 100, 2), data_tone=tone_of(-gap))
        return figure, el("span", " ", t(f"rules.effect.{meaning}"), hidden=True)


def _kind(surrender: object) -> object:
    return "late" if surrender is True else surrender


def _value_text(t: Texts, name: str, value: str) -> str:
    if value == "any" or (name, value) in (("max_hands", "1"), ("charlie", "0")):
        return t(f"casino.option.{name}_{value}")
    return value.replace("-", "–")
