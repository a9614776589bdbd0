"""The questions about a real table, and the rules that their answers add up to."""

from collections.abc import Mapping
from functools import cached_property

from soft17.engine import CASINO, Rules
from soft17.engine.options import all_options
from soft17.engine.rules import EARLY_SURRENDERS
from soft17.engine.tables import table_rules
from soft17.web.ui.advice import PRESET_RULES

GAMES = ("macau", "uk", "european", "spanish", "pontoon", "free_bet")
"""The presets that a player may know by name."""

# Those that need a new search come first, so that it runs while the rest are answered.
QUESTIONS: dict[str, dict[str, dict[str, object]]] = {
    "soft17": {"stands": {"hits_soft_17": False}, "hits": {"hits_soft_17": True}},
    "shuffle": {
        "machine": {"penetration": 0},
        "shoe": {"penetration": CASINO.penetration},
        "hand": {"penetration": CASINO.penetration},
    },
    "decks": {str(decks): {"decks": decks} for decks in (1, 2, 4, 6, 8)},
    "pays": {pays.replace(":", "-"): {"blackjack_pays": pays} for pays in ("3:2", "6:5", "1:1")},
    "hole": {
        "none": {"hole_card": False, "peek": False},
        "checked": {"hole_card": True, "peek": True},
        "unchecked": {"hole_card": True, "peek": False},
    },
    "takes": {
        "all": {"original_bets_only": False, "busted_bets_too": False},
        "first": {"original_bets_only": True, "busted_bets_too": False},
        "each": {"original_bets_only": False, "busted_bets_too": True},
    },
    "surrender": {
        "no": {"surrender": False},
        "late": {"surrender": True},
        "not_ace": {"surrender": "early_not_ace"},
        "early": {"surrender": "early"},
    },
    "double": {
        "any": {"double_on": "any"},
        "9-11": {"double_on": "9-11"},
        "10-11": {"double_on": "10-11"},
    },
    "split": {"yes": {"double_after_split": True}, "no": {"double_after_split": False}},
}
"""Each question's answers, with the options that they set."""
SEARCH_QUESTIONS = ("soft17", "shuffle", "decks")
_ORDINARY = table_rules(CASINO.table, {"surrender": False})
"""The table that is assumed where nothing is known."""
_DECKS_IN = {"hand": ("1", "2"), "shoe": ("2", "4", "6", "8"), "machine": ("4", "6", "8")}


class Survey:
    """What the player knows of a table. A named game stands in for the answers that are missing."""

    def __init__(self, game: str, answers: Mapping[str, str]) -> None:
        self.game = game
        self._start = all_options(PRESET_RULES[game] if game else _ORDINARY)
        self.answers = dict(answers)
        # An answer lapses when another one rules it out.
        self.answers = {q: a for q, a in answers.items() if a in self.offered(q)}

    def offered(self, question: str) -> tuple[str, ...]:
        """Return the answers that can go with the others. With none, the question is not asked."""
        if question == "takes" and self.answer("hole") == "checked":
            return ()
        if question == "decks" and "shuffle" in self.answers:
            return _DECKS_IN[self.answers["shuffle"]]
        return tuple(QUESTIONS[question])

    @property
    def asked(self) -> list[str]:
        return [question for question in QUESTIONS if self.offered(question)]

    @property
    def unknown(self) -> list[str]:
        return [] if self.game else [q for q in self.asked if q not in self.answers]

    def answer(self, question: str) -> str:
        """Return the answer that was given, or else the one that is assumed."""
        if question in self.answers:
            return self.answers[question]
        if question == "decks" and self.answers.get("shuffle") == "hand":
            return _DECKS_IN["hand"][-1]
        return next(
            answer
            for answer, options in QUESTIONS[question].items()
            if options.items() <= self._start.items()
        )

    @cached_property
    def rules(self) -> Rules:
        options = dict(self._start)
        for question in QUESTIONS:
            options |= QUESTIONS[question][self.answer(question)]
        if options["peek"] and options["surrender"] in EARLY_SURRENDERS:
            # Surrendering before the dealer checks puts no double or split at risk.
            options |= {"peek": False, **QUESTIONS["takes"]["first"]}
        return table_rules(CASINO.table, options)

    def alternatives(self, question: str) -> list[Rules]:
        """Return the rules under the other answers that could move the edge the most."""
        answers = self.offered(question)
        if question == "decks":  # The edge rises with each deck.
            answers = answers[0], answers[-1]
        elif question == "shuffle":  # What fewer decks would do is the decks' own question.
            answers = ("shoe",) if self.answer("decks") in _DECKS_IN["hand"] else answers[:2]
        others = (Survey(self.game, self.answers | {question: answer}).rules for answer in answers)
        return [rules for rules in others if rules != self.rules]
