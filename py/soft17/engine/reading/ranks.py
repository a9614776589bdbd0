"""Ranks and suits, however they are spelled: `A7`, `10h, T♦`, `ace of spades`, `黑桃A`, `킹`."""

import re

from soft17.engine.reading.text import ReadError, keys_pressed, plain, quoted

NAMES = {
    name: key
    for key, names in {
        "a": "ace one eleven 에이스 에이 王牌 尖 幺 么 一 十一",
        "2": "two deuce 투 이 二 兩 两",
        "3": "three trey 쓰리 스리 삼 三",
        "4": "four 포 사 四",
        "5": "five 파이브 오 五",
        "6": "six 식스 육 六",
        "7": "seven 세븐 칠 七",
        "8": "eight 에잇 에이트 팔 八",
        "9": "nine 나인 구 九",
        "t": "ten 텐 십 十 🔟",
        "j": "jack 잭 제이 傑克 杰克 鉤 钩 勾",
        "q": "queen 퀸 큐 皇后 王后 皮蛋 圈",
        "k": "king 킹 케이 國王 国王 老k",
        "s": "spades spade 스페이드 黑桃 葵扇 ♠ ♤",
        "h": "hearts heart 하트 紅心 红心 紅桃 红桃 ♥ ♡ ❤",
        "d": "diamonds diamond 다이아몬드 다이아 方塊 方块 方片 階磚 ♦ ♢ ◆ ◇",
        "c": "clubs club 클로버 클럽 梅花 草花 ♣ ♧",
        "": "and of an plus 하고 이랑 랑 과 와 和 跟 與 与 加 點 点",
    }.items()
    for name in names.split()
}
# Do not match plurals: "aces" must not become the ace of spades.
_NAME = f"(?:{'|'.join(sorted(NAMES, key=len, reverse=True))})(?!(?<=[a-z])s$)"
_SUITS = ("S", "H", "D", "C")
_WORD = r"""[^\s,.;:/\\|+\-_&~'"()\[\]{}]+"""

_NUMBER = "two|three|four|five|six|seven|eight|nine|ten|eleven"
_COUNTS = {"pair": 2, "两": 2, "兩": 2} | {
    name: count
    for names in (
        f"one|{_NUMBER}|twelve",
        "一|二|三|四|五|六|七|八|九|十",
        "한|두|세|네|다섯|여섯|일곱|여덟|아홉|열",
    )
    for count, name in enumerate(names.split("|"), 1)
}
_COUNT = f"(?P<count>{'|'.join(_COUNTS)}|[1-9][0-9]?)"
_FACE = "ace|deuce|trey|jack|queen|king"
_RANK = "(?P<rank>1[01]|[1-9atjqk])"
_COUNTED = (
    rf"\b(?:a (?=pair))?{_COUNT}(?: of)? (?P<rank>{_NUMBER}|{_FACE})e?s\b",
    rf"\b(?:a (?=pair))?{_COUNT}(?: of)? {_RANK}'s\b",
    # After a count in digits, an s is a suit: `2 5s` is a two and the five of spades.
    rf"\b(?:a (?=pair))?(?![0-9]){_COUNT}(?: of)? {_RANK}s\b",
    rf"(?<![0-9十]){_COUNT} ?[張张個个條条] ?{_RANK}",
    rf"(?<![0-9]){_RANK}(?: |(?![0-9])){_COUNT} ?[장개]",
)
"""Several cards of one rank: `three sevens`, `2 5's`, `two 5s`, `三張7`, `7 세 장`."""


def read_ranks(text: object) -> list[tuple[str, str]]:
    """Return each card's rank and suit, as `Card` spells them. A missing suit is ""."""
    typed = plain(text, "cards")
    if re.search(r"(?i)[a-z]{3}|'s|[張张個个條条장개]", typed):
        typed = _without_counts(typed)
    return _cards(typed)


def _cards(typed: str) -> list[tuple[str, str]]:
    cards: list[tuple[str, str]] = []
    early_suit = ""
    for word in re.findall(_WORD, typed):
        keys = _keys(word)
        for index, key in enumerate(keys):
            # A suit follows its rank, unless it opens a word that ends in one: `A ♥7`.
            leads = index == 0 and keys[-1] not in _SUITS
            if key not in _SUITS:
                cards.append((key, early_suit))
                early_suit = ""
            elif early_suit:
                raise _unknown(word)
            elif cards and not cards[-1][1] and not leads:
                cards[-1] = cards[-1][0], key
            else:
                early_suit = key
    if early_suit:
        raise _unknown(word)
    return cards


def _without_counts(typed: str) -> str:
    """Spell out `two 5s and a 6` as `5 5 and 6`. Refuse an `a` or `one` that may be an ace."""
    shown, counted = quoted(typed), 0
    for pattern in _COUNTED:
        typed, times = re.subn(pattern, _repeated, typed, flags=re.IGNORECASE)
        counted += times
    if re.search(r"(?i)\band an? \w", typed):
        typed = re.sub(r"(?i)(^\s*|\band )a (?!and)", " ", typed)  # "A ten and a six" has no ace.
    if counted:
        typed = re.sub(r"(?i)\bone (?!and|of)", " ", typed)
    article = rf"(?i)\b(?:a (?={_NUMBER}|{_FACE})|one (?=[0-9]|[atjqk]\b|{_FACE}))"
    if re.search(article, typed):
        first, second = (
            " ".join(rank for rank, _ in _cards(re.sub(article, ace, typed))) for ace in (" ", "A,")
        )
        message = f"{shown!r} may be the cards {first}, or {second}: name the cards"
        raise ReadError(message, "two_readings", text=shown, first=first, second=second)
    return typed


def _repeated(found: re.Match[str]) -> str:
    count = _COUNTS.get(found["count"].lower()) or int(found["count"])
    return f",{found['rank']}" * count + ","


def _keys(word: str) -> list[str]:
    spelled = keys_pressed(re.sub(_NAME, lambda name: f" {NAMES[name[0]]} ", word.lower()))
    if re.search("[二两兩]十|이십|십일", word) or not re.fullmatch(
        "[0-9atjqkshdc ,./;-]*", spelled
    ):
        raise _unknown(word)
    keys = []
    for run in re.findall("[0-9]+|[a-z]", spelled):
        short = "1" if run == "11" else run.replace("10", "t")
        # 16 may be a total, and 711 two cards or three.
        if "0" in short or "11" in short or re.fullmatch("1[2-9]|21", short):
            raise _unknown(word)
        keys += [{"1": "A", "t": "10"}.get(key, key.upper()) for key in short]
    return keys


def _unknown(word: str) -> ReadError:
    card = quoted(word)
    message = f"unknown card {card!r}: expected ranks such as A, 7 or 10, with or without suits"
    return ReadError(message, "card", card=card)
