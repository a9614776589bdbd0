"""The lessons' pictures: the solver's figures by up card, and drawings of a real table."""

from soft17.course.scenes import ANY_PAIR_PAYS
from soft17.course.thumb import WEAK
from soft17.engine import DECK, TEN, Rules, value_name
from soft17.odds.asks import BET
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.hands import card_markup

_FINGERTIP_Y = (-46, -52, -48, -38)
"""The y of each fingertip, starting at the index finger. The middle of the palm is at 0."""


def columns(t: Texts, figures: dict[int, float], *, chances: bool) -> Content:
    """Draw a bar chart with one column for each up card."""
    high, low = max(0, *figures.values()), min(0, *figures.values())

    def column(up: int, value: float) -> Html:
        top, size = (high - max(0, value)) / (high - low), abs(value) / (high - low)
        good = up in WEAK if chances else value > 0
        bar = el("i", style=f"top:{top:.1%};height:{size:.1%}", data_good=good)
        figure = (
            t.percent(value) if chances else t.signed(BET * value, int(abs(BET * value) < 0.95))
        )
        name = el("span", value_name(up), cls="up-card")
        return el("li", name, " ", el("span", bar, cls="column"), el("b", figure))

    zero = f"--zero:{high / (high - low):.1%}"
    bars = el("ul", (column(*item) for item in figures.items()), cls="columns", style=zero)
    return bars, el("span", t("table.dealer"), cls="who")


def ranks(t: Texts, rules: Rules) -> Html:
    """Draw every rank that could lie under the dealer's ace, and highlight the tens."""
    suit = [card for card in (*DECK[1:9], DECK[0], *DECK[9:13]) if card in rules.deck]
    cards = (card_markup(t, card, data_lit="" if card.value == TEN else None) for card in suit)
    return el("div", cards, cls="ranks")


def drawing(t: Texts, name: str) -> Html:
    """Draw a scene from the player's seat. Screen readers skip it, since the text describes it."""
    return el("svg", _shapes(t, name), viewBox="0 0 240 180", cls="drawing", aria_hidden="true")


def _shapes(t: Texts, name: str) -> Content:
    face_up, bet = _cards(120, 30, "10", "6"), _chips(120, 82)
    second = _chips(150, 82)
    match name:
        case "tap":
            rings = [el("circle", cx=159, cy=92, r=radius, cls="motion") for radius in (11, 18)]
            return face_up, bet, rings, _hand(172, 140, fingers=1)
        case "wave":
            return face_up, bet, _hand(120, 152), _arrow(82, 130, -38), _arrow(152, 130, 38)
        case "one_finger":
            return _cards(120, 30, "6", "5"), bet, second, _hand(140, 154, fingers=1)
        case "two_fingers":
            return _cards(120, 30, "8", "8"), bet, second, _hand(140, 156, fingers=2)
        case "line":
            return face_up, bet, _arrow(62, 108, 122), _hand(76, 156, fingers=1)
        case "scrape":
            strokes = [_arrow(x, 84, 0, 50) for x in (78, 166)]
            return _chips(120, 34), strokes, _cards(120, 104, "10", "4"), _hand(122, 150, fingers=0)
        case "tuck":
            return (
                _cards(120, 66, "", ""),
                _chips(120, 44),
                _arrow(168, 120, 0, -52),
                _hand(120, 146),
            )
        case "turn_over":
            return _cards(120, 34, "6", "5"), _chips(120, 86), _chips(150, 86), _hand(176, 158)
        case "payout" | "soft_17" | "limits":
            return _placard(t, name)
        case "side_bet":
            words = el("text", t("course.manners.side_bet.sign", pay=ANY_PAIR_PAYS), x=120, y=40)
            sign = el("g", el("rect", x=6, y=12, width=228, height=46, rx=8), words, cls="placard")
            return sign, _cards(88, 118, "8", "8"), _spot(164, 118), _chips(164, 118)
        case "buy_in":
            note = el("rect", x=82, y=68, width=76, height=38, rx=3, cls="note")
            seal = el("circle", cx=120, cy=87, r=11, cls="note")
            return _spot(120, 34), note, seal, _hand(176, 152)
        case "chips":
            return face_up, bet, _hand(166, 154)
        case "face_up":
            return _cards(120, 48, "K", "7"), _chips(120, 104), _hand(176, 158)
    return _chips(120, 34), _cards(120, 104, "K", "7"), _hand(122, 150, fingers=0)


def _placard(t: Texts, name: str) -> Content:
    """Draw the table's signs: two to choose between, or one that gives the limits."""

    def sign(top: int, height: int, *lines: str) -> Content:
        first = top + height / 2 + 5 - 11 * (len(lines) - 1)
        words = (el("text", line, x=120, y=first + 22 * at) for at, line in enumerate(lines))
        board = el("rect", x=6, y=top, width=228, height=height, rx=8)
        return el("g", board, words, cls="placard")

    pays = [t("table.printed.pays", pays=pays, per=per) for pays, per in ((3, 2), (6, 5))]
    dealer = [t("table.printed.hits"), t("table.printed.stands")]
    if name == "limits":
        return sign(36, 108, t("course.manners.limits.sign"), pays[0], dealer[1])
    upper, lower = pays if name == "payout" else dealer
    return sign(22, 60, upper), sign(98, 60, lower)


def _cards(x: int, y: int, *faces: str) -> Content:
    """Draw two cards. An empty string draws a card face down."""
    return [
        el(
            "g",
            el("rect", x=-16, y=-22, width=32, height=44, rx=3),
            el("text", face, x=-5, y=-6),
            cls="drawn-card" if face else "drawn-card down",
            transform=f"translate({x + 11 * side} {y}) rotate({6 * side})",
        )
        for side, face in zip((-1, 1), faces, strict=True)
    ]


def _spot(x: int, y: int) -> Html:
    return el("circle", cx=x, cy=y, r=18, cls="spot")


def _chips(x: int, y: int) -> Content:
    return [el("circle", cx=x, cy=y, r=r, cls=cls) for r, cls in ((13, "clay"), (10.5, "rim"))]


def _hand(x: int, y: int, fingers: int = 4) -> Html:
    """Draw a right hand, palm down, with `fingers` fingers extended."""
    digits = []
    for at, tip in enumerate(_FINGERTIP_Y):
        top = tip if at < fingers else -22
        lean = f"rotate({20 * at - 10} {-13 + 10 * at} -10)" if fingers == 2 > at else None
        digits.append(
            el("rect", x=-18 + 10 * at, y=top, width=10, height=-top, rx=5, transform=lean)
        )
    thumb = el("rect", x=-22, y=-18, width=11, height=34, rx=5.5, transform="rotate(-32 -14 12)")
    palm = el("path", d="M-18 -10V12Q-18 22 -12 28H16Q22 22 22 12V-10")
    cuff = el("rect", x=-15, y=26, width=34, height=14, rx=2, cls="cuff")
    return el("g", thumb, digits, palm, cuff, cls="drawn-hand", transform=f"translate({x} {y - 8})")


def _arrow(x: int, y: int, across: int, down: int = 0) -> Html:
    turn = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}
    angle = turn[(across > 0) - (across < 0), (down > 0) - (down < 0)]
    path = f"M0 0h{abs(across + down)}m-7 -6l7 6l-7 6"
    return el("path", d=path, cls="motion", transform=f"translate({x} {y}) rotate({angle})")
