"""A small picture of each answer, as it looks on a real felt. Its print is English everywhere."""

from soft17.web.ui import Content, Html, el


def picture(question: str, answer: str) -> Html:
    felt = el("rect", width=96, height=52, rx=8, cls="cloth")
    drawing = _decks(int(answer)) if question == "decks" else _DRAWINGS[question][answer]
    return el("svg", felt, drawing, viewBox="0 0 96 52", cls="felt-picture", aria_hidden="true")


def _text(words: str, x: float, y: float, size: float, cls: str = "print") -> Html:
    return el("text", words, x=x, y=y, font_size=size, cls=cls)


def _line(path: str) -> Html:
    return el("path", d=path, cls="stroke")


def _print(small: str, large: str) -> Content:
    size = min(16, 112 // len(large))
    return _text(small, 48, 16, 8), _text(large, 48, 34, size), _line("M8 39Q48 53 88 39")


def _card(x: float, rank: str = "", y: float = 11, cls: str = "") -> Content:
    """Draw a card, face down if it has no rank."""
    kind = cls or ("front" if rank else "reverse")
    return el("rect", x=x, y=y, width=21, height=30, rx=3, cls=kind), _rank(rank, x, y)


def _rank(rank: str, x: float, y: float) -> Html | None:
    return _text(rank, x + 10.5, y + 20, 13, "rank") if rank else None


def _chips(*lost: bool) -> Content:
    """Draw the dealer's blackjack over two hands of two stakes, with the lost ones struck out."""
    places = zip((54, 54, 80, 80), (37, 15, 37, 15), lost, strict=True)
    chips = [(_chip(x, y), _cross(x, y, 8) if gone else None) for x, y, gone in places]
    return _card(4, "A"), _card(20, "K"), chips


def _chip(x: float, y: float = 26) -> Html:
    return el("circle", cx=x, cy=y, r=8, cls="stake")


def _cross(x: float, y: float, reach: float) -> Html:
    side = 2 * reach
    return el(
        "path", d=f"M{x - reach} {y - reach}l{side} {side}m0 -{side}l-{side} {side}", cls="no"
    )


def _ban(x: float) -> Content:
    """Draw a no-entry sign at the foot of what is not allowed."""
    return el("circle", cx=x, cy=39, r=9, cls="ban"), el(
        "rect", x=x - 6, y=37, width=12, height=4, cls="front"
    )


def _decks(decks: int) -> Content:
    top = 26 - 2.5 * decks
    packs = (el("rect", x=14, y=top + 5 * n, width=36, height=4, cls="front") for n in range(decks))
    return [*packs], _text(str(decks), 72, 34, 22)


def _half(x: float) -> Content:
    return el("circle", cx=x, cy=26, r=14, cls="stake"), _text("½", x, 32, 16, "rank")


_DRAWINGS: dict[str, dict[str, Content]] = {
    "soft17": {
        "stands": _print("DEALER STANDS", "ON ALL 17s"),
        "hits": _print("DEALER HITS", "SOFT 17"),
    },
    "shuffle": {
        "machine": (
            el("path", d="M30 46V20q0-14 16-14h10q16 0 16 14v26z", cls="case"),
            _line("M42 24a9 9 0 1 1 4 8m-7-12l3 4 5-3"),
            el("path", d="M12 45l8-9h14v9z", cls="front"),
        ),
        "shoe": (
            el("path", d="M14 42l16-24h54v24z", cls="case"),
            el("path", d="M23 38l11-17h40l-11 17z", cls="front"),
            el("path", d="M31 38l11-17m-3 17l11-17m-3 17l11-17m-3 17l11-17", cls="edges"),
        ),
        "hand": (
            _card(38, y=6),
            el("path", d="M26 52l4-24q3-6 7-1l4 7h19V20q5-3 7 2v18l-7 12z", cls="skin"),
        ),
    },
    "pays": {
        "3-2": _print("BLACKJACK PAYS", "3 TO 2"),
        "6-5": _print("BLACKJACK PAYS", "6 TO 5"),
        "1-1": _print("BLACKJACK PAYS", "1 TO 1"),
    },
    "hole": {
        "none": (_card(24, "K"), _card(51, cls="gap")),
        "checked": (
            _card(10, "K"),
            _card(35),
            _line("M62 26q14-15 28 0q-14 15-28 0"),
            el("circle", cx=76, cy=26, r=4, cls="print"),
        ),
        "unchecked": (_card(24, "K"), _card(51)),
    },
    "takes": {
        "all": _chips(True, True, True, True),
        "first": _chips(True, False, False, False),
        "each": _chips(True, False, True, False),
    },
    "surrender": {
        "no": (_half(48), _ban(64)),
        "late": (_half(22), _card(44, "A", 6), _card(62, "K", 6), _ban(82)),
        "not_ace": (_half(26), _card(54, "A", 6), _ban(76)),
        "early": _half(48),
    },
    "double": {
        "any": _print("DOUBLE ON ANY", "TWO CARDS"),
        "9-11": _print("DOUBLE ONLY ON", "9, 10, 11"),
        "10-11": _print("DOUBLE ONLY ON", "10, 11"),
    },
    "split": {
        "yes": (_card(8, "8"), _card(35, "8"), _text("×2", 75, 33, 18)),
        "no": (_card(8, "8"), _card(35, "8"), _text("×2", 75, 28, 18), _ban(82)),
    },
}
