"""A tournament as a short code, for result links and for the save.

A code is `SEED-LEAGUE-CHOICES-CHECK`, with choices such as `5hs10_d`. A bet is written in tens,
and a move as its letter. A `_` goes before each hinted choice, and a `.` between two bets.
It holds no stack or place, so a result cannot be claimed without the play that leads to it.
"""

import re
from enum import StrEnum
from zlib import crc32

from soft17.engine import Move
from soft17.engine.moves import pack_moves, unpack_moves
from soft17.tournament.game import Choice, Tournament, TournamentLog
from soft17.tournament.rules import SEEDS, STEP

PARAMETER = "result"
"""A result link is `?screen=tournament&result=CODE`."""
LONGEST = 2_000
"""Ten rounds of four hands, with a hint for every choice, take about 1,200 characters."""

_CODE = r"([0-9]{1,10})-([0-9])-([0-9a-z_.]*)-([0-9a-f]{6})"
_START_OF_CODE = r"[0-9]*|[0-9]+-[0-9]?|[0-9]+-[0-9]-[0-9a-z_.]*(-[0-9a-f]{0,5})?"


class LinkFault(StrEnum):
    """Why a link cannot be played. The value is a catalogue key."""

    CUT_SHORT = "cut_short"
    DAMAGED = "damaged"
    IMPOSSIBLE = "impossible"
    """The check is right, but the bets and moves do not make a whole tournament."""
    SEED = "seed"


class ResultLinkError(ValueError):
    def __init__(self, fault: LinkFault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


def write_code(log: TournamentLog) -> str:
    text = ""
    for index, choice in enumerate(log.choices):
        text += "_" * (index in log.hinted)
        if isinstance(choice, Move):
            text += pack_moves([choice])
        else:
            text += "." * text[-1:].isdigit() + str(choice // STEP)
    text += "_" * (len(log.choices) in log.hinted)
    body = f"{log.seed}-{log.league + 1}-{text}"
    return f"{body}-{_check(body)}"


def read_code(code: str) -> Tournament:
    """Replay a code, finished or not. Raises ResultLinkError, and nothing else."""
    if len(code) > LONGEST:
        raise ResultLinkError(LinkFault.DAMAGED, f"it is over {LONGEST:,} characters long")
    if not (parts := re.fullmatch(_CODE, code)):
        if re.fullmatch(_START_OF_CODE, code):
            raise ResultLinkError(LinkFault.CUT_SHORT, "it is cut short")
        raise ResultLinkError(LinkFault.DAMAGED, "it is not a tournament's code")
    seed, league, text, check = parts.groups()
    if check != _check(code.rpartition("-")[0]):
        raise ResultLinkError(LinkFault.DAMAGED, "it does not match its check")
    try:
        return TournamentLog(int(seed), int(league) - 1, *_read_choices(text)).replay()
    except ValueError as error:
        raise ResultLinkError(
            LinkFault.IMPOSSIBLE, f"it cannot have been played: {error}"
        ) from None


def read_result(code: str) -> Tournament:
    """Replay the sender's finished tournament. Raises ResultLinkError, and nothing else."""
    # Chat apps take the punctuation after a link to be part of it.
    sender = read_code(code.strip().rstrip(".,!?)。"))
    if not sender.over:
        raise ResultLinkError(LinkFault.IMPOSSIBLE, "its tournament is not finished")
    return sender


def read_seed(text: str) -> int:
    """Read the `seed` of an address. Raises ResultLinkError, and nothing else."""
    if not re.fullmatch(r"[0-9]{1,10}", text.strip()) or int(text) not in SEEDS:
        raise ResultLinkError(LinkFault.SEED, f"a seed is a whole number from 0 to {SEEDS[-1]:,}")
    return int(text)


def _read_choices(text: str) -> tuple[tuple[Choice, ...], frozenset[int]]:
    choices: list[Choice] = []
    hinted = set()
    for word in re.findall(r"[0-9]+|[a-z_]", text):
        if word == "_":
            hinted.add(len(choices))
        else:
            choices += [int(word) * STEP] if word.isdigit() else unpack_moves(word)
    return tuple(choices), frozenset(hinted)


def _check(body: str) -> str:
    return f"{crc32(body.encode()) >> 8:06x}"
