"""The screens that show what to practise: due hands, the mastery map and leaks."""

from soft17.web.features.drills import view
from soft17.web.shell.trainer import StudyScreen
from soft17.web.ui import Content, icon


class _Overview(StudyScreen):
    def open(self) -> None:
        self.follow(self.grading.caught_up)
        super().open()


class DrillsScreen(_Overview):
    name = "drills"
    place = "learn"
    picture = icon("target")

    def show(self) -> Content:
        return view.drills(self.t, self.syllabus, self.mastery)


class MasteryScreen(_Overview):
    name = "mastery"
    place = "progress"
    picture = icon("map")

    def show(self) -> Content:
        return view.mastery_map(self.t, self.syllabus, self.mastery, self.trainer.training)


class LeaksScreen(_Overview):
    name = "leaks"
    place = "table"
    heading = "drills.leaks.name"
    weighted = False

    def show(self) -> Content:
        return view.leaks(self.t, self.syllabus.rules, self.mastery.leaks())
