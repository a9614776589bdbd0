"""What the coach for first place says. Each reason is a sum that can be checked on the felt."""

from soft17.engine import Move, Position
from soft17.tournament.book import book_move
from soft17.tournament.coach.advice import WinningAdvice, reason_for_bet
from soft17.tournament.coach.estimate import BetEstimate
from soft17.tournament.coach.reasons import BetReason, MoveReason
from soft17.tournament.game import Choice, Tournament
from soft17.tournament.leagues import LEAGUES
from soft17.web.features.tournament.cast import Cast
from soft17.web.ui import Texts
from soft17.web.ui.advice import chance

_UNCERTAIN = 0.001
_ROUNDING = 1e-9


def choice_name(t: Texts, choice: Choice) -> str:
    return t.move(choice) if isinstance(choice, Move) else t("tournament.bet", bet=choice)


def chance_of(t: Texts, advice: WinningAdvice, choice: Choice) -> str:
    share = advice.chances[choice]
    # The search leaves out the rarest resplits, so it cannot call a bet or a split certain.
    if choice is Move.SPLIT or not isinstance(choice, Move):
        share = min(max(share, _UNCERTAIN), 1 - _UNCERTAIN)
    return chance(t, share)


def headline(t: Texts, advice: WinningAdvice, choice: Choice) -> str:
    return t("winning.chance", choice=choice_name(t, choice), chance=chance_of(t, advice, choice))


def hint(t: Texts, game: Tournament, advice: WinningAdvice, bet: int) -> tuple[str, str]:
    """Return a heading and a sentence. For the last bet, they are about `bet`, the best or not."""
    cast, best = Cast(t, game.league), advice.best
    if not advice.chances:
        return t("winning.estimate.heading", choice=choice_name(t, best)), why(t, cast, advice)
    if isinstance(best, Move):
        return headline(t, advice, best), why(t, cast, advice, game.rounds[-1].position)
    sentence = _bet_reason(t, reason_for_bet(LEAGUES[game.league], game.standings, bet))
    if bet == best:
        return headline(t, advice, bet), sentence
    own, most = chance_of(t, advice, bet), chance_of(t, advice, best)
    return t("winning.other_bet", bet=bet, chance=own, best=best, most=most), sentence


def why(t: Texts, cast: Cast, advice: WinningAdvice, position: Position | None = None) -> str:
    """Give the reason for the best choice, and the chart's move in `position` if it differs."""
    match reason := advice.reason:
        case BetReason():
            return _bet_reason(t, reason)
        case BetEstimate():
            name = cast.names[reason.seat]
            return t(f"winning.estimate.{reason.plan}", name=name, gap=reason.gap)
        case MoveReason():
            certain = advice.chances[advice.best] > 1 - _ROUNDING and advice.best is not Move.SPLIT
            sentence = t("winning.move.certain") if certain else _move_reason(t, cast, reason)
            if position:
                chart = book_move(position.hand.values, position.up.value, position.legal)
                if chart is not advice.best:
                    return t("winning.not_the_chart", reason=sentence, move=t.move(chart))
            return sentence
    return t("winning.estimate.chart")


def _bet_reason(t: Texts, reason: BetReason) -> str:
    if reason.high and reason.lead:
        return t("winning.bet.both", low=reason.lead, high=reason.high)
    case = t(f"winning.case.{reason.case}")
    return t(f"winning.bet.{_side(reason.lead)}", case=case, gap=abs(reason.lead))


def _move_reason(t: Texts, cast: Cast, reason: MoveReason) -> str:
    name = cast.names[reason.seat]
    own = t(f"winning.own.{_side(reason.own)}", chips=abs(reason.own))
    theirs = t(f"winning.theirs.{_side(reason.theirs)}", name=name, chips=abs(reason.theirs))
    gap = abs(reason.lead)
    return t(f"winning.move.{_side(reason.lead)}", own=own, theirs=theirs, name=name, gap=gap)


def _side(chips: int) -> str:
    return "ahead" if chips > 0 else "behind" if chips else "level"
