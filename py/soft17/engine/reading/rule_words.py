"""Rules in Korean and Chinese, as players say them and as the page writes them."""

import re

_NO_BEFORE = "노|不能|不可以?|不准|不允[许許]|[没沒]有|[无無不]"
_NO_AFTER = "없음|없이|불가능?|안 ?됨|금지"
_BEFORE = f"{_NO_BEFORE}|可以?|能|允[许許]|有"
_AFTER = f"{_NO_AFTER}|가능|허용|있음|됨".replace(" ?", " ")
_SOFT_17 = "(?:딜러[는가]? |[庄莊]家 )?(?:소프트|[软軟]) 17 (?:에서|[点點])?"
_EARLY = "^(?:얼리 서렌더|얼리|提前投降)"
_DEALERS_21 = "(?:딜러 블랙잭에|[庄莊]家黑[杰傑]克)? "
_PAYS = "(?:지급|배당|[赔賠]率)?"
_DOUBLE_ON = r"(?:더블은?|限)? {0} [~-] 11 (?:에서만|[点點])? (?:才能|可)?(?:加倍|더블)?"

# A space is optional, and a caret is where a yes or a no may stand. Korean ones follow the phrase.
# Each has the word that it stands for, and its word with a no. Without one, it is left unread.
_PHRASES = (
    (f"{_SOFT_17} (?:히트|要牌|[补補]牌)", "H17", ""),
    (f"{_SOFT_17} (?:스탠드|스테이|停牌)", "S17", ""),
    ("(?:스플릿 (?:뒤|후|이후)에? 더블(?: 다운)?|分牌[后後] ^加倍)", "DAS", "NDAS"),
    ("(?:(?:A|에이스) [재리] 스플릿|A ^再分牌?|^再分 A)", "RSA", "NRSA"),
    ("(?:스플릿 (?:A|에이스) 히트|(?:分 A [后後]|分[开開]的 A) ^要牌)", "HSA", "NHSA"),
    ("(?:더블 레스큐|加倍[后後] ^投降)", "DDR", "-DDR"),
    (f"{_EARLY} (?:明牌|[对對])? A (?:상대)? (?:제외|除外)", "ES10", ""),
    (_EARLY, "ES", "NS"),
    ("^(?:레이트 |延[后後])?(?:서렌더|서랜더|投降)", "LS", "NS"),
    ("^(?:인슈어런스|보험|保[险險])", "insurance=true", "insurance=false"),
    ("(?:블랙잭 확인|(?:[庄莊]家)? ^先?看暗牌)", "peek=true", "peek=false"),
    ("^(?:엎어 둔 카드|홀 카드|暗牌|底牌)", "hole_card=true", "ENHC"),
    (f"{_DEALERS_21}(?:첫 베팅과 버스트한 베팅만 잃음|只[输輸]原注和爆牌的押?注)", "OBBO", ""),
    (f"{_DEALERS_21}(?:첫 베팅만(?: 잃음)?|只[输輸吃]原注)", "OBO", ""),
    (f"(?=더블|限|9 . 11 [点點]? [才可加더]){_DOUBLE_ON.format(9)}", "D9", ""),
    (f"(?=더블|限|10 . 11 [点點]? [才可加더]){_DOUBLE_ON.format(10)}", "D10", ""),
    ("(?:아무 두 장 더블|任意[两兩][张張] 可?加倍)", "DOA", ""),
    ("(?:몇 장에서든 더블|(?:[几幾][张張]牌|不限[张張][数數])都可加倍)", "DAC", ""),
    ("(?:더블하면 A는 1|加倍[时時] A 算 1 [点點])", "double_aces_low=true", ""),
    ("(?:무료 더블 ,? 스플릿|免[费費]加倍和分牌)", "free_bets=true", ""),
    ("(?:딜러 22는? 무승부|[庄莊]家 22 [点點]算平局)", "P22", ""),
    ("(?:21은 항상 승리|21 [点點]必[赢贏])", "twenty_one_wins=true", ""),
    ("(?:21 보너스|21 [点點]有[奖獎][励勵])", "bonuses=true", ""),
    ("(?:10 카드를 뺀 덱|10 카드 없음|(?:牌[里裡])?[没沒]有 10)", "spanish_decks=true", ""),
    (r"(\d+) (?:장 찰리|카드 찰리|[张張]不爆就[赢贏])", "{}CC", ""),
    (r"(?:최대|最多分成?) (\d+) (?:핸드|手)", "SP{}", ""),
    ("(?:스플릿 한 번|[只限]分一次)", "SP2", ""),
    ("^(?:스플릿|分牌)", "", "SP1"),
    ("(?:매 판 (?:섞기|셔플)|셔플 (?:기계|머신)|每局都?洗牌?|(?:循[环環])?洗牌[机機])", "CSM", ""),
    (r"(?:[发發][出到] )?(\d+%) (?:쓰고 섞기|[后後]?洗牌)", "{}", ""),
    (rf"(?:블랙잭은?|黑[杰傑]克)? {_PAYS} (?<![\d=])(\d) [:대比] (\d)(?!\d) {_PAYS}", "{}:{}", ""),
    ("(?:싱글 덱|[单單一]副牌?)", "1D", ""),
    ("(?:더블 덱|[两兩二双雙]副牌?)", "2D", ""),
    *((f"{numeral}副牌?", f"{decks}D", "") for decks, numeral in enumerate("三四五六七八", 3)),
    ("(?:澳式|澳洲) 21 [点點]?", "pontoon", ""),
)


def to_shorthand(text: str) -> tuple[str, dict[str, str]]:
    """Replace each phrase by its word. Also return what each word was typed as.

    >>> to_shorthand("八副牌 不能投降")[0].split()
    ['8D', 'NS']
    """
    typed_as: dict[str, str] = {}
    for phrase, plain_word, denied_word in () if text.isascii() else _PHRASES:
        for found in reversed([*re.finditer(_pattern(phrase), text, re.IGNORECASE)]):
            parts = [part for part in found.groups() if part]
            denied = any(re.fullmatch(f"{_NO_BEFORE}|{_NO_AFTER}", part) for part in parts)
            word = denied_word if denied else plain_word
            # Text in Latin letters and digits alone is left to the usual reader.
            if word and not found[0].isascii():
                word = word.format(*parts)
                typed_as[word] = found[0].strip()
                before = text[: found.start()]
                gap = "" if before.endswith("-") and found[0][0] != " " else " "  # Keep a sign.
                text = f"{before}{gap}{word} {text[found.end() :]}"
    return text, typed_as


def _pattern(phrase: str) -> str:
    return f"{phrase}(?: ({_AFTER}))?".replace("^", f"({_BEFORE})? ").replace(" ", " ?")
