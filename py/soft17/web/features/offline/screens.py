"""The screens that explain how to install the game, and how to leave a web view."""

from soft17.web.features.offline import view
from soft17.web.platform.web_view import external_browser_link
from soft17.web.shell.screen import Screen
from soft17.web.ui import Content


class InstallScreen(Screen):
    name = "install-steps"
    heading = "offline.install.name"

    def draw(self) -> Content:
        return view.install_steps(self.t)


class LeaveScreen(Screen):
    name = "leave-steps"
    heading = "offline.leave.name"

    def draw(self) -> Content:
        return view.leave_steps(self.t, external_browser_link())
