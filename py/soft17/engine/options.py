"""The rule options. Checks, forms, saves and labels are all made from this one table."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from soft17.engine.rules import EARLY_SURRENDERS, Rules
from soft17.engine.side_options import SIDE_OPTIONS, side_options, with_side_options

SWITCH = (False, True)


class Need(NamedTuple):
    """A condition on the other options, without which an option has no effect."""

    name: str
    """Names the text `casino.needs.NAME`, which explains it."""
    met: Callable[[Rules], bool]


class Option(NamedTuple):
    name: str
    """The field of `Rules` that it sets."""
    saved_as: str
    """Its short name in the history. It must never change."""
    values: tuple[object, ...]
    """The values on offer."""
    assumed: object
    """Its value in a save that leaves it out. Unlike the default, this must never change."""
    place: int
    """Its order in the rules form. Lower numbers come first."""
    need: Need | None = None
    span: tuple[float, float] | None = None
    """Any number between these is accepted too."""
    hidden_in_chart_title: tuple[object, ...] | None = (False,)
    """The values that a chart's title leaves out, or None if it never changes a chart."""

    def unmet_need(self, rules: Rules) -> Need | None:
        return self.need if self.need and not self.need.met(rules) else None

    def accepts(self, value: Any) -> bool:
        # Types are compared because True equals 1.
        if self.span and type(value) in (int, float):
            return value in self.values or self.span[0] <= value <= self.span[1]
        return any(type(value) is type(known) and value == known for known in self.values)

    @property
    def expected(self) -> str:
        if self.span:
            return f"{self.values[0]}, or from {self.span[0]} to {self.span[1]}"
        return f"one of {', '.join(map(repr, self.values))}"


_SPLIT = Need("split", lambda rules: rules.max_hands > 1)
_RESPLIT = Need("resplit", lambda rules: rules.max_hands > 2)
_NO_PEEK = Need("no_peek", lambda rules: not rules.peek)
_DEPTHS = (0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9)

_ROWS = (
    Option("decks", "decks", (1, 2, 3, 4, 5, 6, 7, 8), assumed=6, place=20),
    Option(
        "penetration",
        "pen",
        _DEPTHS,
        assumed=0.75,
        place=30,
        span=(0.5, 0.9),
        hidden_in_chart_title=None,
    ),
    Option("hits_soft_17", "h17", SWITCH, assumed=False, place=40, hidden_in_chart_title=()),
    Option("blackjack_pays", "bj", ("2:1", "3:2", "7:5", "6:5", "1:1"), assumed="3:2", place=10),
    Option("peek", "peek", SWITCH, assumed=True, place=50, hidden_in_chart_title=(True,)),
    Option(
        "double_on",
        "dbl",
        ("any", "9-11", "10-11"),
        assumed="any",
        place=80,
        hidden_in_chart_title=("any",),
    ),
    Option("double_after_split", "das", SWITCH, assumed=True, place=100, need=_SPLIT),
    Option("max_hands", "hands", (1, 2, 3, 4), assumed=4, place=90, hidden_in_chart_title=(1,)),
    Option("resplit_aces", "rsa", SWITCH, assumed=False, place=110, need=_RESPLIT),
    Option("hit_split_aces", "hsa", SWITCH, assumed=False, place=120, need=_SPLIT),
    Option("surrender", "sur", (*SWITCH, *EARLY_SURRENDERS), assumed=True, place=60),
    Option("insurance", "ins", SWITCH, assumed=True, place=58, hidden_in_chart_title=None),
    Option("hole_card", "hole", SWITCH, assumed=True, place=45, hidden_in_chart_title=(True,)),
    Option("original_bets_only", "obo", SWITCH, assumed=False, place=55, need=_NO_PEEK),
    Option("busted_bets_too", "obbo", SWITCH, assumed=False, place=56, need=_NO_PEEK),
    Option("charlie", "cc", (0, 5, 6, 7), assumed=0, place=200),
    Option("spanish_decks", "span", SWITCH, assumed=False, place=210),
    Option("twenty_one_wins", "w21", SWITCH, assumed=False, place=220),
    Option("bonuses", "bonus", SWITCH, assumed=False, place=230),
    Option("double_any_cards", "dac", SWITCH, assumed=False, place=240),
    Option("double_aces_low", "dal", SWITCH, assumed=False, place=250),
    Option("rescue", "ddr", SWITCH, assumed=False, place=260),
    Option("dealer_22_pushes", "p22", SWITCH, assumed=False, place=270),
    Option("free_bets", "free", SWITCH, assumed=False, place=280),
)
RULE_OPTIONS = {option.name: option for option in _ROWS}


def with_options(usual: Rules, options: Mapping[str, Any]) -> Rules:
    """Return `usual` with these options applied. A ValueError names any bad option.

    An option that rules out the peek turns it off, and `bonuses` turns `twenty_one_wins` on, unless
    those are given too. An option whose need is not met keeps its usual value, so that rules which
    play alike are equal.
    """
    if any(name in options for name in SIDE_OPTIONS):
        main = {name: value for name, value in options.items() if name not in SIDE_OPTIONS}
        return with_side_options(with_options(usual, main), options)
    for name, value in options.items():
        if name not in RULE_OPTIONS:
            raise ValueError(f"unknown option {name!r}: expected one of {', '.join(RULE_OPTIONS)}")
        if not RULE_OPTIONS[name].accepts(value):
            raise ValueError(f"{name} must be {RULE_OPTIONS[name].expected}, not {value!r}")
    rules = replace(usual, **options)
    if rules.original_bets_only and rules.busted_bets_too:
        raise ValueError("busted_bets_too cannot go with original_bets_only: choose one of them")
    if rules.bonuses and not rules.twenty_one_wins:
        if "twenty_one_wins" in options:
            raise ValueError(
                "bonuses cannot go with twenty_one_wins false: leave it out, or set it true"
            )
        rules = replace(rules, twenty_one_wins=True)
    if rules.peek and (conflict := _conflict_with_peek(rules)):
        if "peek" in options:
            raise ValueError(
                f"{conflict} cannot go with peek true: leave peek out, or set it false"
            )
        rules = replace(rules, peek=False)
    unused = {
        name: getattr(usual, name) for name, row in RULE_OPTIONS.items() if row.unmet_need(rules)
    }
    return replace(rules, **unused) if unused else rules


def _conflict_with_peek(rules: Rules) -> str | None:
    """Return the option that rules out a peek, if there is one."""
    if not rules.hole_card:
        return "hole_card false"
    return f"surrender {rules.surrender!r}" if rules.early_surrender else None


def all_options(rules: Rules) -> dict[str, object]:
    """Return every option with its value, so that a later change of default cannot matter.

    The side bets' options are there only if they are set.
    """
    return {name: getattr(rules, name) for name in RULE_OPTIONS} | side_options(rules)


def after_choice(rules: Rules, choice: Mapping[str, Any]) -> dict[str, object]:
    """Return the options after a change in the form. Options that conflict with it give way."""
    draft = replace(rules, **choice)
    if draft.original_bets_only and draft.busted_bets_too:
        busted = "busted_bets_too" in choice
        draft = replace(draft, original_bets_only=not busted, busted_bets_too=busted)
    if draft.bonuses and not draft.twenty_one_wins:
        draft = replace(draft, bonuses="bonuses" in choice, twenty_one_wins="bonuses" in choice)
    if draft.peek and "peek" in choice:
        draft = replace(draft, hole_card=True, surrender=bool(draft.surrender))
    elif draft.peek and _conflict_with_peek(draft):
        # Surrendering before the peek puts no double or split at risk.
        draft = replace(draft, peek=False, original_bets_only=draft.early_surrender)
    elif _conflict_with_peek(rules) and not _conflict_with_peek(draft):
        draft = replace(draft, peek="hole_card" in choice or draft.original_bets_only)
    return all_options(draft)


def chart_options(rules: Rules) -> dict[str, object]:
    """Return the options that a chart's title names. One that needs another comes after it."""
    return {
        option.name: value
        for option in sorted(RULE_OPTIONS.values(), key=lambda option: bool(option.need))
        if option.hidden_in_chart_title is not None
        and (value := getattr(rules, option.name)) not in option.hidden_in_chart_title
        and not option.unmet_need(rules)
        and (option.name != "peek" or rules.hole_card)
    }
