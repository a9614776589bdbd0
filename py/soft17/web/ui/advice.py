"""The coach's figures and sentences, in the page's language."""

from collections.abc import Sequence
from itertools import groupby

from soft17.coach.reasons import reason_for, runner_up
from soft17.counting.counts import shown_true
from soft17.counting.systems import System
from soft17.course.thumb import NO_INSURANCE, PLAIN, RuleOfThumb, rule_for
from soft17.engine import ACE, CASINO, PAYOUTS, Move, Position, Rules, value_name
from soft17.engine.options import chart_options
from soft17.engine.rules import GAME_OPTIONS
from soft17.engine.tables import PRESETS, table_rules
from soft17.engine.wagers.insurance import INSURANCE_PAYS
from soft17.odds.advice import Advice
from soft17.odds.charts import (
    RESCUE_ROWS,
    UP_CARDS,
    Cell,
    Chart,
    Kind,
    Traits,
    cell_of,
    chart_move,
    traits_of,
)
from soft17.profile.rule_sets import RuleSets
from soft17.web.ui.games import move_name
from soft17.web.ui.markup import Html, el, icon, join
from soft17.web.ui.texts import Texts
from soft17.web.ui.widgets import row, rows

PRESET_RULES = {name: table_rules("casino", options) for name, options in PRESETS.items()}
PLACES = 2
"""The decimal places of every average and cost in points. The history stores as many."""


def cell_name(t: Texts, cell: Cell | None) -> str:
    """Name a chart cell, such as "Hard 16 against 10". None stands for the insurance decision."""
    if cell is None:
        return t("coach.cell.insurance")
    hand = value_name(cell.row) if cell.kind is Kind.PAIR else cell.row
    if cell.kind is Kind.RESCUE:
        hand = {RESCUE_ROWS[0]: "≤", RESCUE_ROWS[-1]: "≥"}.get(cell.row, "") + str(cell.row)
    return t(f"coach.cell.{cell.kind}", row=hand, up=value_name(cell.up))


def rules_text(t: Texts, rules: Rules) -> str:
    return " · ".join(_phrases(t, rules).values())


def game_phrases(t: Texts, rules: Rules) -> list[str]:
    """Name the rules that make this another game of blackjack."""
    return [phrase for name, phrase in _phrases(t, rules).items() if name in GAME_OPTIONS]


def _phrases(t: Texts, rules: Rules) -> dict[str, str]:
    def phrase(name: str, value: object) -> str:
        if name == "hits_soft_17":
            return t("table.printed.hits" if value else "table.printed.stands")
        if name == "blackjack_pays":
            pays, per = PAYOUTS[rules.blackjack_pays]
            payout = t("table.printed.pays", pays=pays, per=per)
            return f"{payout} · {t('coach.rules.ace_first')}" if rules.ace_first else payout
        if value is False:
            return t(f"coach.rules.no_{name}")
        if name == "surrender" and rules.early_surrender:
            return t(f"coach.rules.{value}")
        shown = value.replace("-", "–") if isinstance(value, str) else value
        return t(f"coach.rules.{name}", n=shown)

    return {name: phrase(name, value) for name, value in chart_options(rules).items()}


def rules_name(t: Texts, rules: Rules, kept: RuleSets) -> str:
    """Return the player's name for these rules, or the preset's. Casino's defaults give ""."""
    # A set that differs only in its side bets is the same game, but one that matches comes first.
    nearest = sorted(kept, key=lambda own: own.rules != rules)
    own = (name for name, other in nearest if other.main_game == rules.main_game)
    presets = (name for name, other in PRESET_RULES.items() if other == rules.main_game != CASINO)
    return next(own, "") or next((t(f"casino.preset.{name}") for name in presets), "")


def table_name(t: Texts, rules: Rules, kept: RuleSets) -> str:
    """Name a table with its rules, such as "Casino · Macau"."""
    return " · ".join(filter(None, (t.table(rules.table), rules_name(t, rules, kept))))


def worth(t: Texts, value: float, bet: int) -> str:
    """Convert a value from opening bets to points, and format it with its sign."""
    return t.signed(value * bet, PLACES)


def amount(t: Texts, size: float, places: int = PLACES) -> str:
    """Format a cost or a gain in points. A tiny amount shows as "<0.01", never as 0."""
    if size > 0 and not round(size, places):
        return f"<{t.points(10**-places, places)}"
    return t.points(size, places)


def chance(t: Texts, share: float) -> str:
    """Format a probability. It reads 0% or 100% only if it is certain."""
    if 1e-9 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-9 else t.percent(share)


def system_name(t: Texts, system: System) -> str:
    return t(f"casino.system.{system.id}")


def count_name(t: Texts, system: System) -> str:
    return t(f"counting.count.{'true' if system.balanced else 'running'}")


def count_text(t: Texts, count: float) -> str:
    """Format a running count or a tag with its sign. Only a half gets a decimal place."""
    return t.signed(count, int(count % 1 > 0))


def index_count(t: Texts, system: System, position: Position) -> str:
    """Describe the count that the system's index plays use, such as "true count +2.4"."""
    if not system.balanced:
        return t("coach.count.running", count=count_text(t, system.count_at(position)))
    true = shown_true(system, position.shown, position.rules.decks)
    return t("coach.count.true", count=t.signed(true, 1))


def advised(t: Texts, position: Position, move: Move, words: str) -> Html:
    """Return a move's name in bold, followed by `words`."""
    return join([el("b", move_name(t, position, move)), t("coach.colon"), words])


def reason(t: Texts, position: Position, advice: Advice) -> Html:
    """Explain in one sentence which move is best for these exact cards, and why."""
    best, bet = advice.best, position.bet
    other = runner_up(advice) or best
    words = t(
        f"coach.why.{reason_for(position, advice)}",
        total=position.hand.total.best,
        least=position.rules.stand_from,
        bust=chance(t, advice.bust_on_hit),
        dealer=chance(t, advice.dealer.bust),
        win=chance(t, advice.win),
        lose=chance(t, advice.lose),
        blackjack=t.percent(advice.dealer.blackjack, 1),
        even=t.percent(1 / (INSURANCE_PAYS + 1), 1),
        prize=advice.prize,
        value=worth(t, advice.values[best], bet),
        other=move_name(t, position, other),
        other_value=worth(t, advice.values[other], bet),
    )
    return advised(t, position, best, words)


def caveats(t: Texts, advice: Advice) -> list[str]:
    """Return a sentence for each reason why the values are not exact."""
    return [t(f"coach.caveat.{caveat}") for caveat in advice.caveats]


def rule_text(t: Texts, rule: RuleOfThumb, *, alone: bool = False) -> str:
    """Word a rule of thumb, such as "Double hard 9 against 3–6". `alone` drops a leading "But"."""
    if rule is NO_INSURANCE:
        return t("course.rule.insurance")
    if rule.kind is Kind.RESCUE and rule.move is Move.STAND:
        return t("course.rule.keep")
    hands = _hands(t, rule)
    rescued = rule.kind is Kind.RESCUE
    play = t("course.rule.give_up" if rescued else f"course.rule.{rule.move}", hands=hands)
    if not rule.ups:
        words = t("course.rule.never", hands=hands)
    elif rule.ups != UP_CARDS:
        words = t("course.rule.against", play=play, ups=_spans(t, rule.ups))
    else:
        words = t("course.rule.plain" if rule.move in PLAIN else "course.rule.always", play=play)
    words = _on_condition(t, rule.when, words)
    if rescued:
        words = t("course.rule.doubled", rule=words)
    return (
        t("course.rule.but", rule=words)
        if rule.exception and not alone
        else words[0].upper() + words[1:]
    )


def _on_condition(t: Texts, when: Traits, words: str) -> str:
    if when.trio:
        words = t(f"course.rule.trio.{when.trio}", rule=words)
    elif when.cards > 2:
        words = t("course.rule.cards", cards=when.cards, rule=words)
    return t("course.rule.free", rule=words) if when.free else words


def rule_behind(
    chart: Chart | None, position: Position, wanted: Move, made: Move | None = None
) -> RuleOfThumb | None:
    """Return the rule of thumb that calls for `wanted`, if the chart is known and agrees."""
    if wanted is Move.DECLINE:
        return NO_INSURANCE
    if not chart or chart_move(chart, position) is not wanted:
        return None
    return rule_for(chart, cell_of(position), position.legal, made, traits_of(position.hand))


def lesson_row(t: Texts, rule: RuleOfThumb, detail: str | None = None) -> Html:
    """Return a row that states a rule of thumb and opens its lesson."""
    detail = detail or t("course.lesson_on", name=t(f"course.{rule.lesson}.name"))
    return row(
        icon("graduation-cap"), rule_text(t, rule, alone=True), detail, "lesson", rule.lesson
    )


def lesson_link(
    t: Texts, chart: Chart | None, position: Position, wanted: Move, made: Move | None
) -> Html | None:
    rule = rule_behind(chart, position, wanted, made)
    return rows(lesson_row(t, rule)) if rule else None


def _hands(t: Texts, rule: RuleOfThumb) -> str:
    def named(rows: str | int) -> str:
        return t(f"course.rule.{rule.kind}", rows=rows)

    totals = rule.rows
    if rule.kind is Kind.PAIR:
        names = [t("course.rule.aces" if v == ACE else "course.rule.of", card=v) for v in totals]
        return named(_listed(t, names))
    if rule.kind is Kind.RESCUE:
        forms = {RESCUE_ROWS[0]: "course.rule.or_less", RESCUE_ROWS[-1]: "course.rule.or_more"}
        if totals == RESCUE_ROWS[:2]:
            return t("course.rule.or_less", hand=named(totals[-1]))
        return _listed(t, [t(forms[n], hand=named(n)) if n in forms else named(n) for n in totals])
    if len(totals) > 1 and totals[-1] - totals[0] == len(totals) - 1 and rule.ups == UP_CARDS:
        if totals[-1] == 20:
            return t("course.rule.or_more", hand=named(totals[0]))
        if totals[0] == (4 if rule.kind is Kind.HARD else 12):
            return t("course.rule.or_less", hand=named(totals[-1]))
    return named(_spans(t, totals))


def _spans(t: Texts, numbers: Sequence[int]) -> str:
    """Join numbers into ranges, such as "2–6, 8 and A"."""
    names = []
    for _, group in groupby(enumerate(numbers), lambda item: item[1] - item[0]):
        run = ["A" if number == ACE else str(number) for _, number in group]
        # Word joiners keep a span on one line.
        names += [f"{run[0]}\u2060{t('course.rule.to')}\u2060{run[-1]}"] if len(run) > 2 else run
    return _listed(t, names)


def _listed(t: Texts, names: Sequence[str]) -> str:
    """Join names with commas and "and". `t.listed` would sound too formal in Korean."""
    *others, last = names
    return (
        t("course.rule.and", others=t("course.rule.comma").join(others), last=last)
        if others
        else last
    )
