"""The screen where the player chooses a table."""

from soft17.profile.profile import Profile
from soft17.web.features.lobby import view
from soft17.web.shell.modes import Modes
from soft17.web.shell.places import Place
from soft17.web.table.state import TableState
from soft17.web.ui import Content
from soft17.web.ui.widgets import rows


class PlayPlace(Place):
    name = "play"
    profile: Profile
    table: TableState
    modes: Modes

    def draw(self) -> Content:
        save, modes = self.profile.save, self.modes.names
        tables = view.lobby(self.t, save, modes, self.table.seat, self.table.betting)
        entries = self.entries()
        return tables, rows(entries) if entries else None, self.tabs()
