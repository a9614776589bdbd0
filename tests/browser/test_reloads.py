"""A reload at any moment of play costs nothing. tests/web/shell has the long run."""

import json
from random import Random

from saving import STORED, preset

from soft17.profile.entries import Entry
from tools.browser import wait_ready
from tools.player import Player

PRESSES = {"hall": 8}
RELOADS = 3

# Each deal seeds the shuffle from the save, so two runs that agree so far get the same cards.
SEEDED = """addEventListener("click", ({target}) => {
  if (!target.closest("#deal")) return;
  let state = 0;
  for (const letter of localStorage["soft17:save"]) state = state * 31 + letter.charCodeAt() | 0;
  crypto.getRandomValues = (bytes) => {
    for (const i in bytes) bytes[i] = (state = Math.imul(state, 1664525) + 1013904223 | 0) >>> 24;
    return bytes;
  };
}, true)"""

# Presses a button, lets so many pauses of the animation pass, and stops time. Says whether the
# animation was still going.
INTERRUPT = """([selector, pauses]) => new Promise((done) => {
  const wait = setTimeout;
  const busy = () => !document.querySelector("#controls button[aria-disabled=false]");
  window.setTimeout = (run, ms, ...rest) => wait(() => {
    if (pauses-- <= 0) return done(busy());
    run(...rest);
    if (!busy()) done(false);
  }, ms);
  document.querySelector(selector).click();
})"""


def play(page, moments):
    """Returns what the page showed after each press, and how many reloads were mid-animation."""
    settings = json.loads(STORED["soft17:settings"]) | {"speed": "normal"}
    texts = STORED | {"soft17:settings": json.dumps(settings)}
    preset(page, texts)
    page.add_init_script(SEEDED)
    player, choices = Player(page), Random(17)
    seen, interrupted = [], 0
    for table, presses in PRESSES.items():
        player.open(f"?table={table}")
        for _ in range(presses):
            legal = player.legal_moves
            button = f"#moves [data-value={choices.choice(legal)}]" if legal else "#deal"
            if len(seen) in moments:
                interrupted += page.evaluate(INTERRUPT, [button, moments[len(seen)]])
                page.reload(wait_until="commit")
                wait_ready(page)
            else:
                page.dispatch_event(button, "click")
            player.wait()
            figures = ("balance", "best", "player-total", "dealer-total", "result")
            seen.append((*map(player.figure, figures), player.record, player.stored("save")))
    history = page.evaluate("localStorage['soft17:history:000000001']").split("\n")
    # All but each round's time, and its grade, which may be still to come.
    seen.append([(entry.number, entry.log) for entry in map(Entry.parse, history)])
    return seen, interrupted


def test_reloads_leave_balance_and_record_as_in_an_undisturbed_run(new_page):
    random = Random(4)
    presses = random.sample(range(sum(PRESSES.values())), RELOADS)
    moments = {press: random.randrange(8) for press in presses}
    expected, _ = play(new_page(), {})
    seen, interrupted = play(new_page(reduced_motion="no-preference"), moments)
    assert seen == expected
    assert len(seen[-1]) > 2
    assert interrupted
