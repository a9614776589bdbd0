"""Restores a save from a file or a code: checks it, previews it, and asks for confirmation."""

from soft17.backup.codes import read_code, save_code
from soft17.backup.file import LARGEST_FILE, Backup, read
from soft17.odds.search import Search
from soft17.profile.profile import Profile
from soft17.storage.fields import SaveError
from soft17.storage.keys import UNDO
from soft17.storage.text_store import StorageProblem
from soft17.web.features.saves import previews
from soft17.web.platform.dom import find, focus
from soft17.web.platform.sharing import read_start
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.seating import Seating
from soft17.web.shell.sharing import RESTORED
from soft17.web.ui import Content, el, plain_button

CONFIRM_DELAY = 500
"""Milliseconds before a confirm button is enabled, so that a double tap cannot press it."""


class PasteScreen(Screen):
    name = "paste-save-code"
    heading = "saves.paste.name"

    def open(self) -> None:
        self._code = ""

    def draw(self) -> Content:
        return previews.code_form(self.t, self._code)

    def actions(self) -> Actions:
        return {"read-save-code": self._read}

    def _read(self, _value: str) -> None:
        self._code = find("#save-code").value
        self.sheet.show(screen := RestoreScreen())
        screen.check(read_code(self._code))


class RestoreScreen(Screen):
    name = "restore"
    modal = True
    heading = "saves.restore.title"
    profile: Profile
    seating: Seating
    notices: Notices

    def open(self) -> None:
        self._found: Backup | str | None = None
        """The backup, or why it is refused."""

    def draw(self) -> Content:
        if isinstance(self._found, Backup):
            return previews.preview(self.t, self._found, self.profile.save)
        if self._found:
            return previews.refusal(self.t, self._found)
        return el("p", self.t("saves.restore.checking"), cls="empty", role="status")

    def actions(self) -> Actions:
        return {"confirm-restore": self._confirm}

    async def read_file(self, file: object) -> None:
        try:
            data = await read_start(file, LARGEST_FILE + 1)
        except OSError:
            self._show(self.t("saves.refused.unopened"))
        else:
            self.check(read(data))

    def check(self, reading: Search[Backup]) -> None:
        def search() -> Search[Backup | str]:
            try:
                return (yield from reading)
            except SaveError as error:
                return previews.cause(self.t, error)

        self.work(search(), self._show)

    def _show(self, found: Backup | str) -> None:
        if not self.closed:
            self._found = found
            self.sheet.hold_answers(CONFIRM_DELAY)
            self.redraw()
            focus(find("#sheet-body [data-focus]"))

    def _confirm(self, _value: str) -> None:
        store, backup = self.profile.store, self._found
        if store.problem is StorageProblem.NEWER:
            self._show(self.t("table.storage.newer"))
        elif isinstance(backup, Backup):
            if store.replace(backup.texts(), undo=save_code(store, self.profile.clock())):
                self.seating.reload()
                self._offer_undo()
            else:
                self._show(self.t("saves.refused.no_room"))

    def _offer_undo(self) -> None:
        t, notices = self.t, self.notices
        lasts = self.profile.store.is_stored(UNDO)
        undo = plain_button(t("saves.undo.short"), UndoScreen.name)
        notices.show(RESTORED, t("saves.restore.done" if lasts else "saves.undo.briefly"), undo)


class UndoScreen(RestoreScreen):
    """Restores the save that the last restore replaced, so an undo can be undone in turn."""

    name = "undo-restore"
    heading = "saves.undo.name"

    def open(self) -> None:
        super().open()
        if code := self.profile.store.get(UNDO):
            self.check(read_code(code))
        else:  # Forward can bring this screen back after everything was erased.
            self._found = self.t("saves.undo.nothing")
