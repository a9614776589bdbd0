"""Amounts as people write them: `1,000`, `2 000`, `7,5`, `$500`, `10k`, `10만`, `1萬`."""

import re

from soft17.engine.reading.text import ReadError, plain, quoted

LONGEST_AMOUNT = 100
_PLACES = 9
_ONE: int = 10**_PLACES
"""Amounts are added up in billionths, so that `1.1k` is exactly 1,100."""

_SIGN = "[$€£¥₩￥￦￡]|usd|eur|gbp|krw|cny|rmb|twd|hkd|mop"
_BEFORE = rf"^(?:(?:us|nt|hk|mop|[acs])\$|{_SIGN}) ?"
_AFTER = rf" ?(?:{_SIGN}|dollars?|euros?|won|points?|달러|[원점元圓圆円点點]|[块塊][钱錢]?)$"
_UNITS = {
    unit: 10**power
    for power, units in enumerate(["", "십十", "백百", "k천千", "만万萬", "", "m", "", "억亿億"])
    for unit in units
}
_DIGITS = dict(zip("一二三四五六七八九两兩일이삼사오육칠팔구", "12345678922123456789", strict=True))
# Beside another digit these are words: 3일 is three days, and not 31.
_DIGIT = rf"(?<![\d{''.join(_DIGITS)}])[{''.join(_DIGITS)}](?!\d)"
_GROUPED = r"([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?"


def read_number(text: str) -> int | float:
    """Parse an amount of 0 or more, as an int if it is whole. Refuse text with two readings.

    >>> [read_number(text) for text in ("$1,500", "7,5", "1.5k", "1만 5천")]
    [1500, 7.5, 1500, 15000]
    """
    if len(text) > LONGEST_AMOUNT:
        message = f"is too long: the most is {LONGEST_AMOUNT} characters"
        raise ReadError(message, "too_long", limit=LONGEST_AMOUNT)
    if text.isascii() and text.isdigit():  # Compiling the patterns would hold a screen up.
        return int(text)
    # In a number, a Chinese keyboard's full stop is a point and not a comma.
    typed = plain(text.replace("。", "."), "an amount").lower()
    typed = re.sub(_DIGIT, lambda digit: _DIGITS[digit[0]], typed).replace("零", "0")
    typed = re.sub(_AFTER, "", re.sub(_BEFORE, "", typed))
    shown = quoted(text.strip())
    try:
        low, high = (_total(typed, larger=larger) for larger in (False, True))
    except ValueError:
        raise ReadError(f"must be a number, not {shown!r}", "number") from None
    if low != high:
        first, second = _spelled(low), _spelled(high)
        message = f"{shown!r} may be {first} or {second}: write one of those"
        raise ReadError(message, "two_amounts", text=shown, first=first, second=second)
    return low / _ONE if low % _ONE else low // _ONE


def has_space(text: str) -> bool:
    """Return whether a link's `bet` has a space.

    A plus in a URL arrives as a space, so there it never groups thousands.
    """
    return len(text.split()) > 1


def _total(typed: str, *, larger: bool) -> int:
    """Add up figures and their units. Where there are two readings, `larger` picks one."""
    *parts, tail = (part.strip() for part in re.split(f"([{''.join(_UNITS)}])", typed))
    terms: list[tuple[int, int]] = []
    for figure, name in zip(parts[::2], parts[1::2], strict=True):
        unit = _UNITS[name]
        count = _figure(figure, larger=larger) if figure else 0
        # From 만 up, a unit multiplies the smaller terms before it: 2천5백만 is 2,500 만.
        inner = bool(figure)
        while terms and terms[-1][1] < unit and unit >= 10_000 and not name.isascii():
            count, inner = count + terms.pop()[0], True
        if not inner and name.isascii():
            raise ValueError(typed)
        _append(terms, (count if inner else _ONE) * unit, unit)
    if tail or not terms:
        # 1萬5 is 15,000 in Chinese, and 1만5 is 10,005 in Korean.
        unit = terms[-1][1] // 10 if larger and terms and len(tail) == 1 else 1
        _append(terms, _figure(tail, larger=larger) * unit, unit)
    return sum(value for value, _ in terms)


def _append(terms: list[tuple[int, int]], value: int, unit: int) -> None:
    """Each term must be less than one unit of the term before it."""
    if terms and (unit >= terms[-1][1] or value >= terms[-1][1] * _ONE):
        raise ValueError(value)
    terms.append((value, unit))


def _figure(figure: str, *, larger: bool) -> int:
    if _has_ambiguous_mark(figure):
        whole, part = re.split("[.,]", figure)
        return _billionths(whole + part, "") if larger else _billionths(whole, part)
    if not re.fullmatch(r"\d*\.\d*", figure) and (found := re.fullmatch(_GROUPED, figure)):
        return _billionths(found[1].replace(found[2], ""), found[3] or "")
    if found := re.fullmatch(r"(\d+)[.,]?|(\d*\.|\d+,)(\d+)", figure):
        return _billionths(found[1] or found[2][:-1], found[3] or "")
    raise ValueError(figure)


def _has_ambiguous_mark(figure: str) -> bool:
    """Return whether the figure's one mark could be a thousands separator or a decimal mark."""
    # A point before three digits that end in 0, as in 10.000, may well group thousands.
    point = r"[1-9]\d{0,2}\.\d\d0"
    # A comma groups thousands in 1,500, and is a decimal mark in 7,5 and 7,50.
    comma = r"(?![1-9]\d{0,2},\d{3}$)\d+,(?:\d{3,}|0+)"
    return bool(re.fullmatch(f"{point}|{comma}", figure))


def _billionths(whole: str, part: str) -> int:
    if len(part := part.rstrip("0")) > _PLACES:
        raise ValueError(part)
    return int(whole + part.ljust(_PLACES, "0"))


def _spelled(billionths: int) -> str:
    """Format an amount with no thousands separator, so that it has only one reading."""
    whole, part = divmod(billionths, _ONE)
    return f"{whole}.{part:0{_PLACES}}".rstrip("0").rstrip(".")
