"""One screen holds the game, at every size, and nothing moves when a round begins."""

import pytest
from playwright.sync_api import expect

from tools.player import Player

SIZES = [
    (320, 568),
    (360, 560),
    (360, 640),
    (390, 844),
    (667, 375),
    (844, 390),
    (768, 1024),
    (1280, 800),
]
FAULTS = """() => {
  scrollTo(0, 0);
  const parts = [...document.querySelectorAll(
    '#top button, #scores dd, #cloth .card, #cloth .total, #result, #notes p, #spots button, ' +
    '#bet b, #dock button, #dock label, #record dd, #verdict, #plaque, #count button')]
    .filter(part => part.offsetWidth && part.checkVisibility({visibilityProperty: true}));
  const name = part => part.id || part.ariaLabel || part.textContent.trim();
  const faults = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls'] : [];
  parts.forEach((part, index) => {
    const a = part.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight)
      faults.push(`${name(part)} is off the screen`);
    if (part.matches('#controls button') && part.scrollWidth > part.clientWidth + 1)
      faults.push(`${name(part)} is clipped`);
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const fanned = part.matches('.card') && part.parentNode == other.parentNode;
      if (width > 2 && height > 2 && !fanned) faults.push(`${name(part)} covers ${name(other)}`);
    }
  });
  return faults.map(fault => `${innerWidth}x${innerHeight}: ${fault}`);
}"""
FRAME = """() => ['#top', '#felt', '#dealer', '#middle', '#hands', '#bet', '#controls', '#foot']
  .map(part => document.querySelector(part).getBoundingClientRect())
  .map(box => [box.left, box.top + scrollY, box.width, box.height])"""


def faults_at_every_size(page):
    found = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found += page.evaluate(FAULTS)
    return found


@pytest.mark.parametrize("path", ["./", "ko/", "zh-Hant/"])
@pytest.mark.parametrize(
    ("query", "moves"),
    [
        ("cards=3S,2H,3D,3C,2S,2C,2D,AS,AH,AD,4S,3H,4D,4C,5S", ["hit"] * 7),
        (
            "table=hall&room=master&bet=2000&jackpot=1&cards=AC,2S,KH,2D,2C,2H,3S,3D,4S,3C,3H,AS,AD,2S",
            ["split", *["hit"] * 4, "stand", *["hit"] * 4],
        ),
        ("table=casino&bet=2000&cards=8S,AH,8D,7C", ["insure"]),
    ],
    ids=["nine cards", "two long hands", "five moves"],
)
def test_nothing_is_clipped_covered_or_shifted(page, path, query, moves):
    player = Player(page).open(f"{path}?{query}")
    assert not faults_at_every_size(page)
    frame = page.evaluate(FRAME)
    player.deal()
    assert page.evaluate(FRAME) == frame
    player.play(*moves)
    assert not faults_at_every_size(page)
    player.play("stand")
    assert not faults_at_every_size(page)


@pytest.mark.parametrize("path", ["./", "ko/", "zh-Hant/"])
def test_a_result_with_two_notes_and_a_verdict_fits(page, path):
    player = Player(page, coach="mistakes")
    player.open(f"{path}?table=hall&bet=20&jackpot=1&cards=KC,8S,AH,8D,3C,9H,2S")
    player.deal().play("split", "stand", "stand")
    expect(page.locator("#notes p")).to_have_count(2)
    expect(page.locator("#verdict")).not_to_be_empty()
    assert not faults_at_every_size(page)
    # A finger just under the thin strip still presses it.
    page.set_viewport_size({"width": 360, "height": 640})
    page.mouse.click(60, page.locator("#plaque").bounding_box()["y"] + 42)
    expect(page.locator(".paytable")).to_be_visible()
