"""The daily ten: play each deal out, hear what the coach made of it, and share the score."""

from collections.abc import Callable, Sequence

from pyscript import window

from soft17.career.daily import BET, DEALS, Daily, Slip, slips_in
from soft17.engine.cards import Card
from soft17.engine.felt import Felt
from soft17.odds.charts import cell_of
from soft17.odds.search import Search
from soft17.web import boot
from soft17.web.app import App
from soft17.web.coach.wording import amount, cell_name, move_name, reason
from soft17.web.commentary import headline
from soft17.web.dom import js_object
from soft17.web.drills.desk import desk_of
from soft17.web.drills.hands import felt, move_buttons, spoken
from soft17.web.drills.parts import drill, feedback, misses, onward, progress, score
from soft17.web.markup import Content, el
from soft17.web.screens.sharing import copy
from soft17.web.screens.widgets import aside, button
from soft17.web.words import icon, t

JOB = "daily"


def install(app: App) -> None:
    screen = DailyScreen(app)
    app.actions |= {
        "daily": screen.open,
        "daily-next": lambda _: screen.go_on(),
        "daily-move": screen.play,
        "daily-copy": screen.share,
    }


def today() -> str:
    """By the player's own calendar."""
    now = window.Date.new()
    return f"{now.getFullYear():04d}-{now.getMonth() + 1:02d}-{now.getDate():02d}"


class DailyScreen:
    _daily: Daily

    def __init__(self, app: App) -> None:
        self._app = app
        self._desk = desk_of(app)
        self._slips: list[list[Slip]] = []
        """For each deal that is over."""
        app.loaded.connect(lambda: app.background.cancel(JOB))

    @property
    def _marks(self) -> list[bool]:
        return [not slips for slips in self._slips]

    def open(self, _value: str) -> None:
        self._app.background.cancel(JOB)
        self._desk.refresh()
        self._daily, self._slips = self._desk.training.daily(today()), []
        if self._daily.moves:
            self._show(drill(el("progress", aria_label=t("drills.daily.scoring"))))
            self._grade(self.go_on)
        else:
            self._welcome()

    def go_on(self) -> None:
        if self._daily.finished:
            self._sum_up()
        else:
            self._ask([None, *self._daily.rounds[-1].cards])

    def play(self, move: str) -> None:
        daily = self._daily
        played, drawn = daily.rounds[-1], len(daily.rounds[-1].cards)
        daily.play(move)
        self._desk.training.note(daily)
        self._desk.save()
        if played.result:
            self._desk.hold()
            self._grade(lambda: self._reveal(played.cards[drawn:]))
        else:
            self._ask(played.cards[drawn:])

    def share(self, _value: str) -> None:
        marks = "".join("✅" if right else "❌" for right in self._marks)
        title = t("drills.daily.share", date=self._daily.date, right=sum(self._marks), all=DEALS)
        copy(self._app, f"{title}\n{marks}\n{boot.root()}", back="daily")

    def _grade(self, then: Callable[[], None]) -> None:
        def search() -> Search[None]:
            for played in self._daily.rounds[len(self._slips) : self._daily.settled]:
                self._slips.append((yield from slips_in(played)))

        def done(_result: None) -> None:
            if self._app.sheet.showing == "daily":
                then()

        self._app.background.start(JOB, search(), done)

    def _welcome(self) -> None:
        about = el("p", t("drills.daily.about"))
        card = el("div", icon("calendar-check"), el("h3", self._date()), about, cls="welcome")
        start = onward(t("drills.daily.start"), "daily-next")
        self._show([card, self._streak(), start, aside(t("drills.daily.small_print"))])

    def _ask(self, fresh: Sequence[Card | None]) -> None:
        position, number = self._daily.rounds[-1].position, len(self._daily.rounds)
        title = t("drills.daily.deal", number=number, all=DEALS)
        self._show(
            drill(
                progress(self._marks, DEALS, number - 1),
                felt((position.up, None), position.received, fresh),
                feedback(None, t("drills.ask"), title),
                move_buttons(position, "daily-move"),
            )
        )
        self._app.table.cue.emit("deal")
        self._desk.say(spoken(position.up, position.received))

    def _reveal(self, fresh: Sequence[Card]) -> None:
        played, slips = self._daily.rounds[len(self._slips) - 1], self._slips[-1]
        shown = Felt(played.opening, played.events)
        outcome = headline(shown, shown.result) if shown.result else ""
        why: Content = t("drills.daily.luck", outcome=outcome)
        title = t("drills.daily.right")
        if slips:
            worst = max(slips, key=lambda slip: slip.cost)
            hand, cost = cell_name(cell_of(worst.position)), amount(worst.cost)
            title = t("drills.daily.wrong", hand=hand, move=move_name(worst.move), cost=cost)
            why = reason(worst.position, worst.advice)
        label = t("drills.daily.see_score" if self._daily.finished else "drills.next")
        self._show(
            drill(
                progress(self._marks, DEALS),
                felt(shown.dealer, shown.received, [shown.dealer[1], *fresh], asking=False),
                feedback(not slips, title, why),
                el("div", onward(label, "daily-next"), cls="answers"),
            )
        )
        self._app.table.cue.emit("push" if slips else "chip")
        self._desk.say((title, " ", why))

    def _sum_up(self) -> None:
        slips = [slip for deal in self._slips for slip in deal]
        lost = t("drills.daily.lost", cost=amount(sum(slip.cost for slip in slips)), bet=BET)
        caption = lost if slips else t("drills.praise.all")
        missed = [(cell_name(cell_of(s.position)), move_name(s.advice.best)) for s in slips]
        share = onward((icon("copy"), t("drills.daily.copy")), "daily-copy")
        self._show(
            [
                el("h3", self._date(), cls="centred"),
                score(self._marks, caption),
                self._streak(),
                share,
                misses(missed),
                el("div", aside(t("drills.daily.tomorrow")), cls="centred"),
                button(t("menu.drills.name"), "drills"),
            ]
        )
        self._desk.say(t("drills.progress", done=DEALS, all=DEALS, right=sum(self._marks)))

    def _date(self) -> str:
        noon = window.Date.new(f"{self._daily.date}T12:00")
        return str(noon.toLocaleDateString(boot.language(), js_object(dateStyle="full")))

    def _streak(self) -> Content:
        days = self._desk.training.streak(self._daily.date)
        text = t("drills.daily.streak", n=days)
        return el("p", icon("flame"), text, cls="streak") if days else None

    def _show(self, body: Content) -> None:
        self._desk.show("daily", t("menu.daily.name"), body, "menu")
