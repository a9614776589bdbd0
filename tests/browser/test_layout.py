"""One screen holds the game, at every size, and nothing moves when a round begins."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tools import catalogue
from tools.player import Player

# Width, height, and the reader's text size in percent.
SIZES = [
    (320, 490, 100),
    (320, 568, 100),
    (360, 560, 100),
    (360, 640, 100),
    (568, 320, 100),
    (640, 360, 100),
    (667, 331, 100),
    (667, 375, 100),
    (740, 300, 100),
    (740, 360, 100),
    (844, 390, 100),
    (768, 1024, 100),
    (1280, 800, 100),
    (390, 664, 200),
    (412, 844, 200),
    (1280, 800, 200),
    (390, 844, 100),
]
FAULTS = """() => {
  scrollTo(0, 0);
  const parts = [...document.querySelectorAll(
    '#top button, #scores dt, #scores dd, #cloth .card, #cloth .total, #result, #notes p, ' +
    '#spots button, #bet b, #dock button, #dock label, #record dd, #verdict, #plaque, ' +
    '#count button, #advice > div, #cloth .tags > :not(:empty), #returns, #insurance, ' +
    '#lammer i, #placard, #boxes button, .box-hand > *, .box-news p, #hands .who, ' +
    '#dealer .who, #others .other, #celebration :is(.fan, h2, strong, p, button)')]
    .filter(part => part.offsetWidth && part.checkVisibility({visibilityProperty: true}))
    .filter(part => !part.closest('[data-celebrating] #cloth'));
  const felt = document.querySelector('#felt').getBoundingClientRect();
  const name = part => part.id || part.ariaLabel || part.textContent.trim();
  const faults = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls'] : [];
  parts.forEach((part, index) => {
    const a = part.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight)
      faults.push(`${name(part)} is off the screen`);
    if (part.closest('#felt') && (a.right > felt.right || a.bottom > felt.bottom))
      faults.push(`${name(part)} is off the felt`);
    if (part.matches('#controls button, #plaque, #result, .side-spot, .box-hand > *') &&
        part.scrollWidth > part.clientWidth + 1)
      faults.push(`${name(part)} is clipped`);
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      // A hand's cards fan out under its tags, but each shows its rank, in the top left corner.
      const onRank = b.left < a.left + 0.22 * a.width && b.right > a.left + 2 &&
        b.top < a.top + 0.22 * a.height && b.bottom > a.top + 2;
      const held = part.matches('.card') && part.closest('.hand').contains(other) && !onRank;
      if (width > 2 && height > 2 && !held && !part.contains(other))
        faults.push(`${name(part)} covers ${name(other)}`);
    }
  });
  return faults.map(fault => `${innerWidth}x${innerHeight}: ${fault}`);
}"""
AT_TEXT_SIZE = f"""text => {{
  document.documentElement.style.fontSize = `${{text}}%`;
  return [[innerWidth, innerHeight], ({FAULTS})()];
}}"""
# Each line of text under an element that leaves its box or lies on another.
SPILLS = """selector => {
  const root = document.querySelector(selector), lines = [], faults = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement, name = text.data.trim();
    if (!name || !parent.checkVisibility() || parent.closest('.unseen, legend, option')) continue;
    const frame = (parent.closest('button, label, td, th') ?? root).getBoundingClientRect();
    // What stays in place while the rest scrolls by is a layer of its own.
    let layer = parent;
    while (layer != root && !layer.matches('.sheet-head') &&
           getComputedStyle(layer).position != 'sticky') layer = layer.parentElement;
    range.selectNodeContents(text);
    for (const {left, right, top, bottom, height} of range.getClientRects()) {
      if (left < Math.max(frame.left, 0) - 2 || right > Math.min(frame.right, innerWidth) + 2)
        faults.push(`${name} is clipped`);
      // A line's box is taller than its letters.
      const line = {name, layer, left, right, top: top + height / 4, bottom: bottom - height / 4};
      for (const other of lines)
        if (other.layer == layer && other.top < line.bottom && line.top < other.bottom &&
            other.left < right - 2 && left < other.right - 2)
          faults.push(`${name} covers ${other.name}`);
      lines.push(line);
    }
  }
  return faults.map(fault => `${innerWidth}x${innerHeight}: ${fault}`);
}"""
# Each gain, loss and score on a screen, as large as a jackpot can make it.
MILLIONS = r"""() => {
  const texts = document.createTreeWalker(document.querySelector('#sheet'), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); )
    text.data = text.data.replace(/([+−])\d[\d,]*(?![\d,.]*%)|\d+(,\d{3})+/g,
      (_, sign = '') => `${sign}10,000,000`);
}"""
# What a toast lies on, of the things that can be pressed.
UNDER_TOAST = """([toast, controls]) => {
  toast = document.querySelector(toast);
  toast.textContent = 'Ready to play offline';
  const covered = [...document.querySelectorAll(controls)].filter(control => {
    control.scrollIntoView({block: 'end'});
    const a = toast.getBoundingClientRect(), b = control.getBoundingClientRect();
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  });
  toast.textContent = '';
  return covered.map(control => control.ariaLabel ?? control.textContent);
}"""
# The screens of the menu, each with a part that is drawn last.
SCREENS = {
    "rules": ".presets b",
    "counting": ".count-tags",
    "chart": ".chart-grid",
    "next-table": ".row",
    "side-bets": "#side-amounts",
    "plan": "#plan-fan",
    "history": ".past",
    "statistics": ".records",
    "drills": ".row",
    "daily": ".daily-game",
    "saves": ".row",
    "settings": ".segments",
}
COUNTING_SCREENS = {"ramp": "#ramp-suggestion .figures", "indexes": ".own-plays"}
FRAME = """() => ['#top', '#felt', '#dealer', '#middle', '#hands', '#bet', '#controls', '#foot']
  .map(part => document.querySelector(part).getBoundingClientRect())
  .map(box => [box.left, box.top + scrollY, box.width, box.height])"""


def resize(page, width, height, text):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("text => document.documentElement.style.fontSize = `${text}%`", text)


def faults_at_every_size(page):
    """Only the layout is wanted, so the window keeps its size and nothing is painted."""
    found, tools = [], page.context.new_cdp_session(page)
    page.evaluate("document.documentElement.style.opacity = 0")
    for width, height, text in SIZES:
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        tools.send("Emulation.setDeviceMetricsOverride", screen | {"dontSetVisibleSize": True})
        size, faults = page.evaluate(AT_TEXT_SIZE, text)
        assert size == [width, height]
        found += [f"text {text}%, {fault}" for fault in faults]
    page.evaluate("document.documentElement.style.opacity = ''")
    return found


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux takes its fonts from fontconfig.")
def test_every_family_and_script_is_set_in_the_tests_own_font(page):
    measure = """font => {
      const pen = document.createElement('canvas').getContext('2d');
      pen.font = font;
      return ['0', '점', '點'].map(text => pen.measureText(text))
        .flatMap(size => [size.width, size.fontBoundingBoxAscent]);
    }"""
    for family in ("system-ui", "serif", "Palatino", "'DejaVu Serif'", "'Noto Sans CJK KR'"):
        for weight, digit in (("normal", 64), ("bold", 70)):
            sizes = page.evaluate(measure, f"{weight} 100px {family}")
            assert sizes == pytest.approx([digit, 116, 100, 116, 100, 116], abs=0.5), family


# A link, the moves to the widest hand, and those that end the round.
ROUNDS = {
    "nine cards": ("cards=3S,2H,3D,3C,2S,2C,2D,AS,AH,AD,4S,3H,4D,4C,5S", ["hit"] * 7, ["stand"]),
    "two long hands": (
        "table=hall&room=master&bet=2000&jackpot=1&cards=AC,2S,KH,2D,2C,2H,3S,3D,4S,3C,3H,AS,AD,2S",
        ["split", *["hit"] * 4, "stand", *["hit"] * 4],
        ["stand"],
    ),
    "four hands against eight cards": (
        "table=casino&bet=2000&cards=8S,2H,8D,2C,8H,8C,2S,2H,2D,3S,3H,2C,2D,3D,2S,2H,AS,3C,4H,"
        "AH,AS,AD,3S,2C,3H,AC,AH,5D",
        ["split"] * 3 + (["hit"] * 3 + ["stand"]) * 3 + ["hit"] * 3,
        ["stand"],
    ),
    "six other players": (
        "others=6&bet=2000&cards=8S,5S,AS,2S,10S,9S,8C,6D,8H,6H,KH,2H,QH,10D,8C,10C,"
        "8D,3D,KD,10S,2C,9H,4S,3H,AD,5D,JS,2D,3D,4D",
        ["split", "stand"],
        ["stand"],
    ),
    "five moves": (
        "table=casino&bet=2000&cards=8S,AH,8D,7C,8H,8C,9S,9H,9D,9C",
        ["insure"],
        ["split"] * 3 + ["stand"] * 4,
    ),
}


# Many cards crowd every language alike, and many buttons each in its own way.
@pytest.mark.parametrize(
    ("path", "name"),
    [("./", "nine cards"), ("zh-Hans/", "two long hands")]
    + [("./", "four hands against eight cards"), ("./", "six other players")]
    + [(path, "five moves") for path in ("./", "ko/", "zh-Hant/")],
)
def test_nothing_is_clipped_covered_or_shifted(page, path, name):
    query, moves, rest = ROUNDS[name]
    player = Player(page).open(f"{path}?{query}")
    frame = page.evaluate(FRAME)
    player.deal()
    assert page.evaluate(FRAME) == frame
    player.play(*moves).press("hint")
    expect(page.locator("#moves [data-best]")).to_be_visible()
    assert not faults_at_every_size(page)
    player.play(*rest)
    assert not faults_at_every_size(page)


# Three boxes, each split four ways and with two side bets that hit, beside four other players.
FULLEST = (
    "others=4&balance=100000&bet=2000+2000+2000&side=21+3:100,perfect-pairs:100&cards="
    "10S,9H,5D,2C,8H,8S,8D,8H,10D,QC,6C,3D,8H,8C,8D,6C,9S,4H,KC,"
    "8S,8S,2H,9D,3H,7S,10H,2S,7C,8C,8C,2D,9S,3C,7H,JH,3S,9H,8D,8H,2C,9C,3D,7D,QH,2D,7D,5S"
)
FOUR_HANDS = ["split"] * 3 + ["hit", "stand"] * 2 + ["stand", "hit", "stand"]
WITH_BOXES = {
    "the fullest table": (FULLEST, FOUR_HANDS * 3),
    "three insured boxes": (
        "bet=2000+100+50&side=lucky-ladies:10,buster:10&cards=QH,2S,9D,AS,QH,3C,9C,5D,"
        "2D,2H,AC,4S,3H,KS,8C",
        ["insure"] * 3 + ["stand"] + ["hit"] * 5 + ["stand"] * 2,
    ),
    "one box": ("bet=2000&side=21+3:1000,any-pair:1000&cards=8H,8H,8H,9C", ["stand"]),
}


@pytest.mark.parametrize(
    ("path", "name"),
    [("./", "the fullest table"), ("./", "three insured boxes"), ("ko/", "one box")],
)
def test_boxes_and_side_bets_hide_nothing(page, axe, path, name):
    query, (*moves, last) = WITH_BOXES[name]
    player = Player(page).open(f"{path}?{query}")
    expect(page.locator("[data-side-cost]").first).to_contain_text("%")
    player.deal()
    found = faults_at_every_size(page) if moves else []
    player.play(*moves)
    found += faults_at_every_size(page)
    player.play(last)
    expect(page.locator("#result")).not_to_be_empty()
    found += faults_at_every_size(page)
    assert not found, "\n".join(found)
    axe(page, "#game")


# Four free hands of 2,000, doubled for free; a rescue on a split hand; bonuses at two boxes.
IN_OTHER_GAMES = {
    "free hands": (
        "rules=free_bet&bet=2000&cards=8S,6H,8D,KC,8H,8C,3S,2S,3H,9H,2D,KD,3C,4C,6C",
        ["split"] * 3 + ["double"] * 4,
    ),
    "a rescue": (
        "rules=pontoon&bet=2000&cards=8S,KH,8D,3S,2S,2H,3D,2C,6C,AS",
        ["split", "double", "surrender", "hit", "hit", "hit"],
    ),
    "boxes": (
        "rules=bonuses=true,free_bets=true,rescue=true&others=2&bet=2000+2000+2000&side=21+3:100"
        "&cards=KS,QS,6S,6D,8S,9H,KH,QD,7S,5C,8D,8C,8S,2H,3S,KD,KC",
        ["hit", "double", "stand", "split", "double", "stand"],
    ),
}


@pytest.mark.parametrize(
    ("path", "name"),
    [("./", "free hands"), ("zh-Hant/", "a rescue"), ("./", "boxes"), ("ko/", "boxes")],
)
def test_other_games_hide_nothing(page, axe, path, name):
    query, moves = IN_OTHER_GAMES[name]
    player = Player(page, coach="always").open(f"{path}?table=casino&{query}")
    expect(page.locator("[data-game]")).to_be_attached()
    found = faults_at_every_size(page)
    player.deal()
    for number, move in enumerate(moves):
        if move == "surrender" or number == len(moves) - 1:
            found += faults_at_every_size(page)
        player.play(move)
    expect(page.locator("#result")).not_to_be_empty()
    found += faults_at_every_size(page)
    assert not found, "\n".join(found)
    axe(page, "#game")


def longest_words(lang):
    """The longest note that can follow a result, and the longest verdict on a move."""
    texts = catalogue.load(lang)
    before_the_result = ("table.note.insurance", "table.note.even_money")
    notes = [
        re.sub(r"{\w+}", "2,000", text)
        for key, text in texts.items()
        if key.startswith("table.note.") and key not in before_the_result
    ]
    moves = sorted((text for key, text in texts.items() if key.startswith("table.move.")), key=len)
    verdict = texts["coach.verdict.mistake"].format(move=moves[-1], best=moves[-2], cost="1,234.56")
    return max(notes, key=len), verdict


@pytest.mark.parametrize("lang", catalogue.LANGUAGES)
def test_two_notes_a_verdict_and_an_eight_digit_score_fit(page, lang):
    player, path = Player(page, coach="mistakes"), f"./{catalogue.folder(lang)}"
    rich = "table=hall&room=intermediate&balance=88888888&pool=88888888"
    player.open(f"{path}?{rich}&bet=20&jackpot=1&cards=KC,8S,AH,8D,3C,9H,2S")
    player.deal().play("split", "stand", "stand")
    expect(page.locator("#notes p")).to_have_count(2)
    expect(page.locator("#verdict")).not_to_be_empty()
    expect(page.locator("#returns")).not_to_be_empty()
    assert not faults_at_every_size(page)
    for part, text in zip(("#notes", "#verdict"), longest_words(lang), strict=True):
        page.eval_on_selector(part, "(part, text) => part.innerHTML = `<p>${text}</p>`", text)
    assert not faults_at_every_size(page)
    # A finger just under the thin strip still presses it.
    page.set_viewport_size({"width": 360, "height": 640})
    page.mouse.click(60, page.locator("#plaque").bounding_box()["y"] + 42)
    expect(page.locator(".paytable")).to_be_visible()


@pytest.mark.parametrize("lang", catalogue.LANGUAGES)
def test_a_prize_of_ten_million_fits_wherever_it_is_shown(page, lang):
    link = "table=hall&room=master&bet=2000&jackpot=1&cards=9C,AS,9H,AS,AS,AS,6D"
    player = Player(page).open(f"./{catalogue.folder(lang)}?{link}")
    player.deal().play("hit", "hit", "hit").finish()
    expect(page.locator("#celebration strong")).to_have_text("+10,000,000")
    assert not faults_at_every_size(page)
    page.click("#celebration button[data-action=end-celebration]")
    assert not faults_at_every_size(page)
    resize(page, 320, 568, 100)
    player.press("review")
    expect(page.locator("#sheet .replay")).to_be_visible()
    assert not page.evaluate(SPILLS, "#sheet")


def test_the_language_switch_is_one_line_on_the_narrowest_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    Player(page).open("zh-Hans/").screen("settings")
    tops = """links => links.flatMap(link => {
      const range = new Range();
      range.selectNodeContents(link);
      return [...range.getClientRects()].map(line => line.top);
    })"""
    for switch in ("#languages", "#sheet"):
        found = page.eval_on_selector_all(f"{switch} a[hreflang]", tops)
        assert max(found) - min(found) < 8, switch


@pytest.mark.parametrize("lang", catalogue.LANGUAGES)
def test_no_toast_covers_a_control_and_large_text_fits_every_screen(page, lang):
    player = Player(page).open(f"./{catalogue.folder(lang)}?table=casino").deal().finish()
    assert not page.evaluate(UNDER_TOAST, ["#toast", "#languages a"])
    player.screen("settings")
    assert not page.evaluate(UNDER_TOAST, ["#sheet .toast", "#sheet :is(a, label, button)"])

    resize(page, 320, 490, 200)
    found = []
    for name, part in SCREENS.items():
        expect(player.screen(name).locator(part).first).to_be_visible()
        found += page.evaluate(SPILLS, "#sheet")
        if name == "rules":
            for fold in page.locator(".rule-folds summary").all():
                fold.click()
            found += page.evaluate(SPILLS, "#sheet")
        if name == "next-table":
            player.press("next-game", "")
            while page.locator(".table-answers").count():
                found += page.evaluate(SPILLS, "#sheet")
                page.locator(".table-answers .row").first.press("Enter")
            page.locator("#next-rank summary").click()
            found += page.evaluate(SPILLS, "#sheet")
        if name in ("history", "statistics"):
            page.evaluate(MILLIONS)
            found += page.evaluate(SPILLS, "#sheet")
        if name == "counting":
            page.check("[data-change=set-system][value=own]")
            found += page.evaluate(SPILLS, "#sheet")
            page.check("[data-change=set-system][value=hi_lo]")
            for inner, last in COUNTING_SCREENS.items():
                player.press(inner).page.wait_for_selector(last)
                found += page.evaluate(SPILLS, "#sheet")
                player.press("back")
    player.press("close-sheet").press("lobby")
    found += page.evaluate(SPILLS, "#sheet")
    player.press("close-sheet")
    for part in page.locator("#help, #help .help-rest").all():
        part.evaluate("part => part.style.contentVisibility = 'visible'")
    found += page.evaluate(SPILLS, "#help") + page.evaluate(SPILLS, "#languages")
    assert not found
