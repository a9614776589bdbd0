"""Remembers the answers between visits to the screen."""

from soft17.web.shell.parts import Part


class LastAnswers(Part):
    """Holds the screen's parameters, so that closing it by mistake loses no answer."""

    def start(self) -> None:
        self.query: dict[str, str] = {}
