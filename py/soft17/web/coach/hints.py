"""The coach at the table. It shows nothing of a position until its cards have landed."""

from pyscript import document

from soft17.career.standards import Standard
from soft17.engine import events as ev
from soft17.engine.moves import Move
from soft17.engine.position import Position
from soft17.web.app import App
from soft17.web.coach import messages, stored
from soft17.web.coach.counsel import Counsel, Graded
from soft17.web.coach.messages import Message
from soft17.web.coach.values import show_values
from soft17.web.dom import find, focus, set_attribute
from soft17.web.markup import Html, el
from soft17.web.words import icon, t


def install(app: App) -> None:
    _Coach(app)


class _Coach:
    def __init__(self, app: App) -> None:
        self._app = app
        self._counsel = Counsel(app, self._draw)
        self._panel, self._line, self._row = find("#advice"), find("#verdict"), find("#moves")
        self._buttons = app.table.dock.moves
        self._worths = {move: find(".worth", button) for move, button in self._buttons.items()}
        self._asked = self._landed = False
        # What is on the page, so that nothing is drawn or announced twice.
        self._markup = self._summary = ""
        self._values: dict[Move, str] = {}
        self._marked: Move | None = None

        table = app.table
        table.seated.connect(self._on_seated)
        table.dealt.connect(self._on_dealt)
        table.moved.connect(self._on_moved)
        table.shown.connect(self._on_shown)
        table.offered.connect(self._on_landed)
        app.chosen.connect(self._on_chosen)
        app.actions |= {"hint": self._hint, "values": self._show_values}
        self._on_seated()
        stored.when_ready(self._on_chosen)

    def _on_seated(self) -> None:
        self._counsel.start_round()
        self._asked, self._landed = False, not self._app.table.timeline.running
        self._on_chosen()

    def _on_dealt(self) -> None:
        self._counsel.start_round()
        self._clear()

    def _on_moved(self, position: Position, move: Move) -> None:
        self._counsel.follow(position, move)
        self._clear()

    def _on_shown(self, event: ev.Event) -> None:
        if isinstance(event, ev.RoundSettled):
            self._on_landed()

    def _on_landed(self) -> None:
        self._landed = True
        self._draw()

    def _on_chosen(self) -> None:
        self._row.toggleAttribute("data-values", self._app.career.settings.coach == "always")
        self._counsel.find_standard()
        self._draw()

    def _clear(self) -> None:
        self._asked = self._landed = False
        self._draw()

    def _hint(self, _value: str) -> None:
        if self._asked:
            self._show_values()
        elif self._position:
            self._asked = True
            self._counsel.find_standard()
            self._draw()

    def _show_values(self, _value: str = "") -> None:
        position, advice = self._position, self._counsel.advice
        if self._asked and position and advice:
            show_values(self._app, position, advice, self._standard)
        elif not self._asked and (last := self._last):
            show_values(self._app, last.position, last.advice, self._standard, last.move)

    @property
    def _position(self) -> Position | None:
        return self._counsel.position if self._landed else None

    @property
    def _standard(self) -> Standard:
        return self._counsel.standard or Standard()

    @property
    def _grades(self) -> list[Graded]:
        wanted = self._landed and self._app.career.settings.coach != "off"
        return self._counsel.grades if wanted and not self._counsel.ungraded else []

    @property
    def _last(self) -> Graded | None:
        return self._grades[-1] if self._grades else None

    def _draw(self) -> None:
        position, advice, early = self._position, self._counsel.advice, self._counsel.early
        message, best, values = None, None, {}
        if position and self._asked and advice:
            message = messages.hint(position, advice, self._counsel.standard)
            best = self._standard.move(position, advice)
        elif position and self._asked:
            message = messages.waiting(position, early)
        elif position and self._last:
            message = messages.correction(self._last)
        if position and (known := advice or early) and self._app.career.settings.coach == "always":
            values = {move: messages.value_text(position, known, move) for move in position.legal}
        self._say(message)
        self._mark(best)
        self._label(values)
        self._sum_up("" if position else messages.summary(self._grades))

    def _say(self, message: Message | None) -> None:
        markup = _panel(message) if message else ""
        if markup == self._markup:
            return
        had_focus = self._panel.contains(document.activeElement)
        self._panel.innerHTML = self._markup = markup
        if had_focus and (button := find("button", self._panel)):
            focus(button)
        elif had_focus:
            self._app.table.dock.focus()
        if message and message.tone != "waiting":
            self._app.notices.announce(find("p", self._panel).textContent)

    def _mark(self, best: Move | None) -> None:
        if best is self._marked:
            return
        for move in filter(None, (self._marked, best)):
            self._buttons[move].toggleAttribute("data-best", move is best)
            set_attribute(self._buttons[move], "aria-describedby", "why" if move is best else None)
        self._marked = best

    def _label(self, values: dict[Move, str]) -> None:
        for move in Move:
            if values.get(move) != self._values.get(move):
                self._worths[move].textContent = values.get(move, "")
        self._values = values

    def _sum_up(self, summary: str) -> None:
        if summary != self._summary:
            self._line.textContent = self._summary = summary
            if summary:
                self._app.notices.announce(summary)


def _panel(message: Message) -> Html:
    small_print = " · ".join(message.small_print)
    more = el(
        "button",
        icon("chart-bar"),
        el("span", t("coach.open")),
        type="button",
        data_action="values",
        aria_haspopup="dialog",
    )
    return el(
        "div",
        el(
            "p",
            message.sentence,
            (" ", el("small", small_print)) if small_print else None,
            id="why",
        ),
        None if message.tone == "waiting" else more,
        data_message=message.tone,
    )
