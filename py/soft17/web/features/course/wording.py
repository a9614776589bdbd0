"""Picks the wording of each lesson sentence that depends on the table's rules."""

from soft17.course.conditions import holds
from soft17.engine import Rules

OTHER_FORMS: dict[str, dict[str, str]] = {
    "course.scene.stand.after": {"!hole_card": "course.scene.stand.after_no_hole_card"},
    "course.scene.hit.after": {"charlie": "course.scene.hit.after_charlie"},
    "course.scene.dealer.do": {"hits_soft_17": "course.scene.dealer.do_hits_soft_17"},
    "course.scene.dealer.after": {"dealer_22_pushes": "course.scene.dealer.after_22"},
    "course.scene.push.after": {"twenty_one_wins": "course.scene.push.after_21_wins"},
    "course.scene.blackjack.after": {"ace_first": "course.scene.blackjack.after_ace_first"},
    "course.stiff.because": {"other_game": "course.stiff.because_elsewhere"},
    "course.doubles.intro": {"free_bets": "course.doubles.intro_free"},
    "course.doubles.drawn": {"double_any_cards": "course.doubles.drawn_any"},
    "course.doubles.why": {"free_bets": "course.doubles.why_free"},
    "course.doubles.because": {
        "free_bets": "course.doubles.because_free",
        "spanish_decks": "course.doubles.because_spanish",
    },
    "course.soft_doubles.drawn": {"double_any_cards": "course.soft_doubles.drawn_any"},
    "course.aces_eights.intro": {"free_bets": "course.aces_eights.intro_free"},
    "course.aces_eights.because": {"other_game": "course.aces_eights.because_elsewhere"},
    "course.pairs.detail": {"free_bets": "course.pairs.detail_free"},
    "course.pairs.because": {
        "free_bets": "course.pairs.because_free",
        "other_game": "course.pairs.because_elsewhere",
    },
    "course.surrender.intro": {"!peek !early_surrender": "course.surrender.intro_unsure"},
    "course.long.because": {"charlie": "course.long.because_charlie"},
    "course.rescue.intro": {"free_bets": "course.rescue.intro_free"},
    "course.insurance.intro": {"!insurance": "course.insurance.intro_elsewhere"},
    "course.insurance.even": {"!even_money": "course.insurance.not_even"},
    "course.insurance.picture": {"spanish_decks insurance": "course.insurance.picture_spanish"},
    "course.exam.ready": {"!real_table": "course.exam.ready_here"},
    "course.exam.passed": {"!real_table": "course.exam.passed_here"},
}
"""Each sentence's other forms, by their conditions. The first that holds is used."""


def worded(key: str, rules: Rules) -> str:
    """Return the text key of the variant of this sentence that is true under `rules`."""
    forms = OTHER_FORMS.get(key, {})
    return next((forms[condition] for condition in forms if holds(condition, rules)), key)
