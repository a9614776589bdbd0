"""How soon Hint answers in a tournament's last round, in Chromium.

Each tournament is taken up at the ninth round's last move in a newly loaded page, so nothing is
cached. The speed is instant, and each press comes as soon as its button does.
"""

import json
import os
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice

from playwright.sync_api import CDPSession

from soft17.engine import Move
from soft17.tournament.career import Career, Occasion
from soft17.tournament.game import Tournament
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.saved import CAREER
from tools.bench import served_site
from tools.bench.advice import spread
from tools.bench.winning import flat_player
from tools.browser import chromium
from tools.player import Player

RUNS = int(os.environ.get("SOFT17_RUNS", 20))

_HELPERS = """
  const find = (selector) => document.querySelector(selector);
  const live = "#arena-dock [data-answer][aria-disabled=false]", began = performance.now();
  const until = async (ready) => {
    while (!ready()) {
      if (performance.now() - began > 60_000) throw new Error("The coach did not answer.");
      await new Promise((done) => setTimeout(done, 4));
    }
  };"""
# It presses the button with the best chance, and returns the kind of choice that is then due.
GO_ON = f"""async () => {{{_HELPERS}
  const chance = (button) => parseFloat(button.querySelector("small").textContent.match(/\\d+/));
  await until(() => find(live));
  [...document.querySelectorAll(live)].sort((a, b) => chance(b) - chance(a))[0].click();
  await until(() => find("#arena-hint, [data-action=arena-next]"));
  return find("#arena-hint") && (find("#arena-slider") ? "bets" : "moves");
}}"""
# The time ends with the frame that shows the chances.
ASK = f"""async () => {{{_HELPERS}
  find("#arena-hint").click();
  await until(() => find("#arena-note").textContent.includes("%"));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}}"""


def last_rounds() -> Iterator[tuple[Tournament, Move]]:
    """Yield a chart player's tournaments, each with the move that will end its ninth round."""
    for seed in count():
        game = Tournament(seed, seed % len(LEAGUES))
        while not game.over and game.standings.rounds_after:
            game.choose(flat_player(game))
        *earlier, move = game.choices
        if not game.over and isinstance(move, Move):
            yield game.log._replace(choices=tuple(earlier)).replay(), move


def run() -> None:
    print(f"{RUNS} last rounds, in ms from pressing Hint: median / 95th percentile / worst")
    clock: dict[str, list[float]] = defaultdict(list)
    processor: dict[str, list[float]] = defaultdict(list)
    with served_site() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        player = Player(page, hurry=False).open(server.url)
        for game, move in islice(last_rounds(), RUNS):
            saved = json.dumps(CAREER.dump(Career(games={Occasion.CHALLENGE: game}, offered=True)))
            page.evaluate("saved => { localStorage['soft17:tournament'] = saved }", saved)
            page.goto("about:blank")  # A reload would go back to the last screen.
            player.open(f"{server.url}?screen=tournament")
            session = page.context.new_cdp_session(page)
            session.send("Performance.enable")
            player.press("tournament-table", "challenge").press("arena-move", move)
            page.evaluate(GO_ON)  # This shows the build-up.
            while kind := page.evaluate(GO_ON):
                before = thread_time(session)
                clock[kind].append(page.evaluate(ASK))
                processor[kind].append(thread_time(session) - before)
            session.detach()
    for kind, times in clock.items():
        print(f"  {len(times)} {kind}  {spread(times)}; processor time {spread(processor[kind])}")


def thread_time(session: CDPSession) -> float:
    """Return the milliseconds that the page has run, which leave out waiting for a core."""
    metrics = session.send("Performance.getMetrics")["metrics"]
    return 1000 * next(float(each["value"]) for each in metrics if each["name"] == "ThreadTime")
