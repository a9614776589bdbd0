"""A game installed from another commit updates to this one, and loses nothing that it saved."""

import csv
import json
import sys

from playwright.sync_api import Page, sync_playwright

from tools.bench.startup import new_profile, put_oldest_save
from tools.player import Player
from tools.serve import Server
from tools.versions import Version

TABLES = ("classic", "hall", "casino")
SETTINGS = ("coach", "muted", "show_count")
COLUMNS = ("Round", "Your cards", "Dealer’s cards", "Net result", "Score after")
CARDS = "cards => cards.map(card => card.dataset.card)"
# The page looks for a new release when it comes online. A look that is already under way may have
# seen the old one, so the event is repeated until one is found. A later event would restart the old
# worker, and Chromium never stops an idle one while it is debugged.
UPDATE = """() => new Promise((updated, failed) => {
  navigator.serviceWorker.oncontrollerchange = () => updated();
  const looking = setInterval(() => dispatchEvent(new Event("online")), 1000);
  navigator.serviceWorker.ready.then((registration) => {
    registration.onupdatefound = () => clearInterval(looking);
  });
  setTimeout(async () => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    failed(new Error(`No update in 60 s. Its worker is ${(installing ?? waiting)?.state}.`));
  }, 60_000);
})"""


def cached_release(page: Page) -> str | None:
    """Wait until the page is stored for offline use, and return its release's name."""
    page.wait_for_selector("[data-offline]", state="attached")
    return page.get_attribute("html", "data-release")


def saved_state(player: Player, url: str) -> dict[str, object]:
    """What each table shows, the settings, and every round in the history."""
    found: dict[str, object] = {}
    for table in TABLES:
        cards = player.open(f"{url}?table={table}").page.locator("#felt [data-card]")
        figures = player.figure("balance"), player.figure("best"), player.record
        found[table] = figures, player.legal_moves, cards.evaluate_all(CARDS)
    settings = json.loads(player.page.evaluate("localStorage['soft17:settings']"))
    found["settings"] = {name: settings[name] for name in SETTINGS}
    player.screen("history")
    with player.page.expect_download() as download:
        player.press("history-export")
    rounds = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    found["history"] = [[each[column] for column in COLUMNS] for each in rounds]
    player.press("close-sheet")
    return found


def run(versions: list[Version]) -> None:
    current, earlier = versions
    site = current.site
    with (
        Server(earlier.site) as server,
        sync_playwright() as playwright,
        new_profile(playwright) as profile,
    ):
        put_oldest_save(profile, server.url)
        player = Player(page := profile.new_page())
        for table in ("hall", "casino"):
            player.open(f"{server.url}?table={table}").finish().deal().finish()
            while not player.deal().legal_moves:
                pass
        before, old = saved_state(player, server.url), cached_release(page)

        server.folder, server.sent = site, []
        page.evaluate(UPDATE)
        fetched = sum(file.size for file in server.sent)
        server.stop()
        profile.new_cdp_session(page).send("Network.clearBrowserCache")
        after, new = saved_state(player, server.url), cached_release(page)
        player.finish()
        version, caches = player.stored("save")["version"], page.evaluate("caches.keys()")

    if new == old or [name.split()[-1] for name in caches] != [new]:
        sys.exit(f"The page went from {old} to {new}, and the browser keeps {caches}.")
    if changed := [name for name in before if before[name] != after[name]]:
        sys.exit("\n".join(f"{name} was {before[name]}, and is {after[name]}" for name in changed))
    print(f"From {earlier.name} in {fetched / 1e6:.2f} MB, then offline. Unchanged: ", end="")
    print(f"{', '.join(before)}. The next move was saved in format {version}.")
