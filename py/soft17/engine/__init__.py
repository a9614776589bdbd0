"""The game and nothing else: cards, rules, the shoe and the round. Its main types are here."""

from soft17.engine.bets import Bet
from soft17.engine.cards import ACE, DECK, NO_CARDS, TEN, VALUES, Card, Counts, value_name
from soft17.engine.game import Game
from soft17.engine.hands import Hand, Total, total_of
from soft17.engine.moves import Move, allowed_moves
from soft17.engine.payoff import Outcome
from soft17.engine.position import Position
from soft17.engine.result import Result
from soft17.engine.round import Round
from soft17.engine.round_log import RoundLog
from soft17.engine.round_setup import RoundSetup
from soft17.engine.rules import MOST_BOXES, PAYOUTS, Room, Rules
from soft17.engine.seen import NONE_SEEN, Seen
from soft17.engine.shoe import Shoe
from soft17.engine.tables import CASINO, TABLES
from soft17.engine.visible import VisibleRound
from soft17.engine.wagers.wager import POOL_START
