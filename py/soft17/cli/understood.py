"""Describes the table and rules in plain words, so that users can see how their input was read."""

from soft17.engine import Rules
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.rules import FEWEST_CARDS

_SURRENDER = {
    False: "no surrender",
    True: "late surrender",
    "early": "early surrender",
    "early_not_ace": "early surrender but not against an ace",
}


def describe_table(rules: Rules) -> str:
    name = rules.table.title()
    if not rules.adjustable:
        return f"{name} table."
    splits = rules.max_hands > 1
    any_cards = "any number of cards" if rules.double_any_cards else "any two cards"
    said = (
        f"{rules.decks} deck{'s' * (rules.decks > 1)}",
        rules.spanish_decks and "no 10s",
        f"dealer {'hits' if rules.hits_soft_17 else 'stands on'} soft 17",
        f"blackjack pays {rules.blackjack_pays}",
        "dealer peeks" if rules.peek else "no peek" if rules.hole_card else "no hole card",
        rules.original_bets_only and "original bets only",
        rules.busted_bets_too and "original and busted bets only",
        f"double on {rules.double_on.replace('any', any_cards)}",
        rules.double_any_cards and rules.double_on != "any" and f"double on {any_cards}",
        rules.double_aces_low and "aces held at a double count 1",
        rules.rescue and "double rescue",
        f"split to {rules.max_hands} hands" if splits else "no split",
        splits and f"{'' if rules.double_after_split else 'no '}double after split",
        rules.resplit_aces and "resplit aces",
        rules.hit_split_aces and "hit split aces",
        _SURRENDER[rules.surrender],
        rules.charlie and f"{rules.charlie}-card Charlie",
        rules.twenty_one_wins and "21 always wins",
        rules.bonuses and "bonuses on 21",
        rules.dealer_22_pushes and "dealer's 22 pushes",
        rules.free_bets and "free doubles and splits",
        rules.depth != rules.penetration
        and f"shuffled after {rules.depth:.0%}, since a round needs {FEWEST_CARDS} cards",
    )
    return f"{name} table, {write_rules(rules)}:\n{', '.join(s for s in said if s)}."
