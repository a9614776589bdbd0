"""Plugging the three screens into the game, over one set of books."""

from soft17.web.app import App
from soft17.web.review.books import Books
from soft17.web.review.history import HistoryScreen
from soft17.web.review.round import ReviewScreen
from soft17.web.review.statistics import StatisticsScreen


def install(app: App) -> None:
    books = Books(app)
    app.actions |= ReviewScreen(app).actions
    app.actions |= HistoryScreen(app, books).actions
    app.actions |= StatisticsScreen(app, books).actions
