"""How soon Hint answers in a tournament's last round, in Chromium.

Each tournament is opened in a newly loaded page, so nothing is cached. The speed is instant and
each press comes as soon as its button does, which leaves the search its least head start.
"""

import json
import os
from collections.abc import Iterator
from itertools import count, islice

from soft17.tournament.career import Career, Occasion
from soft17.tournament.game import Tournament
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.saved import CAREER
from tools.bench import served_site
from tools.bench.advice import spread
from tools.bench.winning import flat_player
from tools.browser import chromium
from tools.player import Player
from tools.trace import longest_task

RUNS = int(os.environ.get("SOFT17_RUNS", 20))

# It takes a hint for each choice and follows it. A time ends with the frame that shows the chances.
PLAY = """async () => {
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const live = "#arena-dock [data-answer][aria-disabled=false]";
  const chance = (button) => parseFloat(button.querySelector("small").textContent.match(/\\d+/));
  const times = { bets: [], moves: [] }, began = performance.now();
  const until = async (ready) => {
    while (!ready()) {
      if (performance.now() - began > 60_000) throw new Error("The coach did not answer.");
      await new Promise((done) => setTimeout(done, 4));
    }
  };
  await until(() => find(live));
  find(live).click();
  while (await until(() => find("#arena-hint, [data-action=arena-next]")) ?? find("#arena-hint")) {
    const asked = performance.now(), betting = find("#arena-slider");
    find("#arena-hint").click();
    await until(() => find("#arena-note").textContent.includes("%"));
    await frame();
    times[betting ? "bets" : "moves"].push(performance.now() - asked);
    await until(() => find(live));
    [...document.querySelectorAll(live)].sort((a, b) => chance(b) - chance(a))[0].click();
    await frame();
  }
  return times;
}"""


def last_rounds() -> Iterator[Tournament]:
    """Yield a chart player's tournaments, from each league in turn, before the last bet."""
    for seed in count():
        game = Tournament(seed, seed % len(LEAGUES))
        while not game.over and game.standings.rounds_after:
            game.choose(flat_player(game))
        if not game.over:
            yield game


def run() -> None:
    print(f"{RUNS} last rounds, in ms from pressing Hint: median / 95th percentile / worst")
    times: dict[str, list[float]] = {"bets": [], "moves": []}
    with served_site() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        player = Player(page, hurry=False).open(server.url)
        for number, game in enumerate(islice(last_rounds(), RUNS)):
            saved = json.dumps(CAREER.dump(Career(games={Occasion.CHALLENGE: game}, offered=True)))
            page.evaluate("saved => { localStorage['soft17:tournament'] = saved }", saved)
            player.open(f"{server.url}?screen=tournament").press("tournament-table", "challenge")
            if number:
                found = page.evaluate(PLAY)
            else:
                with longest_task(browser, page) as longest:
                    found = page.evaluate(PLAY)
            for kind, taken in found.items():
                times[kind] += taken
    for kind, taken in times.items():
        print(f"  {len(taken)} {kind}  {spread(taken)}")
    print(f"  in the first round, {longest}")
