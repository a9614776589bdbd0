"""The course: its list of lessons, a lesson, and the exam."""

from soft17.web.features.course.built_ladders import BuiltLadders
from soft17.web.features.course.counting_screen import CountingCourseScreen
from soft17.web.features.course.exam_screen import ExamScreen
from soft17.web.features.course.lesson_screen import LessonScreen
from soft17.web.features.course.screen import CourseScreen

ON_DEMAND_PARTS = (BuiltLadders,)
SCREENS = (CourseScreen, LessonScreen, ExamScreen, CountingCourseScreen)
