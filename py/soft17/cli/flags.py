"""Actions for a flag that is given twice. By default, argparse silently drops the first value."""

from argparse import Action, ArgumentParser, Namespace


class Once(Action):
    """Refuses a second value that differs from the first."""

    def __call__(
        self, parser: ArgumentParser, options: Namespace, value: object, flag: str | None = None
    ) -> None:
        if getattr(options, self.dest) not in (self.default, value):
            parser.error(f"{flag} is given twice, and takes one value")
        setattr(options, self.dest, value)


class AddUp(Action):
    """Joins repeated values into one comma-separated list."""

    def __call__(
        self, parser: ArgumentParser, options: Namespace, value: object, flag: str | None = None
    ) -> None:
        earlier = getattr(options, self.dest)
        setattr(options, self.dest, ", ".join(str(one) for one in (earlier, value) if one))
