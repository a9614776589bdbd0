"""Changing to a newer release on a press of Deal, when the player is done with the last round."""

from pyscript import window

from soft17.web.app import App
from soft17.web.offline.worker import Worker
from soft17.web.words import t


def apply_between_rounds(app: App, worker: Worker) -> None:
    deal = app.actions["deal"]

    def deal_or_update(value: str) -> None:
        # A practice seat, and play that could not be saved, would not survive the reload.
        if not worker.update_ready or app.practising or app.store.trouble:
            deal(value)
            return
        # The history entry carries the press across the reload.
        window.history.replaceState(_next_round(app), "")
        window.location.reload()

    app.actions["deal"] = deal_or_update
    pressed_for = window.history.state
    if isinstance(pressed_for, str):
        window.history.replaceState(None, "")
        app.notices.toast(t("offline.updated"))
        undisturbed = app.table.betting and not app.sheet.showing and not app.store.parked
        if undisturbed and pressed_for == _next_round(app) and not app.seat.refusal(app.seat.bet):
            deal("")


def _next_round(app: App) -> str:
    seat = app.seat
    return f"{app.career.save.rounds} {seat.rules.table} {seat.bet} {seat.jackpot}"
