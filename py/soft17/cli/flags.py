"""What a flag does when it is given twice. Left to itself, argparse drops the first value."""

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
    """Joins the values into one list, parted by commas."""

    def __call__(
        self, parser: ArgumentParser, options: Namespace, value: object, flag: str | None = None
    ) -> None:
        earlier = getattr(options, self.dest)
        setattr(options, self.dest, ", ".join(str(one) for one in (earlier, value) if one))
