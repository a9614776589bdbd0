"""Takes the README's picture from the built site: `python -m tools.screenshot`."""

from base64 import b64encode

from tools.bench import served_site
from tools.browser import chromium
from tools.player import Player
from tools.project import ROOT

PICTURE = ROOT / "docs" / "screens.jpg"
WIDTH, HEIGHT, COLUMNS, GAP = 390, 720, 3, 24
STYLE = f"""body {{ display: flex; flex-wrap: wrap; gap: {GAP}px; margin: {GAP}px }}
html {{ background: #04100b }}
img {{ width: {WIDTH}px; border-radius: 24px; outline: 1px solid #fff3 }}"""
# A practice link sets the cards, and its notice is no part of a normal game. Linux's own
# interface font is wider than any phone's.
AS_ON_A_PHONE = """() => {
  const { style, lang } = document.documentElement;
  style.setProperty("--sans", `Roboto, "Noto Sans CJK ${lang === "ko" ? "KR" : "TC"}", system-ui`);
  document.querySelector("#notices").hidden = true;
}"""


def ask(player: Player) -> None:
    player.press("hint").page.wait_for_selector("[data-best]")


def classic(player: Player) -> None:
    ask(player.deal())


def hall(player: Player) -> None:
    player.deal().play("split")


def boxes(player: Player) -> None:
    player.deal().play("stand", "double", "stand")


def tournament(player: Player) -> None:
    """Stand through three rounds, and stop at the fourth's first move."""
    player.press("arena-accept")
    onward = player.page.locator("#arena-dock [data-answer][aria-disabled=false]")
    stand = player.page.locator("[data-action=arena-move][data-value=stand]")
    for _ in range(4):
        if stand.count():
            stand.press("Enter")
        while onward.first.get_attribute("data-action") != "arena-move":
            onward.first.press("Enter")


def next_table(player: Player) -> None:
    player.page.get_by_test_id("hourly-cost").wait_for()
    player.page.click("#next-rank summary")


def plan(player: Player) -> None:
    player.page.wait_for_selector("#plan-fan")


SCENES = {
    classic: "?cards=AS,QH,7D,7C",
    hall: "ko/?table=hall&room=advanced&jackpot=1&cards=10C,AH,7S,AH,9D",
    boxes: "?rules=free_bet&bet=100+100+50&side=21+3:10,perfect-pairs:10"
    "&cards=KH,6D,9S,7H,QH,5C,9D,KC,10S,AS",
    tournament: "zh-Hant/?screen=tournament&seed=17",
    next_table: "?screen=next-table&game=macau",
    plan: "?screen=plan&bankroll=2000&bet=25&hours=9",
}


def main() -> None:
    shots = []
    with served_site() as server, chromium() as browser:
        for play, address in SCENES.items():
            with browser.new_context(
                viewport={"width": WIDTH, "height": HEIGHT},
                device_scale_factor=2,
                locale="en-US",
                has_touch=True,
                reduced_motion="reduce",
                service_workers="block",
            ) as phone:
                player = Player(page := phone.new_page()).open(server.url + address)
                page.evaluate(AS_ON_A_PHONE)
                play(player)
                page.wait_for_selector("#sheet [aria-busy=true]", state="detached")
                page.evaluate("document.activeElement.blur()")
                page.mouse.move(0, 0)
                shots.append(b64encode(page.screenshot()).decode())
        width = COLUMNS * (WIDTH + GAP) + GAP
        sheet = browser.new_page(viewport={"width": width, "height": 1}, device_scale_factor=1.1)
        images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
        sheet.set_content(f"<!doctype html><style>{STYLE}</style>{images}")
        sheet.screenshot(path=PICTURE, quality=76, full_page=True)


if __name__ == "__main__":
    main()
