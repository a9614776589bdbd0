"""Remembers the planner's form between visits to its screen."""

from soft17.web.shell.parts import Part


class LastTrip(Part):
    """Holds the fields' last values, so that visiting another screen does not lose them."""

    def start(self) -> None:
        self.query: dict[str, str] = {}
