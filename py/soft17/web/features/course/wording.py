"""The lessons' sentences that depend on the rules, each with the condition for its other form."""

from collections.abc import Callable

from soft17.engine import Rules

OTHER_FORMS: dict[str, tuple[Callable[[Rules], bool], str]] = {
    "course.scene.stand.after": (
        lambda rules: not rules.hole_card,
        "course.scene.stand.after_no_hole_card",
    ),
    "course.scene.dealer.do": (
        lambda rules: rules.hits_soft_17,
        "course.scene.dealer.do_hits_soft_17",
    ),
    "course.scene.blackjack.after": (
        lambda rules: rules.ace_first,
        "course.scene.blackjack.after_ace_first",
    ),
    "course.surrender.intro": (
        lambda rules: not rules.peek and not rules.early_surrender,
        "course.surrender.intro_unsure",
    ),
    "course.insurance.intro": (
        lambda rules: not rules.insurance,
        "course.insurance.intro_elsewhere",
    ),
    "course.insurance.even": (
        lambda rules: rules.blackjack_pays != "3:2",
        "course.insurance.not_even",
    ),
    "course.exam.ready": (lambda rules: not is_real_table(rules), "course.exam.ready_here"),
    "course.exam.passed": (lambda rules: not is_real_table(rules), "course.exam.passed_here"),
}


def worded(key: str, rules: Rules) -> str:
    """The key of the form of this sentence that is true under the rules."""
    if key not in OTHER_FORMS:
        return key
    applies, other = OTHER_FORMS[key]
    return other if applies(rules) else key


def is_real_table(rules: Rules) -> bool:
    """Whether a casino deals such a game. Every real table has splits, but many lack surrender."""
    return rules.adjustable and rules.max_hands > 1
