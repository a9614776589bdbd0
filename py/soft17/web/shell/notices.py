"""Messages to the player: bars that stay above the felt, and toasts that fade."""

from soft17.profile.profile import Profile
from soft17.storage.keys import DAMAGED
from soft17.storage.text_store import StorageProblem
from soft17.web.platform.dom import find, first, focus, focused, set_text
from soft17.web.platform.timers import Timer
from soft17.web.shell.parts import Part
from soft17.web.ui import Html, el, icon, plain_button

TOAST_MILLISECONDS = 3_500


class Notices(Part):
    def start(self) -> None:
        self._bars = find("#notices")
        self._toast = find("#toast")
        self._toast_timer = Timer(lambda: set_text(self._toast, ""))

    def show(self, name: str, text: str, *buttons: Html, closable: bool = True) -> None:
        """Show a bar above the felt. It replaces any bar of the same name."""
        self.hide(name)
        close = plain_button(icon("x"), "dismiss", name, aria_label=self.t("table.close"))
        content = (el("p", text), buttons, close if closable else None)
        self._bars.insertAdjacentHTML("beforeend", el("div", content, data_notice=name))

    def hide(self, name: str) -> None:
        if bar := first(f'[data-notice="{name}"]', self._bars):
            if bar.contains(focused()):
                focus(find("#table-switch"))
            bar.remove()

    def toast(self, text: str) -> None:
        set_text(self._toast, "")
        # An open dialog hides the rest of the page from screen readers, so it has its own toast.
        self._toast = first("dialog[open] .toast") or find("#toast")
        self._toast.textContent = text
        self._toast_timer.start(TOAST_MILLISECONDS)


class StorageNotices(Part):
    """Tells the player when play is not being saved, or something was lost."""

    profile: Profile
    notices: Notices

    def start(self) -> None:
        self.profile.store.changed.connect(self._report)
        self._report()

    def _report(self) -> None:
        t, store = self.t, self.profile.store
        back_up = plain_button(t("table.storage.back_up"), "saves")
        if store.problem:
            reload = plain_button(t("table.storage.reload"), "reload")
            offer = reload if store.problem is StorageProblem.NEWER else back_up
            self.notices.show("storage", t(f"table.storage.{store.problem}"), offer, closable=False)
        else:
            self.notices.hide("storage")
        if store.dropped_history:
            store.dropped_history = False
            self.notices.show("history-dropped", t("table.storage.dropped"), back_up)
        if store.recovered is not None and store.names(DAMAGED):
            text = t("table.storage.recovered" if store.recovered else "table.storage.lost")
            download = plain_button(t("table.storage.download"), "download-damaged")
            self.notices.show("damaged", text, download)
            store.recovered = None
