"""The `soft17` command: parses its arguments, and reports any error in one line."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any, NoReturn

from soft17.cli import chart, export, plan, reports, server, side_bet, simulate
from soft17.cli.flags import AddUp, Once
from soft17.simulation.study import MissingExtra

SITE = Path(__file__).parents[1] / "site"
"""The built game, which a wheel carries and a checkout does not."""
_REPORTS = {
    "odds": reports.odds,
    "plan": plan.report,
    "simulate": simulate.report,
    "chart": chart.chart,
    "side-bet": side_bet.report,
    "stats": reports.stats,
}


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every terminal can show the name of every folder.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        match options.command:
            case "serve":
                server.serve(options.site or _site(), options.port)
            case "export":
                count = export.export(_site(), options.folder)
                print(f"Wrote {count} files to {options.folder}")
            case str(name):
                print(_REPORTS[name](options))
            case _:
                parser.print_help()
    except BrokenPipeError:
        return 1  # The reader of the output, such as `head`, has closed the pipe.
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except (ValueError, MissingExtra) as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return 130
    return 0


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        # Every flag that names no action of its own gets this one.
        self.register("action", None, Once)

    def error(self, message: str) -> NoReturn:
        _fail(f"{message} (see {self.prog} --help)")
        sys.exit(2)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="soft17", description="Blackjack, and the exact worth of every move.")
    parser.add_argument("--version", action="version", version=f"soft17 {_version()}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str, example: str | None = None) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose, epilog=example)

    serve = command("serve", "play the game from this computer")
    serve.add_argument("--port", type=int, help=f"by default {server.USUAL_PORT}; 0 for any")
    serve.add_argument("--site", type=Path, metavar="DIR", help="serve this build of the game")

    write = command("export", "write the static site, for any web host")
    write.add_argument("folder", type=Path, metavar="DIR", help="new, empty or an earlier export")

    example = "example: soft17 odds --hand A7 --up 9 --rules '6D H17 DAS LS'"
    odds = command("odds", "print the value of each move on a hand", example)
    odds.add_argument(
        "--hand", required=True, metavar="CARDS", help="such as A7, 10,6 or 'hard 16'"
    )
    odds.add_argument("--up", required=True, metavar="CARD", help="the dealer's up card")
    odds.add_argument(
        "--seen", action=AddUp, metavar="CARDS", help="other cards gone from the shoe"
    )

    trip = command("plan", "forecast a trip's cost, swing and risk", plan.EXAMPLE)
    plan.add_arguments(trip)
    study = command("simulate", "play a plan through real shoes", simulate.EXAMPLE)
    simulate.add_arguments(study)
    example = "example: soft17 chart --rules '6D H17 DAS LS' --indexes"
    grid = command("chart", "print the strategy chart", example)
    chart.add_arguments(grid)

    side = command("side-bet", "print a side bet's chances and its house edge", side_bet.EXAMPLE)
    side_bet.add_arguments(side)

    stats = command("stats", "summarise a backup")
    stats.add_argument("file", type=Path, metavar="FILE", help="a backup made in the game")

    typed = "the casino table's, such as '6D H17 DAS LS', macau or decks=2"
    for report in (odds, grid):
        report.add_argument("--table", metavar="NAME", help="classic (default), hall or casino")
        report.add_argument("--rules", action="append", default=[], help=typed)
    for report in (odds, grid, trip, study, side, stats):
        report.add_argument("--json", action="store_true", help="print JSON, not a table")
    return parser


def _site() -> Path:
    if not SITE.is_dir():
        raise ValueError("this copy has no built game: in a checkout, use python3 tasks.py run")
    return SITE


def _version() -> str:
    try:
        return version("soft17")
    except PackageNotFoundError:
        return "(not installed)"


def _fail(message: str) -> int:
    # Escape control characters, since a message may quote text from a file.
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in message)
    print(f"soft17: {shown}", file=sys.stderr)
    return 1
