"""Rows on the start screen and the podium that lead to other features."""

from soft17.tournament.career import Career, Occasion
from soft17.web.ui import Content, Texts


def start_rows(t: Texts, career: Career) -> list[Content]:
    return []


def podium_rows(t: Texts, career: Career, occasion: Occasion) -> list[Content]:
    return []
