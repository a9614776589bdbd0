"""The bets on the player's boxes, as a save holds them.

One box with no stake on a side bet is just `bet`. Anything more is `boxes`, a list such as
`[{"bet": 100, "21+3": 10}, {"bet": 50}]`.
"""

from collections.abc import Sequence

from soft17.engine import Bet, Rules
from soft17.engine.bets import chosen_stakes
from soft17.engine.wagers import priced_bets, side_bets
from soft17.storage.documents import Json
from soft17.storage.fields import Fields


def write_bets(bets: Sequence[Bet], prefix: str = "") -> Json:
    """Side bets that are on or off are left out, because they have flags of their own."""
    boxes = [{"bet": bet.points, **chosen_stakes(bet.side_bets)} for bet in bets] or [{"bet": 0}]
    if len(boxes) == len(boxes[0]) == 1:
        return {f"{prefix}bet": boxes[0]["bet"]}
    return {f"{prefix}boxes": boxes}


def read_bets(rules: Rules, fields: Fields, prefix: str = "") -> list[Bet]:
    """Read at least one box. A bet may be 0, or more than the balance covers."""
    if f"{prefix}boxes" not in fields:
        return [Bet(_points(rules, fields, f"{prefix}bet"))]
    boxes = fields.sections(f"{prefix}boxes")
    if f"{prefix}bet" in fields or not 1 <= len(boxes) <= rules.most_boxes():
        raise fields.impossible(f"{prefix}boxes", "do not fit this table")
    return [_box(rules, box) for box in boxes]


def _box(rules: Rules, fields: Fields) -> Bet:
    fields.only({"bet", *side_bets(rules).keys() - priced_bets()})
    names = [name for name in fields.data if name != "bet" and name in fields]
    stakes = {name: stake for name in names if (stake := _points(rules, fields, name))}
    return Bet(_points(rules, fields, "bet"), stakes)


def _points(rules: Rules, fields: Fields, name: str) -> int:
    points = fields.whole(name, most=max(room.maximum for room in rules.rooms))
    if points % rules.bet_step or (rules.one_chip and points not in rules.chips):
        raise fields.impossible(name, "cannot be made of this table's chips")
    return points
