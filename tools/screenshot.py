"""Takes the README's picture from the built site: `python -m tools.screenshot`."""

from base64 import b64encode

from tools.bench import served_site
from tools.browser import chromium
from tools.player import Player
from tools.project import ROOT

PICTURE = ROOT / "docs" / "screens.jpg"
SCENES = {
    "./?cards=AS,9H,6D,7C,3H,10C": ["hit", "stand"],
    "ko/?table=hall&room=advanced&jackpot=1&cards=10C,AH,7S,AH,9D": ["split", "hint"],
    "zh-Hant/?table=casino&cards=10S,10H,6D,7C&seen=2,3,4,5,5,6": ["hint", "hint"],
}
STYLE = """body { display: flex; gap: 24px; margin: 0; padding: 24px; background: #04100b }
img { width: 390px; border-radius: 24px; outline: 1px solid #fff3 }"""


def main() -> None:
    shots = []
    with served_site() as server, chromium() as browser:
        for address, presses in SCENES.items():
            page = browser.new_page(
                viewport={"width": 390, "height": 760},
                device_scale_factor=2,
                has_touch=True,
                reduced_motion="reduce",
                service_workers="block",
            )
            player = Player(page).open(server.url + address).deal()
            # A practice link sets the cards. Its notice is no part of a normal game.
            page.evaluate("document.querySelector('#notices').hidden = true")
            for press in presses:
                if press == "hint":
                    player.press("hint").page.wait_for_selector("[data-best]")
                else:
                    player.play(press)
            page.evaluate("document.activeElement.blur()")
            shots.append(b64encode(page.screenshot()).decode())
        sheet = browser.new_page(viewport={"width": 1266, "height": 808}, device_scale_factor=1.5)
        images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
        sheet.set_content(f"<style>{STYLE}</style>{images}")
        sheet.screenshot(path=PICTURE, quality=85)


if __name__ == "__main__":
    main()
