"""Scripted players for the tests of tournaments."""

from soft17.tournament.book import book_move
from soft17.tournament.game import Tournament, play_out


def flat(bet):
    """Return a player who follows the chart at this bet, or at the most that is left."""

    def choose(game):
        if not game.legal_moves:
            return min(bet, game.legal_bets[-1])
        position = game.round.position
        return book_move(position.hand.values, position.up.value, position.legal)

    return choose


def erratic(game):
    """Make bets and moves of every kind, and take some hints, by arithmetic that never changes."""
    number = (game.seed + 7) * (len(game.choices) + 3) ** 2 % 101
    if number % 5 == 0:
        game.note_hint()
    options = game.legal_moves or game.legal_bets[: 50 if game.seed % 3 == 0 else 15]
    return options[number % len(options)]


def finished(seed, league=0, player=erratic):
    return play_out(Tournament(seed, league), player)
