"""The stored test shoes: the one under way, and the last one finished.

A test is read by playing its rounds again, so whatever loads can really have been played.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

from soft17.engine import CASINO, Game, Round, Shoe
from soft17.engine.cards import pack_cards, unpack_cards
from soft17.engine.tables import options_of
from soft17.profile.save import read_seat, replay_round, write_round, write_seat
from soft17.profile.settings import SETTINGS
from soft17.storage.documents import Document, Json
from soft17.storage.fields import Fields
from soft17.training.test_shoe.trial import CountAnswer, Trial

_MARKED_BY = ("count_system", "own_tags", "own_start", "index_plays", "own_indexes", "ramp")
"""The settings that a test is graded by. A test keeps the values that it began with."""


@dataclass
class StoredTrial:
    trial: Trial | None = None


def _write(stored: StoredTrial) -> Json:
    if not (trial := stored.trial):
        return {}
    earlier = trial.rounds[:-1]  # The seat holds the latest round.
    # A test uses one system. The indexes of all the others could fill a quarter of the storage.
    own = [one for one in trial.settings.own_indexes if one[0] == trial.settings.count_system]
    settings = SETTINGS.write(trial.settings._replace(own_indexes=tuple(own)))
    return {
        "seat": write_seat(trial.seat),
        "settings": {name: value for name, value in settings.items() if name in _MARKED_BY},
        "cards": pack_cards([card for played in earlier for card in played.cards]),
        "rounds": [write_round(played) for played in earlier],
        "answers": [answer._asdict() for answer in trial.answers],
        "next_check": trial.next_check,
    }


def _read(fields: Fields) -> StoredTrial:
    if not fields.data:
        return StoredTrial()
    fields.only(("seat", "settings", "cards", "rounds", "answers", "next_check"))
    seat = read_seat(CASINO.table, fields.section("seat"))
    if not seat.rules.penetration:
        raise fields.impossible("seat", "has a shoe that is shuffled for every round")
    trial = Trial(seat, SETTINGS.read(fields.section("settings")), Random())
    trial.rounds = _read_rounds(fields, seat.game)
    trial.answers = _read_answers(fields, len(trial.rounds))
    trial.next_check = fields.whole("next_check")
    return StoredTrial(trial)


def _read_rounds(fields: Fields, present: Game) -> list[Round]:
    """Replay the earlier rounds, and check that they lead to the seat's own round."""
    rules, latest, text = present.rules, present.round, fields.text("cards")
    discards = present.shoe.cards[: len(latest.setup.seen)] if latest else []
    if Counter(text) != Counter(pack_cards(discards)):
        raise fields.impossible("cards", "are not the shoe's discards")
    game = Game(rules.table, rules=options_of(rules))
    shoe = Shoe(rules, unpack_cards(text) + present.shoe.cards[len(discards) :])
    rounds = []
    for one in fields.sections("rounds"):
        if shoe.dealt >= len(discards):
            raise fields.impossible("rounds", "outnumber their cards")
        rounds.append(replay_round(game, shoe, one))
    balance = latest.setup.balance if latest else present.balance
    if game.legal_moves or (shoe.dealt, game.balance) != (len(discards), balance):
        raise fields.impossible("rounds", "do not lead to the round on the table")
    return [*rounds, latest] if latest else []


def _read_answers(fields: Fields, rounds: int) -> list[CountAnswer]:
    answers: list[CountAnswer] = []
    for one in fields.sections("answers"):
        after = one.whole("after", answers[-1].after + 1 if answers else 1, rounds)
        answers.append(CountAnswer(after, one.number("given"), one.number("running")))
    return answers


TEST_SHOE = Document("test_shoe", _read, _write, StoredTrial)
LAST_TEST_SHOE = Document("last_test_shoe", _read, _write, StoredTrial)
"""It is stored separately, so that it is neither read at start-up nor written at each move."""
