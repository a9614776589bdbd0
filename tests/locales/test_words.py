"""Korean and Chinese use one word for each thing, and Korean particles fit what they follow."""

import re

import pytest

from soft17.engine.reading.rules import read_table
from soft17.engine.tables import TABLES
from tools import catalogue

TEXTS = {lang: catalogue.load(lang) for lang in catalogue.LANGUAGES}

# Korean, Simplified and Traditional Chinese, and the keys whose whole text is that word.
WORDS = [
    (
        "블랙잭",
        "黑杰克",
        "黑傑克",
        "table.outcome.blackjack table.record.blackjacks help.words.blackjack",
    ),
    ("딜러", "庄家", "莊家", "table.dealer"),
    ("나", "玩家", "閒家", "table.you"),
    ("딜", "发牌", "發牌", "table.deal"),
    ("다음 판", "下一局", "下一局", "table.next_round"),
    ("히트", "要牌", "要牌", "table.move.hit help.words.hit help.glance.hits"),
    ("스탠드", "停牌", "停牌", "table.move.stand help.words.stand help.glance.stands"),
    ("더블", "加倍", "加倍", "table.move.double help.words.double help.options.double"),
    ("스플릿", "分牌", "分牌", "table.move.split help.words.split help.options.split"),
    ("버스트", "爆牌", "爆牌", "table.result.bust table.outcome.bust help.words.bust"),
    ("소프트", "软牌", "軟牌", "coach.chart.soft"),
    ("엎어 둔 카드", "暗牌", "暗牌", "table.card.hidden"),
    ("앞 카드, 엎어 둔 카드", "明牌、暗牌", "明牌、暗牌", "help.words.up"),
    ("내 합", "你的点数", "你的點數", "help.thumb.hand"),
    ("승", "胜", "勝", "table.record.wins"),
    ("패", "负", "負", "table.record.losses"),
    ("무", "平", "和", "table.record.pushes"),
    ("승리", "赢", "贏", "table.outcome.win"),
    ("패배", "输", "輸", "table.outcome.loss help.pays.loss"),
    (
        "무승부",
        "平局",
        "平局",
        "table.outcome.push table.result.push help.pays.push help.words.push",
    ),
    ("점수", "积分", "遊戲幣", "table.score help.classic.score"),
    ("최고 점수", "最高分", "最高紀錄", "table.best"),
    ("최고 점수 {best}", "最高分 {best}", "最高紀錄 {best}", "saves.preview.best"),
    ("최고 점수와 전적 복사", "复制我的最高分和战绩", "複製最高紀錄與戰績", "table.boast"),
    ("베팅", "下注", "押注", "table.bet review.column.bet help.glance.bets"),
    ("이번 판 점수", "下注", "押注", "table.chip_bet"),
    ("칩", "筹码", "籌碼", "table.chips help.keys.chips"),
    ("최소", "最小", "最低", "table.tool.minimum help.hall.minimum"),
    ("최대", "最大", "最高", "table.tool.maximum help.hall.maximum"),
    ("누적 잭팟", "奖池", "彩池", "table.jackpot.pool"),
    ("잭팟 보너스", "奖金表", "彩金表", "menu.jackpot.title"),
    (
        "같은 무늬 A {n}장",
        "{n} 张同花 A",
        "{n} 張同花 A",
        "table.jackpot.suited help.jackpot.suited",
    ),
    (
        "인슈어런스",
        "保险",
        "保險",
        "coach.cell.insurance casino.option.insurance help.casino.insurance",
    ),
    (
        "서렌더",
        "投降",
        "投降",
        "table.move.surrender table.outcome.surrender help.casino.surrender",
    ),
    ("클래식", "经典", "經典", "table.name.classic"),
    ("잭팟 홀", "奖池大厅", "彩池場館", "table.name.hall"),
    ("카지노", "赌场", "賭場", "table.name.casino"),
    ("입문방", "入门场", "入門館", "table.room.starter help.room.starter"),
    ("초보방", "新手场", "新手館", "table.room.novice help.room.novice"),
    ("중급방", "中级场", "中級館", "table.room.intermediate help.room.intermediate"),
    ("고급방", "高级场", "高級館", "table.room.advanced help.room.advanced"),
    ("마스터방", "大师场", "大師館", "table.room.master help.room.master"),
    ("박스", "注位", "注位", "plan.ramp.boxes"),
    ("사이드 베팅", "边注", "邊注", "boxes.side_bets menu.side-bets.name plan.field.side"),
    ("더블 레스큐", "加倍后投降", "加倍後投降", "chart.rescue course.rescue.name"),
    ("무료 베팅", "免费注", "免費注", "games.free_stake"),
    ("무료 핸드", "免费手", "免費手", "drills.free course.free.name"),
    ("5장 찰리", "五张不爆", "五張不爆", "games.name.charlie_5"),
    ("보너스", "奖励", "獎勵", "games.tag.bonus"),
    ("혼합 무늬", "杂花", "雜花", "games.suiting.mixed"),
    ("베팅 계획", "下注阶梯", "押注級距", "plan.field.ramp plan.play.ramp"),
    ("토너먼트", "锦标赛", "錦標賽", "menu.tournament.name"),
    ("리그", "级别", "級別", "badges.league tournament.start.leagues"),
    ("배지", "徽章", "徽章", "badges.title saves.holds.badges"),
]
# Other words for the same things, as patterns.
RIVALS = {
    "ko": "배팅|판돈|건 점수|이번 판 점수|플레이어|스테이|더블 ?다운|스플리트|버스팅|보험|항복|"
    "홀 ?카드|업 ?카드|히든|오픈 카드|푸시|비김|포인트|잔액|잔고|상금|당첨금|수티드|라운드|"
    "사이드 ?벳|램프|뱃지|섞인 무늬",
    # With Taiwan's words, which converting a Traditional text would bring along.
    "zh-Hans": "押注|投注|赌注|闲家|补牌|叫牌|双倍|拆牌|底牌|和局|平手|游戏币|分数|余额|彩池|彩金|"
    "红心|二十一点|机率|选单|设定|储存|载入|连结|网路|资料|档案|装置|萤幕|主画面|列印|汇出|剪贴簿|"
    "旁注|五小龙|免费的手牌|联赛|级距",
    "zh-Hant": "下注|投注|賭注|注碼|玩家|荷官|補牌|叫牌|停叫|雙倍|拆牌|爆點|底牌|和局|平手|"
    "分數|積分|餘額|獎池|獎金|頭獎|二十一點|封底|封頂|旁注|過五關|免費的手牌|聯賽|階梯",
}
# Where a rival is meant.
MEANT = {
    "ko": {"table.chip_bet": ["이번 판 점수"]},
    "zh-Hans": {},
    "zh-Hant": {"help.hall.step1_text": ["封底", "封頂"]},
}

# Each particle's form after a final consonant, and after a vowel.
PARTICLES = [
    ("을", "를"),
    ("은", "는"),
    ("이", "가"),
    ("과", "와"),
    ("으로", "로"),
    ("이에요", "예요"),
    ("이라", "라"),
    ("이라서", "라서"),
    ("이라면", "라면"),
    ("이면", "면"),
    ("이나", "나"),
]
FORMS = sorted({form for pair in PARTICLES for form in pair}, key=len, reverse=True)
# What is read out last, an aside or quote that is not read, and the particle that ends the word.
ENDING = re.compile(
    r"(\{\w+\}|[가-힣]+?|[A-Za-z]+|\d+|%)(?:\([^()]*\)|[’”])?"
    rf"({'|'.join(FORMS)})(?:(?<=[로과와])[는도만의])?(?![가-힣])"
)
# Words that only look as if they ended in a particle: nouns, then verbs.
NO_PARTICLE = re.compile(
    r"(.*플레이|트레이|차이|사이|결과|효과|초과|평가|증가)([는도만의면나라]|라서|라면)?|나은|나을"
    r"|.*[있없않받잃맞넘남얻섞쌓찾읽걷묻닫잡]는|.*[인한는뭔]가|[가-힣]+(?<!이)[면나]"
)
# Placeholders that always end in the same sound.
ENDS_IN = {"{dealer}": "%"}
RIEUL = 8


def final_consonant(word):
    """The number of the consonant that ends the word when it is read out, 0 for a vowel."""
    if word[-1].isdigit():
        word = "영일이삼사오육칠팔구"[int(word[-1])]
    elif word.isascii():
        spelt = {"L": "엘", "M": "엠", "N": "엔", "R": "알", "Chrome": "크롬", "LINE": "라인"}
        word = spelt.get(word) or spelt.get(word[-1], "으")
    return (ord(word[-1]) - ord("가")) % 28


def wrong_particles(text):
    wrong = []
    for match in ENDING.finditer(text):
        word, particle = ENDS_IN.get(match[1], match[1]), match[2]
        if NO_PARTICLE.fullmatch(match[0]):
            continue
        if word.endswith("}"):  # No one form fits every value.
            wrong.append(match[0])
            continue
        closed, opened = next(pair for pair in PARTICLES if particle in pair)
        final = final_consonant(word)
        fits = closed if final and (final, opened) != (RIEUL, "로") else opened
        if particle != fits:
            wrong.append(match[0])
    return wrong


def test_each_thing_has_its_word():
    for *words, keys in WORDS:
        for key in keys.split():
            assert [TEXTS[lang][key] for lang in ("ko", "zh-Hans", "zh-Hant")] == words, key


@pytest.mark.parametrize("lang", RIVALS)
def test_no_rival_word_is_used(lang):
    found = {key: re.findall(RIVALS[lang], text) for key, text in TEXTS[lang].items()}
    assert {key: words for key, words in found.items() if words} == MEANT[lang]


@pytest.mark.parametrize(
    ("lang", "total", "score"), [("zh-Hans", "点数", "积分"), ("zh-Hant", "點數", "遊戲幣")]
)
def test_a_total_is_never_the_score(lang, total, score):
    for key, text in TEXTS[lang].items():
        english = TEXTS["en"][key]
        if re.search(r"\b(score|points)\b", english, re.IGNORECASE):
            assert total not in text, key
        if re.search(r"\btotals?\b", english, re.IGNORECASE) and "score" not in english:
            assert score not in text, key


def test_korean_particles_fit():
    found = {key: wrong_particles(text) for key, text in TEXTS["ko"].items()}
    assert not {key: wrong for key, wrong in found.items() if wrong}


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("계획를", "계획을"),
        ("카드을", "카드를"),
        ("블랙잭는", "블랙잭은"),
        ("딜러이", "딜러가"),
        ("더블으로", "더블로"),
        ("칩로는", "칩으로는"),
        ("21예요", "21이에요"),
        ("A과", "A와"),
        ("카운팅’가", "카운팅’이"),
        ("값(“{value}”)가", "값(“{value}”)이"),
        ("{move}를", "{move}도"),
        ("{bet}이에요", "{bet}점이에요"),
    ],
)
def test_a_wrong_particle_is_found(wrong, right):
    assert wrong_particles(f"이번 {wrong} 보세요.") == [wrong]
    assert not wrong_particles(f"이번 {right} 보세요.")


@pytest.mark.parametrize("lang", TEXTS)
def test_a_table_can_be_typed_as_it_is_shown(lang):
    for table in TABLES:
        assert read_table(TEXTS[lang][f"table.name.{table}"]) == table
