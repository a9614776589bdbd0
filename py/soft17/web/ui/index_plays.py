"""Describes index plays in words, for their list, their drill, the coach and the review."""

from soft17.coach.strategy import Strategy
from soft17.counting.index_list import ListedPlay
from soft17.counting.indexes import IndexPlay
from soft17.counting.own_indexes import Indexes
from soft17.odds.decisions import Decision
from soft17.web.ui.advice import index_count, system_name
from soft17.web.ui.texts import Texts


def index_text(t: Texts, play: IndexPlay) -> str:
    """Describe the counts at which a play applies, such as "+2 or more"."""
    return t(f"counting.indexes.{'below' if play.below else 'above'}", at=t.signed(play.at))


def play_text(t: Texts, entry: ListedPlay) -> str:
    """Describe an index play, such as "Stand if 0 or more and you cannot surrender"."""
    play, first = entry
    rule = t("counting.indexes.rule", move=t.move(play.move), when=index_text(t, play))
    if not first:
        return rule
    return t("counting.indexes.rule_unless", rule=rule, first=t.move(first).lower())


def indexes_text(t: Texts, indexes: Indexes) -> str:
    """Say how many plays are made, such as "18, with 2 changes"."""
    if not indexes.own:
        return t.points(indexes.first)
    return t("counting.indexes.with_changes", first=indexes.first, n=len(indexes.own))


def index_note(t: Texts, strategy: Strategy, made: Decision) -> str | None:
    """Describe the count at a decision and its index play. Return None if it has no such play."""
    if not (entry := strategy.play_behind(made)):
        return None
    return t(
        "coach.index_play",
        system=system_name(t, strategy.system),
        count=index_count(t, strategy.system, made.position),
        rule=play_text(t, entry),
    )
