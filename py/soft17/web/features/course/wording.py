"""Picks the wording of each lesson sentence that depends on the table's rules."""

from soft17.course.conditions import holds
from soft17.engine import Rules

OTHER_FORMS = {
    "course.scene.stand.after": ("!hole_card", "course.scene.stand.after_no_hole_card"),
    "course.scene.dealer.do": ("hits_soft_17", "course.scene.dealer.do_hits_soft_17"),
    "course.scene.blackjack.after": ("ace_first", "course.scene.blackjack.after_ace_first"),
    "course.surrender.intro": ("!peek !early_surrender", "course.surrender.intro_unsure"),
    "course.insurance.intro": ("!insurance", "course.insurance.intro_elsewhere"),
    "course.insurance.even": ("!even_money", "course.insurance.not_even"),
    "course.exam.ready": ("!real_table", "course.exam.ready_here"),
    "course.exam.passed": ("!real_table", "course.exam.passed_here"),
}


def worded(key: str, rules: Rules) -> str:
    """Return the text key of the variant of this sentence that is true under `rules`."""
    condition, other = OTHER_FORMS.get(key, ("", key))
    return other if holds(condition, rules) else key
