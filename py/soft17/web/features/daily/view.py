"""The daily ten's deals and score."""

from soft17.engine import VisibleRound
from soft17.odds.charts import cell_of
from soft17.odds.decisions import Decision
from soft17.training.daily import BET, DEALS
from soft17.web.features.daily.state import DailyStage, Day
from soft17.web.features.daily.today import Today, first_score, page, replace_question, ten_to_play
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.advice import amount, cell_name, reason
from soft17.web.ui.drill_hands import drill_felt, move_buttons, spoken_hand
from soft17.web.ui.drills import drill, feedback, misses, onward, progress, score
from soft17.web.ui.results import headline
from soft17.web.ui.widgets import button


def day(t: Texts, state: Day, today: Today, past_shown: int) -> Content:
    match state.stage:
        case DailyStage.SCORING:
            return drill(el("progress", aria_label=t("drills.daily.scoring")))
        case DailyStage.ASKING:
            return _question(t, state)
        case DailyStage.REVEALED:
            return _revealed(t, state)
        case DailyStage.REPLACING:
            return replace_question(t, today.unfinished or today.date)
        case DailyStage.WELCOME:
            start = ten_to_play(t, state.daily.settled, begun=bool(state.daily.moves))
            return page(t, today, (start, first_score(t, today, [])), None, past_shown=past_shown)
        case DailyStage.OVER:
            figure, missed = _summary(t, state)
            ten = figure, first_score(t, today, state.marks)
            return page(t, today, ten, missed, past_shown=past_shown)


def spoken(t: Texts, state: Day) -> Content:
    if state.stage is DailyStage.OVER:
        return t("drills.progress", done=DEALS, all=DEALS, right=sum(state.marks))
    if state.stage is DailyStage.ASKING:
        return spoken_hand(t, state.position.up, state.position.received)
    title, why = _verdict(t, state)
    return title, " ", why


def detail(t: Texts, streak: int, *, done: bool) -> str:
    """Return the subtitle of the daily games' row in the Learn tab."""
    if done:
        return t("drills.daily.done", n=streak)
    return t("drills.daily.due", n=streak) if streak else t("menu.daily.detail")


def _question(t: Texts, state: Day) -> Html:
    position, done = state.position, len(state.marks)
    return drill(
        progress(t, state.marks, DEALS, done),
        drill_felt(t, (position.up, None), position.received, state.fresh),
        feedback(None, t("drills.ask"), t("drills.daily.deal", number=done + 1, all=DEALS)),
        move_buttons(t, position, "daily-move", state.made),
    )


def _revealed(t: Texts, state: Day) -> Html:
    shown = _last_deal(state)
    label = t("drills.daily.see_score" if state.daily.finished else "drills.next")
    return drill(
        progress(t, state.marks, DEALS),
        drill_felt(
            t, shown.dealer, shown.box.received, [shown.dealer[1], *state.fresh], asking=False
        ),
        feedback(state.marks[-1], *_verdict(t, state)),
        el("div", onward(label, "daily-next"), cls="answers"),
    )


def _last_deal(state: Day) -> VisibleRound:
    played = state.daily.rounds[len(state.marks) - 1]
    return played.visible


def _verdict(t: Texts, state: Day) -> tuple[str, Content]:
    if not state.mistakes[-1]:
        if odd := state.chart_exception:
            return t("drills.daily.right"), _chart_exception_text(t, odd)
        outcome = headline(t, _last_deal(state))
        return t("drills.daily.right"), t("drills.daily.luck", outcome=outcome)
    worst = max(state.mistakes[-1], key=lambda made: made.cost)
    hand, cost = cell_name(t, cell_of(worst.position)), amount(t, worst.cost)
    unbroken = hand.replace(" ", "\u00a0")
    title = t("drills.daily.wrong", hand=unbroken, move=t.move(worst.move), cost=cost)
    if worst.wanted is worst.advice.best:
        return title, reason(t, worst.position, worst.advice)
    return title, t("drills.wanted", move=t.move(worst.wanted))


def _chart_exception_text(t: Texts, made: Decision) -> str:
    return t(
        "drills.daily.curiosity",
        hand=cell_name(t, cell_of(made.position)),
        chart=t.move(made.wanted),
        best=t.move(made.advice.best),
        gain=amount(t, BET * made.advice.cost(made.wanted)),
    )


def _summary(t: Texts, state: Day) -> tuple[Content, Content]:
    """Return the score, and the list of the moves that were missed."""
    wrong = [made for deal in state.mistakes for made in deal]
    lost = t("drills.daily.lost", cost=amount(t, sum(made.cost for made in wrong)), bet=BET)
    missed = [(cell_name(t, cell_of(made.position)), t.move(made.wanted)) for made in wrong]
    practise = button(t("menu.drills.name"), "drills") if wrong else None
    figure = score(t, state.marks, lost if wrong else t("drills.praise.all"))
    return figure, (misses(t, missed), practise)
