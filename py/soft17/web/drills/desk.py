"""What every drill shares: the saved training, and answers that count only once they were seen."""

from functools import cache
from random import Random

from soft17.career.training import TRAINING, Training
from soft17.web.app import App
from soft17.web.dom import enable, find, find_all, listen
from soft17.web.markup import Content, el, join
from soft17.web.pacing import Timer
from soft17.web.table import QUIET


class Desk:
    def __init__(self, app: App) -> None:
        self.rng = Random()
        self._app = app
        self._training: Training | None = None
        self._quiet = Timer(lambda: self._enable_answers(True))
        self._pause = QUIET
        # The open sheet hides the table's announcer from screen readers.
        sheet = app.sheet.element
        sheet.insertAdjacentHTML(
            "beforeend", el("p", id="drill-voice", cls="unseen", role="status")
        )
        self._voice = find("#drill-voice")
        listen(sheet, "click", self._on_click)
        app.sheet.closed.connect(lambda: self.say(""))
        app.loaded.connect(self._forget)

    @property
    def training(self) -> Training:
        """Read when it is first needed."""
        self._training = self._training or self._app.store.load(TRAINING)
        return self._training

    def refresh(self) -> None:
        """On opening a screen: another tab may have trained since."""
        self.say("")
        if self._app.store.changed_elsewhere(TRAINING):
            self._forget()

    def save(self) -> None:
        self._app.store.save(TRAINING, self.training)

    def answer(self, drill: str, right: bool) -> None:
        self.training.answer(drill, right)
        self.save()
        self._app.table.cue.emit("chip" if right else "push")

    def show(
        self, name: str, title: str, body: Content, back: str | None, pause: int = QUIET
    ) -> None:
        """Controls marked `data-answer` come on after `pause` milliseconds with no press."""
        self._app.sheet.open(name, title, body, back=back)
        self._pause = pause
        self._quiet.start(pause)

    def hold(self) -> None:
        """Take no more answers until something new is shown."""
        self._quiet.cancel()
        self._enable_answers(False)

    def say(self, words: Content) -> None:
        self._voice.innerHTML = join(words)

    def _forget(self) -> None:
        self._training = None

    def _on_click(self, _event: object) -> None:
        if self._quiet.running:
            self._quiet.start(self._pause)

    def _enable_answers(self, on: bool) -> None:
        for control in find_all("[data-answer]", self._app.sheet.element):
            enable(control, on)


@cache
def desk_of(app: App) -> Desk:
    return Desk(app)
