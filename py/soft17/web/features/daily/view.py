"""The daily ten's welcome, deals and score."""

from soft17.engine import VisibleRound
from soft17.odds.charts import cell_of
from soft17.odds.decisions import Decision
from soft17.training.daily import BET, DEALS, Daily, day_number
from soft17.web.features.daily.state import DailyStage, Day
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.advice import amount, cell_name, reason
from soft17.web.ui.drill_hands import drill_felt, move_buttons, spoken_hand
from soft17.web.ui.drills import drill, feedback, misses, onward, progress, score
from soft17.web.ui.results import headline
from soft17.web.ui.widgets import aside, button


def day(t: Texts, state: Day, streak: int, *, shares: bool, past: bool) -> Content:
    """Draw the daily ten. `past` is True if a later day's deals are already available."""
    days = el("p", icon("flame"), t("drills.daily.streak", n=streak), cls="streak")
    match state.stage:
        case DailyStage.WELCOME:
            return _welcome(t, state, days if streak else None)
        case DailyStage.SCORING:
            return drill(el("progress", aria_label=t("drills.daily.scoring")))
        case DailyStage.ASKING:
            return _question(t, state)
        case DailyStage.REVEALED:
            return _revealed(t, state)
        case DailyStage.OVER:
            return _summary(t, state, days if streak else None, shares, past)


def spoken(t: Texts, state: Day) -> Content:
    if state.stage is DailyStage.OVER:
        return t("drills.progress", done=DEALS, all=DEALS, right=sum(state.marks))
    if state.stage is DailyStage.ASKING:
        return spoken_hand(t, state.position.up, state.position.received)
    title, why = _verdict(t, state)
    return title, " ", why


def detail(t: Texts, daily: Daily, streak: int) -> str:
    """Return the subtitle of the daily ten's row in the Learn tab."""
    if daily.finished:
        return t("drills.daily.done", n=streak)
    return t("drills.daily.due", n=streak) if streak else t("menu.daily.detail")


def result(t: Texts, state: Day, streak: int, address: str) -> str:
    """Return the score as text to share. It gives away no card and no move."""
    marks = "".join("✅" if right else "❌" for right in state.marks)
    title = t("drills.daily.share", date=state.daily.date, right=sum(state.marks), all=DEALS)
    days = f" 🔥{streak}" if streak > 1 else ""
    return f"{title}\n{marks}{days}\n{address}"


def _welcome(t: Texts, state: Day, streak: Content) -> Content:
    about = el("p", t("drills.daily.about"))
    card = el("div", icon("calendar-check"), el("h3", _date(t, state)), about, cls="welcome")
    start = onward(t("drills.daily.start"), "daily-next")
    return card, streak, start, aside(t("drills.daily.small_print"))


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


def _summary(t: Texts, state: Day, streak: Content, shares: bool, past: bool) -> Content:
    share = icon("share"), t("drills.daily.send")
    wrong = [made for deal in state.mistakes for made in deal]
    lost = t("drills.daily.lost", cost=amount(t, sum(made.cost for made in wrong)), bet=BET)
    return [
        el("h3", _date(t, state), cls="centred"),
        score(t, state.marks, lost if wrong else t("drills.praise.all")),
        streak,
        onward(share if shares else (icon("copy"), t("drills.daily.copy")), "daily-copy"),
        misses(t, [(cell_name(t, cell_of(made.position)), t.move(made.wanted)) for made in wrong]),
        button(t("drills.daily.today"), "daily-today")
        if past
        else el("div", aside(t("drills.daily.tomorrow")), cls="centred"),
        button(t("menu.drills.name"), "drills"),
    ]


def _date(t: Texts, state: Day) -> str:
    seconds = 86_400 * (day_number(state.daily.date) - day_number("1970-01-01"))
    return t.date(seconds, dateStyle="full", timeZone="UTC")
