"""The tournament on the page: its start, its felt, its podium and its coach."""

from soft17.web.features.tournament.lesson_screens import WinningLessonScreen, WinningLessonsScreen
from soft17.web.features.tournament.review_screen import TournamentReviewScreen
from soft17.web.features.tournament.start_screen import TournamentScreen
from soft17.web.features.tournament.table_screen import TournamentTableScreen

SCREENS = (
    TournamentScreen,
    TournamentTableScreen,
    TournamentReviewScreen,
    WinningLessonsScreen,
    WinningLessonScreen,
)
