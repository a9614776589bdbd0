"""The screen that lists the counting lessons."""

from soft17.counting.player_plan import system_of
from soft17.course.counting import stages
from soft17.profile.profile import Profile
from soft17.web.features.course import view
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.trainer import Trainer
from soft17.web.ui import Content


class CountingCourseScreen(Screen):
    name = "counting-course"
    heading = "course.counting.name"
    place = "table"
    only_at = "casino"
    profile: Profile
    trainer: Trainer

    def open(self) -> None:
        self._chosen = ""

    def draw(self) -> Content:
        settings = self.profile.settings
        path = stages(self.trainer.training, settings)
        return view.counting(self.t, path, self._chosen, system_of(settings))

    def actions(self) -> Actions:
        return {"stage": lambda name: setattr(self, "_chosen", name)}
