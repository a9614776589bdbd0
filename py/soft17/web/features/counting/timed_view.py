"""The timed drills' cards, speeds and times."""

from soft17.counting.drills import SPEEDS, Flash
from soft17.counting.records import Records, record_key
from soft17.counting.systems import System
from soft17.web.ui import Html, Texts, el
from soft17.web.ui.hands import card_markup
from soft17.web.ui.widgets import drop_down


def record_text(t: Texts, records: Records, drill: str, system: System) -> str:
    """Give this system's record at the chosen speed, or else at the player's own pace."""
    keys = (record_key(drill, system.id, speed, sum(system.deck)) for speed in (records.speed, 0))
    if not (key := next((key for key in keys if key in records.fastest), None)):
        return t(f"casino.{drill}.detail")
    fastest = t("casino.deck.record", seconds=t.points(records.fastest[key] / 10, 1))
    return " · ".join(filter(None, (fastest, _trend_text(t, records.trend(key)))))


def speeds(t: Texts, chosen: int) -> Html:
    labels = {
        str(n): t("counting.timed.speed_of", seconds=n) if n else t("counting.timed.own_pace")
        for n in SPEEDS
    }
    return drop_down(t("counting.timed.speed"), "countdown-speed", labels, str(chosen))


def flash(t: Texts, hands: Flash) -> Html:
    laid = (
        el("div", (card_markup(t, card) for card in hand), style=f"--cards:{len(hand)}")
        for hand in hands
    )
    return el("div", laid, cls="flash", data_table=len(hands) > 1)


def trend(t: Texts, records: Records, key: str) -> Html | None:
    times = records.times.get(key, [])
    if len(times) < 2:
        return None
    bars = (el("i", style=f"height:{100 * tenths // max(times)}%") for tenths in times)
    description = t("counting.timed.times", times=t.listed(seconds(t, tenths) for tenths in times))
    picture = el("div", bars, role="img", aria_label=description)
    return el("div", picture, el("p", _trend_text(t, records.trend(key))), cls="trend")


def _trend_text(t: Texts, tenths: int | None) -> str | None:
    if tenths is None:
        return None
    way = "slower" if tenths > 0 else "faster" if tenths else "steady"
    return t(f"counting.timed.{way}", time=seconds(t, abs(tenths)))


def seconds(t: Texts, tenths: int) -> str:
    return t("casino.deck.seconds", seconds=t.points(tenths / 10, 1))
