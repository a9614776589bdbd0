"""What a long life costs: starting up, saving a move, opening the statistics, and storage."""

import json
from collections.abc import Iterable
from contextlib import ExitStack
from statistics import median, quantiles

from playwright.sync_api import BrowserContext, sync_playwright

from soft17.profile.history import History
from soft17.storage.store import Store
from tools import long_life
from tools.bench import served_site
from tools.bench.startup import Visit, new_profile, visit
from tools.player import SAME_CARDS, Player

TIMED_ROUNDS = 60
RUNS = 5

# A move is saved before it is drawn, so its cost is the time from the press to the last write.
# A stand ends the round, and so writes the history too. Grading then writes the ledger.
TIME_A_ROUND = """async () => {
  const live = (name) => document.querySelector(`#controls ${name}[aria-disabled=false]`);
  const until = async (done) => { while (!done()) await new Promise((go) => setTimeout(go)); };
  do {
    live("#deal").click();
    await until(() => live("button"));
  } while (!live("[data-value=stand]"));
  const write = Storage.prototype.setItem;
  let written, graded;
  Storage.prototype.setItem = function (key, text) {
    write.call(this, key, text);
    written = performance.now();
    graded ||= key.endsWith("spare:ledger");
  };
  const pressed = performance.now();
  live("[data-value=stand]").click();
  const saving = written - pressed;
  await until(() => graded && live("#deal"));
  Storage.prototype.setItem = write;
  return saving;
}"""

TIME_STATISTICS = """async () => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  document.querySelector("#menu").click();
  await frame();
  document.querySelector("#sheet [data-action=place][data-value=progress]")?.click();
  let row;
  do await frame(); while (!(row = document.querySelector("#sheet [data-action=statistics]")));
  const pressed = performance.now();
  row.click();
  do await frame(); while (!document.querySelector("#heat"));
  const drawn = performance.now() - pressed;
  document.querySelector("#sheet").close();
  return drawn;
}"""


def open_table(profile: BrowserContext, url: str) -> Player:
    profile.add_init_script(SAME_CARDS)
    player = Player(profile.new_page()).open(url)
    player.page.wait_for_selector("[data-odds]", state="attached")
    return player


def time_to_read_save(start: Visit) -> float:
    """The one step of start-up that depends on the save."""
    return start.marks["soft17:ready"] - start.marks["soft17:imported"]


def at_instant_speed(save: dict[str, str]) -> dict[str, str]:
    settings = json.loads(save.get("soft17:settings", '{"version": 1}')) | {"speed": "instant"}
    return save | {"soft17:settings": json.dumps(settings)}


def run() -> None:
    saves = [long_life.first_day(), long_life.long_life()]
    with served_site() as server, sync_playwright() as playwright, ExitStack() as stack:
        profiles = [stack.enter_context(new_profile(playwright)) for _ in saves]
        for profile, save in zip(profiles, saves, strict=True):
            visit(profile, server.url, save=at_instant_speed(save))
        # The two players take turns throughout, so that a busy moment slows both alike.
        starts = [[visit(profile, server.url) for profile in profiles] for _ in range(RUNS)]
        pages = [open_table(profile, server.url).page for profile in profiles]
        statistics = [page.evaluate(TIME_STATISTICS) for page in pages]
        moves = [[page.evaluate(TIME_A_ROUND) for page in pages] for _ in range(TIMED_ROUNDS)]

    def row(name: str, figures: Iterable[float], target: str = "") -> None:
        first, late = figures
        print(f"{name:34}{first:11.1f}{late:11.1f}{late / first:7.2f}  {target}")

    print(f"A long life is {long_life.ROUNDS:,} rounds with every feature used to its limit.")
    print(f"{'':34}{'first day':>11}{'long life':>11}{'ratio':>7}  target")
    visits = list(zip(*starts, strict=True))
    row("repeat visit, median ms", (median(v.ready for v in side) for side in visits), "no slower")
    row("  reading the save and drawing", (median(map(time_to_read_save, s)) for s in visits))
    sides = list(zip(*moves, strict=True))
    row("saving a move, median ms", map(median, sides), "no slower")
    row("saving a move, 95th percentile", (quantiles(side, n=20)[-1] for side in sides))
    row("statistics first drawn, ms", statistics, "200 ms")
    sizes = (sum(len(key) + len(text) for key, text in save.items()) / 500 for save in saves)
    row("storage as UTF-16, KB", sizes, "under 1,000")
    stores = (Store(long_life.Memory(save)) for save in saves)  # type: ignore[arg-type]
    row("rounds in the history", (len(History(store).lines()) for store in stores))
