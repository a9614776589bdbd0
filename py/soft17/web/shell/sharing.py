"""Copies, shares, downloads and prints, with another way for browsers that refuse."""

import time
from functools import partial

from soft17.web.platform.dom import find, print_page
from soft17.web.platform.installing import installed_on_ios
from soft17.web.platform.sharing import File, can_share, share_text, write_clipboard
from soft17.web.platform.web_view import in_web_view
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.screen import Screen
from soft17.web.shell.sheet import Sheet
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.widgets import row, rows, text_box

BACKING_UP = "back-up"
"""The name of the job that gathers a backup."""
RESTORED = "restored"
"""The name of the notice that offers to undo a restore."""


class Sharing(Part):
    notices: Notices
    sheet: Sheet

    def copy(self, text: str) -> None:
        """Copy the text, or show it for the player to select. Browsers need a press for this."""
        copied = partial(self.notices.toast, self.t("menu.copy.done"))
        write_clipboard(text, copied, partial(self._show_to_select, text))

    def share(self, text: str) -> None:
        """Send the text to the share sheet, or copy it if the browser has none."""
        if can_share():
            share_text(text, partial(self.copy, text))
        else:
            self.copy(text)

    def offer_file(self, name: str, data: bytes, media_type: str, *, backup: bool = False) -> None:
        """Download a file, or offer other ways where that may fail. The date fills `name`'s {}."""
        file = File(name.format(time.strftime("%Y-%m-%d")), data, media_type)
        if in_web_view() or installed_on_ios():
            self.notices.toast("")
            self.sheet.show(FileScreen(file, None if backup else data.decode("utf-8-sig")))
        else:
            self.download(file)

    def share_picture(self, file: File) -> None:
        """Send a picture to the share sheet, or else download it."""
        if file.shareable:
            file.share(partial(self.download, file))
        else:
            self.download(file)

    def download(self, file: File) -> None:
        file.download()
        # No browser tells a page whether a download happened.
        self.notices.toast(self.t("saves.file.check", name=file.name))

    def print(self) -> None:
        """Print the page, or offer another way where the browser may ignore that."""
        if in_web_view():
            self.sheet.show(PrintScreen())
        else:
            print_page()

    def _show_to_select(self, text: str) -> None:
        self.sheet.show(CopyScreen(text))
        find("#to-copy").select()


class CopyScreen(Screen):
    name = "copy"
    modal = True
    heading = "menu.copy.title"

    def draw(self) -> Content:
        label = el("label", self.t("menu.copy.by_hand"), for_="to-copy")
        return label, text_box("to-copy", self.value, readonly=True)


class FileScreen(Screen):
    """Ways to keep a file. `text` is what to copy, or None for a backup, which has save codes."""

    name = "file"
    heading = "saves.file.title"
    sharing: Sharing
    notices: Notices

    def __init__(self, file: File, text: str | None) -> None:
        super().__init__()
        self._file, self._text = file, text

    def draw(self) -> Content:
        t, file, web_view = self.t, self._file, in_web_view()
        ways = rows(
            row(icon("share"), t("saves.file.share"), file.name, "share-file")
            if file.shareable
            else None,
            self._ways_to_copy(),
            _leave_row(t) if web_view else None,
            row(icon("download"), t("saves.file.anyway"), None, "download-file"),
        )
        return el("p", t("saves.file.why" if web_view else "saves.file.why_installed")), ways

    def actions(self) -> Actions:
        refused = partial(self.notices.toast, self.t("saves.file.not_shared"))
        return {
            "share-file": lambda _: self._file.share(refused),
            "copy-file": lambda _: self.sharing.copy(self._text or ""),
            "download-file": lambda _: self.sharing.download(self._file),
        }

    def _ways_to_copy(self) -> Content:
        t, picture = self.t, icon("copy")
        if self._text is not None:
            length = t("saves.file.length", n=len(self._text))
            return row(picture, t("saves.file.copy"), length, "copy-file")
        return (
            row(picture, t("saves.copy.name"), t("saves.copy.too_long"), "copy-save-code"),
            row(picture, t("saves.short.name"), t("saves.short.detail"), "copy-short-code"),
        )


class PrintScreen(Screen):
    name = "print-elsewhere"
    heading = "offline.print.title"

    def draw(self) -> Content:
        t = self.t
        anyway = row(icon("printer"), t("offline.print.anyway"), None, "print-anyway")
        return el("p", t("offline.print.why")), rows(_leave_row(t), anyway)

    def actions(self) -> Actions:
        return {"print-anyway": self._print}

    def _print(self, _value: str) -> None:
        self.sheet.back()  # The screen under this one is what is to be printed.
        print_page()


def _leave_row(t: Texts) -> Html:
    name, why = t("offline.leave.name"), t("offline.leave.why")
    return row(icon("external-link"), name, why, "leave-steps")
