"""Normalises text typed on any keyboard, and defines the error for text that cannot be parsed."""

LONGEST_TEXT = 5_000


class ReadError(ValueError):
    """Text that cannot be parsed.

    The page shows the text `reading.CAUSE`, filled in with `facts`.
    """

    def __init__(self, message: str, cause: str, **facts: str | int) -> None:
        super().__init__(message)
        self.cause = cause
        self.facts = facts


# The browser's Python has no unicodedata, so these are spelled out.
_PLAIN = (
    {code + 0xFEE0: code for code in range(0x21, 0x7F)}
    | {0x245F + number: f" {number} " for number in range(1, 11)}
    | str.maketrans("、。·・‧﹐﹢–—−‑ー〜∶‘’“”「」", ",,,,,,+------:''''''")
    # Variation selectors, keycaps and marks of no width.
    | dict.fromkeys((0xFE0E, 0xFE0F, 0x20E3, 0x200B, 0x200E, 0x2060, 0xFEFF))
)

# The Latin keys under a Korean (two-set) keyboard's letters, in Unicode's order.
_LEADS = "rrseefaqqttdwwczxvg"
_VOWELS = "k,o,i,o,j,p,u,p,h,hk,ho,hl,y,n,nj,np,nl,b,m,ml,l"
_TAILS = ",r,r,rt,s,sw,sg,e,f,fr,fa,fq,ft,fx,fv,fg,a,q,qt,t,t,d,w,c,z,x,v,g"
_JAMO = "r,r,rt,s,sw,sg,e,e,f,fr,fa,fq,ft,fx,fv,fg,a,q,q,qt,t,t,d,w,w,c,z,x,v,g," + _VOWELS
_KEYS: dict[int, str] = {
    **dict(enumerate(_JAMO.split(","), ord("ㄱ"))),
    # And under a Zhuyin keyboard's, whose top row holds the tones.
    **dict(enumerate("1qaz2wsxedcrfv5tgbyhn8ik,9ol.0p;/-ujm", ord("ㄅ"))),
    **dict(zip(map(ord, "ˇˋˊ˙"), "3467", strict=True)),
}


def plain(text: object, what: str) -> str:
    """Collapse spaces, and turn full-width forms and digits into ASCII. Errors name `what`."""
    if not isinstance(text, str):
        raise ValueError(f"{what} must be text, not {type(text).__name__}")
    if len(text) > LONGEST_TEXT:
        message = f"too long for {what}: {len(text):,} characters, and the most is {LONGEST_TEXT:,}"
        raise ReadError(message, "too_long", limit=LONGEST_TEXT)
    folded = "".join([str(int(c)) if c.isdecimal() else c for c in text.translate(_PLAIN)])
    return " ".join(folded.split())


def keys_pressed(text: str) -> str:
    """Return the Latin keys behind text typed with an input method on: `ㅁ7` gives `a7`."""
    keys: list[str] = []
    for character in text:
        if "가" <= character <= "힣":
            lead, rest = divmod(ord(character) - ord("가"), 21 * 28)
            keys += _LEADS[lead], _VOWELS.split(",")[rest // 28], _TAILS.split(",")[rest % 28]
        else:
            keys.append(_KEYS.get(ord(character), character))
    return "".join(keys)


def read_switch(text: str) -> bool:
    """Parse a link's yes or no."""
    word = plain(text, "a switch").lower()
    if word not in ("1", "true", "on", "yes", "0", "false", "off", "no"):
        shown = quoted(text)
        raise ReadError(f"expected 1 or 0, not {shown!r}", "switch", text=shown)
    return word in ("1", "true", "on", "yes")


def quoted(word: str) -> str:
    """Shorten text so that it can be quoted in a message."""
    return word if len(word) <= 20 else word[:20] + "…"
