"""The course and the exam, by touch on a small phone."""

import time

from playwright.sync_api import expect

from tests.learner import Learner
from tools.player import Player

PHONE = {"width": 360, "height": 640}
START = "[data-action=exam-start]"
# What a finger could do next, once the page is ready for it.
LOOK = """() => {
  const body = document.querySelector('#sheet-body'), all = s => [...body.querySelectorAll(s)]
  if (body.querySelector('.score')) return {over: true}
  const on = all('.answers [aria-disabled=false]').map(button => {
    const {x, y, width, height} = button.getBoundingClientRect()
    return [button.dataset.value ?? '', [x + width / 2, y + height / 2]]
  })
  return on.length && {
    on: Object.fromEntries(on),
    headline: body.querySelector('.feedback strong').textContent,
    cards: all('#baize .hand [data-card]').map(card => card.dataset.card),
    fits: body.scrollHeight <= body.clientHeight && body.scrollWidth <= body.clientWidth,
  }
}"""


class Finger:
    """Its taps are dated a second apart, since the page would drop quicker ones as double taps."""

    def __init__(self, page):
        self._page, self._time = page, time.time()
        self._screen = page.context.new_cdp_session(page)

    def tap_at(self, x, y):
        self._time += 1
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self._time}
            self._screen.send("Input.dispatchTouchEvent", touch)

    def tap(self, selector):
        control = self._page.locator(f"#sheet {selector}:not([aria-disabled=true])")
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def back_to(self, screen):
        self.tap("#sheet-back")
        self._page.wait_for_selector(f"#sheet[data-screen={screen}]")
        return self

    def play(self, way_in, learner):
        """A lesson or an exam, to its score."""
        page = self._page
        self.tap(way_in)
        page.wait_for_selector(".drill .answers")
        for _ in range(60):
            if (seen := page.wait_for_function(LOOK, polling=5).json_value()).get("over"):
                break
            assert seen["fits"], seen["headline"]
            on = seen["on"]
            choice = "" if "" in on else learner.choose(seen["headline"], seen["cards"], list(on))
            self.tap_at(*on[choice])
        for sentence in page.locator(".thumbs li").all_text_contents():
            learner.read(sentence)
        return page.locator(".score")


def test_a_learner_finishes_and_one_with_a_habit_fails_on_it(new_page, axe):
    page, learner = new_page(viewport=PHONE, has_touch=True), Learner()
    player = Player(page).open("?screen=course")
    finger = Finger(page)
    page.wait_for_selector(".rung:not(:empty)")
    axe(page, "#sheet")
    for _ in range(page.locator(".row[data-action=lesson]").count()):
        expect(finger.play(".onward", learner)).to_contain_text("Lesson learned")
    finger.tap("[data-action=exam]")
    expect(finger.play(START, learner)).to_contain_text("40 of 40. You know this table’s chart")

    # The habit shows in the check on stiff hands, which asks every rule once.
    learner.habit = (12, (2, 3), "stand")
    finger.back_to("lesson").back_to("course")
    finger.tap("[data-value=stiff]")
    finger.play("[data-action=lesson-check]", learner)
    finger.back_to("course")
    finger.tap("[data-action=exam]")
    expect(finger.play(START, learner)).to_contain_text("A pass is 38")
    assert max(learner.habit_met.values()) >= 1 + 3
    expect(page.locator("#sheet .row")).to_contain_text(["Hit hard 12 against 2 and 3."])
    axe(page, "#sheet")
    assert (player.figure("balance"), player.record) == ("1,000", ["0"] * 4)

    finger.tap(START)
    expect(page.locator("#baize .total")).to_have_count(2)
    expect(page.locator("#baize .total:visible")).to_have_count(0)
    axe(page, "#sheet")


def test_hidden_totals_come_back_with_the_result(page):
    player = Player(page).open("?cards=10S,9H,7D,8C&screen=settings")
    page.get_by_role("switch", name="Hide the totals").check()
    player.press("close-sheet").deal()
    expect(page.get_by_test_id("player-total")).to_be_hidden()
    expect(player.play("stand").page.get_by_test_id("player-total")).to_be_visible()
