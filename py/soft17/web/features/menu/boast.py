"""Shares the player's record as one line of text."""

from soft17.web.features.menu import view
from soft17.web.platform import boot
from soft17.web.platform.address import Address, query_text
from soft17.web.platform.dom import find
from soft17.web.platform.sharing import can_share
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.sharing import Sharing
from soft17.web.table.state import TableState
from soft17.web.ui import icon


class Boast(Part):
    table: TableState
    address: Address
    sharing: Sharing

    def start(self) -> None:
        if can_share():
            find("#boast").innerHTML = icon("share")
            for name in ("aria-label", "title"):
                find("#boast").setAttribute(name, self.t("menu.copy.share_boast"))

    def actions(self) -> Actions:
        return {"boast": self._share}

    def _share(self, _value: str) -> None:
        """Share the record that is shown. In a practice round, the link includes its cards."""
        seat = self.table.seat
        link = {"table": seat.rules.table} if self.table.mode.scored else dict(self.address.query)
        link.pop("lang", None)
        self.sharing.share(view.boast(self.t, seat, boot.site() + query_text(link)))
