"""What the lessons and the help say about the rules, each with the proof that it is so.

A pattern's check must hold at every table that shows a sentence with that pattern. It is given the
table, then the pattern's groups.
"""

from dataclasses import replace

from shared_cache import CACHE

from soft17 import Game, house_edge, side_bet_edge
from soft17.counting.systems import HI_LO
from soft17.engine import CASINO, Move
from soft17.engine.options import RULE_OPTIONS
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.odds.charts import UP_CARDS, Kind, cell_hands
from soft17.odds.fresh import edge
from soft17.odds.search import finish
from tests.claims.table import EVERY_TABLE, Table

WEAK, STRONG = UP_CARDS[:5], UP_CARDS[5:]
HALL, MACAU, STANDARD = (Table(EVERY_TABLE[name]) for name in ("hall", "macau", "standard"))

VARYING = (
    r"(?i)peek|hole card|hidden card|face.down|second card|\b17\b|surrender|give up|split|doubl"
    r"|insur|even money|blackjack|\d to \d|cut card|shuffl|\bdecks?\b|real table|always|never"
    r"|whenever"
)
"""A sentence with any of these words needs a line below."""


def pays(table, win, stake):
    return table.net("A K", "9 8") == int(win) / int(stake)


def either_order(table):
    return table.net("K A", "9 8") == table.net("A K", "9 8") > 0 and table.net("K A", "K 5 6") > 0


def ace_first(table):
    return table.net("A K", "K 5 6") > 0 == table.net("K A", "K 5 6")


def stands_on_17(table):
    return not table.hits_soft_17 and table.net("10 8", "10 6 5", "stand") < 0


def may_split(table):
    return table.may("split", "8 8")


def split_21_is_plain(table):
    return table.net("K K A A", "9 8", "split") == 2


def takes_doubles(table):
    paid = 1 if table.rules.free_bets else 2
    return table.net("6 5 9", "K A", "double stand") == -paid


def keeps_half(table):
    return table.net("10 6", "9 8", "surrender") == -0.5


def keeps_half_against_blackjack(table):
    return table.net("10 6", "K A", "surrender") == -0.5


def any_pair_pays():
    game = Game("casino", cards="8S 9H 8D 9C")
    game.deal(10, side_bets={"any-pair": 10})
    game.play("stand")
    return game.round.result.net_of("any-pair") / 10


def side_bets_keep(_table, least, most):
    edges = [round(100 * side_bet_edge(name)) for name in PAYTABLE_BETS]
    return (min(edges), max(edges)) == (int(least), int(most))


def even_money(table):
    """A table with no insurance teaches it with the standard rules."""
    table = table if table.offers_insurance else STANDARD
    return table.net("A K", "A K", "insure") == table.net("A K", "A 8", "insure") == 1


def surrenders_only_poor_hands(table):
    cells = [cell for cell, moves in table.syllabus.chart.items() if moves[0] is Move.SURRENDER]
    # To lose over half a bet on average, a hand must win less than one time in four.
    hands = ((" ".join(map(name, cell_hands(cell)[0])), name(cell.up)) for cell in cells)
    return all(max(table.values(*hand).values()) < -0.45 for hand in hands)


def name(value):
    return "A" if value == 1 else str(value)


def doubles_as_said(table):
    said = {11: UP_CARDS, 10: UP_CARDS[:8], 9: WEAK}
    return all(
        (moves[0] is Move.DOUBLE) == (up in ups)
        for total, ups in said.items()
        for up, moves in zip(UP_CARDS, table.moves("hard", total), strict=True)
    )


def six_to_five_adds(_table, share):
    added = house_edge("casino", {"blackjack_pays": "6:5"}) - house_edge("casino")
    return share == f"{added:.1%}"


def hitting_soft_17_helps_the_dealer(_table):
    return finish(edge(CACHE, replace(CASINO, hits_soft_17=True))) > finish(edge(CACHE, CASINO))


def wins_as_charlie(table, cards, dealer="J Q"):
    hand = " ".join(["2", "3", "2", "3", "2", "3", "4"][:cards])
    return table.net(hand, dealer, "hit " * (cards - 2) + "stand") > 0


def charlie_21_beats_blackjack(table):
    cards = table.rules.charlie
    hand = {5: "2 3 4 5 7", 6: "2 3 2 3 4 7", 7: "2 3 2 3 2 4 5"}[cards]
    return table.net(hand, "K A", "hit " * (cards - 2)) > 0


def tens_behind_an_ace(table):
    cards = table.play("2 3", "9 8").shoe.cards
    return sum(card.value == 10 for card in cards) / (len(cards) - 1)


def offered(option, *values):
    return set(values) <= set(RULE_OPTIONS[option].values)


CLAIMS = {
    # The dealer.
    "stops at 17 or more|stands? on (?:any|soft) 17|a soft 17 included": stands_on_17,
    "draws to reach at least 17": stands_on_17,
    "also a 17 with an ace as 11|on a soft 17 too": lambda t: t.hits_soft_17,
    "Hitting soft 17 gives|who hits it does better": hitting_soft_17_helps_the_dealer,
    "hidden card|stays face down|face-down card turns|hole card (?:turns|yet)|^Hole card": (
        lambda t: t.hides_a_card
    ),
    "^The dealer(?: takes a|’s) second card (?:only after|makes)": lambda t: not t.hides_a_card,
    "the dealer peeks|checks for blackjack|^The dealer checks|the round ends there": (
        lambda t: t.peeks
    ),
    "does not peek|Nobody looks": lambda t: t.hides_a_card and not t.peeks,
    "^The dealer waits": lambda t: not t.peeks,
    "takes every stake on|also takes what you have added": takes_doubles,
    "^A dealer’s blackjack takes your original bet only": (
        lambda t: not t.peeks and t.net("6 5 9", "K A", "double") == -1
    ),
    "needs an ace in the hole": lambda t: takes_doubles(t) and t.net("6 5 K", "A K", "hit") == 0,
    "2 to 6 are the dealer’s weak cards": lambda t: (
        min(t.dealer(up).bust for up in WEAK) > max(t.dealer(up).bust for up in STRONG)
    ),
    "usually makes 17 or more, so you must draw": lambda t: all(
        t.dealer(up).bust < 0.5 and t.moves("hard", total, [up])[0][-1] is Move.HIT
        for up in STRONG
        for total in range(12, 17)
    ),
    r"only (\d+)% with an ace that has no blackjack": (
        lambda t, share: f"{t.dealer(1).bust:.0%}" == f"{share}%"
    ),
    # Blackjack.
    r"(?:Here it|blackjack, and|21 and|blackjack here) pays (\d) to (\d)": pays,
    "in either order|^An ace with a 10|An ace and a ten-valued card on the deal": either_order,
    "ace and then a ten|an ace first, then|reverse is a plain 21|other way round": ace_first,
    r"^It adds (\S+) to the house edge": six_to_five_adds,
    "^From 2 to 1 down to 1 to 1": lambda _: offered("blackjack_pays", "2:1", "3:2", "1:1"),
    "^It beats any other 21\\.": lambda t: t.peeks or t.net("9 5 7", "K A", "hit") < 0,
    # Hitting, standing and doubling.
    "so never stand": lambda t: all(
        Move.STAND not in moves for total in range(4, 12) for moves in t.moves("hard", total)
    ),
    "From 17 up": lambda t: all(
        moves[-1] is Move.STAND
        # Against an ace, some other games hit a 17. Their next lesson says so.
        for moves in t.moves("hard", 17, UP_CARDS[:-1] if t.rules.other_game else UP_CARDS)
    ),
    "^The tricky totals|^If the dealer shows 2 to 6, stand": lambda t: all(
        (moves[0] is Move.STAND) == (up in WEAK)
        for total in range(13, 17)
        for up, moves in zip(UP_CARDS, t.moves("hard", total), strict=True)
    ),
    "against the strongest cards you try for better": (
        lambda t: all(moves[-1] is Move.HIT for moves in t.moves("soft", 18, (9, 10)))
    ),
    "[Dd]ouble your bet|^Hit, stand(?:,| or) double": lambda t: (
        t.net("6 5 9", "9 8", "double stand") == 2
    ),
    "double on any first two cards": lambda t: t.may("double", "A 7") and t.may("double", "10 9"),
    r"Where you don’t double, hit\.": lambda t: all(
        moves[-1] is Move.HIT
        for cell, moves in t.syllabus.chart.items()
        if cell.kind is Kind.HARD and Move.DOUBLE in moves
    ),
    "on 11, on 10 unless": doubles_as_said,
    # Splitting.
    "A split makes two hands|may split|double or split\\.|, splits and": may_split,
    "a ten (?:there|on a split hand) are a plain 21": split_21_is_plain,
    "split once a round, with no double afterwards": lambda t: (
        not t.may("split", "8 8 8", moves="split") and not t.may("double", "8 8 3", moves="split")
    ),
    "Split aces play like any other hand": lambda t: t.may("hit", "A A 5", moves="split"),
    "Double them only where you cannot split": lambda t: all(
        pair[0] is Move.SPLIT
        for pair, soft in zip(t.moves("pair", 1), t.moves("soft", 12), strict=True)
        if Move.DOUBLE in soft
    ),
    "Two 5s or two 10s are already better": lambda t: all(
        Move.SPLIT not in moves for pair in (5, 10) for moves in t.moves("pair", pair)
    ),
    "Against a 7 keep your 18": lambda t: t.moves("pair", 9, [7]) == [(Move.STAND,)],
    "Hall has splits, and Casino adds": lambda _: (
        may_split(HALL) and STANDARD.offers_insurance and keeps_half(STANDARD)
    ),
    # Surrender.
    r"get half your bet back\.": lambda t: (
        keeps_half(t) and (t.peeks or keeps_half_against_blackjack(t))
    ),
    "unless the dealer then has blackjack": lambda t: (
        keeps_half(t) and not t.peeks and not keeps_half_against_blackjack(t)
    ),
    "you may give up the hand and keep half": keeps_half,
    r"You may surrender against any card\.": lambda t: t.may("surrender", "10 6", "A 8"),
    "You may surrender against any card but an ace": (
        lambda t: keeps_half(t) and not t.may("surrender", "10 6", "A 8")
    ),
    "such as 10 and 6 against a ten": lambda t: t.moves("hard", 16, [10])[0][0] is Move.SURRENDER,
    "Give up only those": surrenders_only_poor_hands,
    "In Macau it mostly": lambda _: (
        MACAU.net("6 5 9", "K A", "double") == -1
        and keeps_half_against_blackjack(MACAU)
        and not MACAU.may("surrender", "10 6", "A 8")
    ),
    # Insurance.
    "offered insurance|Offered against an ace|A side bet of half": lambda t: t.offers_insurance,
    "Not here, but at most real tables": lambda t: not t.offers_insurance,
    "(?:At|It pays) 2 to 1(?: it must|, so it is worth)": (
        lambda t: (t if t.offers_insurance else STANDARD).net("10 9", "A K", "insure stand") == 0
    ),
    "“[Ee]ven money”": lambda t: pays(t, 3, 2) and even_money(t),
    "Holding a blackjack yourself": lambda t: not pays(t, 3, 2) or t.net("A K", "K A") > 0,
    # The lessons at the other games.
    "as often as you like": lambda t: t.may("hit", "2 3 2 3 2 3 2", moves="hit " * 5),
    "bust. Then|every hand still standing wins": lambda t: t.net("10 7", "6 10 6", "stand") == 1,
    "22 would only push": lambda t: t.net("10 7", "6 10 6", "stand") == 0,
    "But here your 21 always wins": lambda t: t.net("9 5 7", "9 5 7", "hit") == 1,
    "Standing does best against them": lambda t: (
        min(t.values("J 6", name(up))["stand"] for up in WEAK)
        > max(t.values("J 6", name(up))["stand"] for up in STRONG)
    ),
    "^Against them, let the dealer take the risk": lambda t: all(
        moves[-1] is Move.STAND for total in range(14, 17) for moves in t.moves("hard", total, WEAK)
    ),
    "only on your first two cards": lambda t: not t.may("double", "2 3 6", moves="hit"),
    "you may double after a hit too": lambda t: t.may("double", "2 3 6", moves="hit"),
    "^A double takes exactly one card": lambda t: (
        len(t.play("6 5 2", "9 8", "double").round.visible.hands[0].cards) == 3
        and not t.may("hit", "6 5 2", moves="double")
    ),
    "the house pays for it|free double risks no more|a loss costs only your first bet": lambda t: (
        t.net("6 5 2", "9 8", "double stand") == -1 and t.net("6 5 9", "9 8", "double stand") == 2
    ),
    "Four ranks in thirteen|only four ranks": lambda t: (
        not t.rules.spanish_decks or not t.offers_insurance
    ),
    "three ranks in twelve|only three ranks": lambda t: (
        4 * t.rules.full_shoe[-1] == sum(t.rules.full_shoe)
    ),
    "for a second bet": lambda t: t.net("8 8 K K", "J 9", "split stand stand") == -2,
    "house pays for the second|costs nothing if it loses|adds a hand that the house has staked": (
        lambda t: t.net("8 8 K K", "J 9", "split stand stand") == -1
    ),
    "A push pays nothing and a loss costs nothing": lambda t: (
        t.net("8 8 K K", "J 8", "split stand stand")
        == 0
        == t.net("8 8 K 9", "J 8", "split stand stand")
    ),
    "Two 10s are already better": lambda t: all(Move.SPLIT not in m for m in t.moves("pair", 10)),
    "Mostly that is against a weak card": lambda t: (
        sum(t.moves("pair", pair, [up])[0][0] is Move.SPLIT for pair in range(2, 11) for up in WEAK)
        > sum(
            t.moves("pair", pair, [up])[0][0] is Move.SPLIT
            for pair in range(2, 11)
            for up in STRONG
        )
    ),
    "A 21 of five or more cards pays a bonus": lambda t: (
        t.net("2 3 4 5 7", "9 8", "hit hit hit") > 1
    ),
    "enough cards is a Charlie": lambda t: (
        t.net(" ".join(["2", "3", "2", "3", "2", "3", "4"][: t.rules.charlie]), "J Q", "hit " * 5)
        == 1
    ),
    "These 21s pay 3 to 2, in one suit 2 to 1, and in spades 3 to 1": lambda t: (
        [t.net(cards, "9 9", "hit") for cards in ("6H 7D 8H", "6H 7H 8H", "6S 7S 8S")]
        == [1.5, 2, 3]
    ),
    "also rescue a doubled hand|Some doubles lose more than one bet": lambda t: (
        t.net("6 5 2", "9 8", "double surrender") == -1
    ),
    # The help at the other games.
    r"so do you if the dealer busts\.": lambda t: (
        t.net("10 7", "6 10 6", "stand") == 1 and not wins_as_charlie(t, t.rules.charlie or 5)
    ),
    "^A tie\\.": lambda t: t.net("10 7", "6 10 6", "stand") != 0,
    "^On your first two cards, bet": lambda t: not t.may("double", "2 3 6", moves="hit"),
    "can neither tie nor beat it": lambda t: (
        t.net("9 5 7", "9 5 7", "hit") == 1 and (t.peeks or t.net("9 5 7", "K A", "hit") == 1)
    ),
    "holds for your blackjack too": lambda t: t.net("A K", "K A") == t.net("K A", "9 8") > 0,
    "If the dealer ends on 22": lambda t: t.net("10 7", "6 10 6", "stand") == 0,
    "A blackjack has already won": lambda t: (
        t.net("A K", "6 10 6") > 0 > t.net("10 7 9", "6 10 6", "hit")
    ),
    r"A hand of (\d) cards that is not bust": lambda t, cards: (
        wins_as_charlie(t, int(cards)) and not wins_as_charlie(t, int(cards) - 1)
    ),
    "It still loses to a dealer.s blackjack, unless": lambda t: (
        not wins_as_charlie(t, t.rules.charlie, "K A")
        and charlie_21_beats_blackjack(t) == (t.rules.twenty_one_wins and not t.peeks)
    ),
    "the house stakes a double on": lambda t: all(
        (t.play(hand, "9 8").round.position.is_free(Move(move))) == (free and t.may(move, hand))
        for move, hand, free in (
            *(("double", hand, True) for hand in ("5 4", "6 4", "6 5")),
            *(("double", hand, False) for hand in ("5 3", "A 8", "7 5")),
            *(("split", hand, hand != "K K") for hand in ("A A", "9 9", "K K")),
        )
    ),
    "it wins like yours, and costs nothing": lambda t: (
        t.net("6 5 9", "9 8", "double stand") == 2 and t.net("6 5 2", "9 8", "double stand") == -1
    ),
    "After a double’s card, you may give up|A rescue loses at most one bet": lambda t: (
        t.may("surrender", "6 5 2", moves="double")
        and t.net("6 5 2", "9 8", "double surrender") == -1
    ),
    "You may double on three cards or more": lambda t: t.may("double", "2 3 6", moves="hit"),
    "The aces that you hold when you double": lambda t: t.doubled_total("A 9 2") == 12,
    "An ace that the double draws": lambda t: t.doubled_total("6 4 A") == 21,
    r"Each deck has (\d+) cards": lambda t, cards: (
        len(t.play("2 3", "9 8").shoe.cards) == int(cards) * t.rules.decks
    ),
    r"In a fresh shoe (\d+)% do|only (\d+)% of a fresh shoe counts ten": (
        lambda t, usual, fewer: abs(100 * tens_behind_an_ace(t) - int(usual or fewer)) < 1
    ),
    r"Starts at (0) after a shuffle|Hi-Lo starts at (\S+),": lambda t, zero, start: (
        int((zero or start).replace("−", "-"))
        + sum(map(HI_LO.tag, t.play("2 3", "9 8").shoe.cards))
        == 0
    ),
    "takes one bet from each hand that it beats": lambda t: (
        t.net("6 5 9", "K A", "double stand") == -1 and not t.peeks
    ),
    "A hand that is bust has already lost": lambda t: t.net("10 6 9", "K A", "hit") == -1,
    "6-7-8 may come in any order": lambda t: t.net("8H 6D 7C", "9 9", "hit") == 1.5,
    "A split hand wins a bonus too": lambda t: (
        (not t.may("split", "7 7") or t.net("7H 7D 6C 8C K", "9 9", "split hit stand") % 1)
        and (not t.may("double", "6 7") or t.net("6H 7D 8C", "9 9", "double") == 2)
    ),
    # The shoe.
    "The cut card sits|stay there|a running count|Learn offers a test|shuffles them too": (
        lambda t: t.shoe_lasts
    ),
    "shuffled for every round|nothing to count|choose a cut card": lambda t: not t.shoe_lasts,
    "^One deck": lambda t: sum(t.rules.full_shoe) == 52,
    # Side bets.
    "A side bet pays (\\d+) to 1 on any pair|Any Pair pays (\\d+) to 1": (
        lambda _t, asked, printed: any_pair_pays() == int(asked or printed)
    ),
    "[Ww]ith six decks(?: it keeps|, a bet on any pair loses) (\\d+)%": (
        lambda _t, share: round(100 * (1 - (any_pair_pays() + 1) * 23 / 311)) == int(share)
    ),
    "cost you more than a main bet ten times its size": (
        lambda _t: side_bet_edge("any-pair") > 10 * house_edge("casino")
    ),
    "they keep from (\\d+)% to (\\d+)%": side_bets_keep,
    # The exam.
    "[Rr]eady for a real table": lambda t: may_split(t) and either_order(t),
    "A real table has more moves": lambda t: not (may_split(t) and t.may("surrender", "10 6")),
}

SAME_EVERYWHERE = (
    # They describe the cards that are on show, or what a word means.
    "The ace now counts 1, for 17",
    "You have a hard 17",
    "Your 18 beats the dealer’s 17",
    "Ace and 6 show as",
    "it is a plain 17",
    "it always counts whichever is better",
    "The dealer’s face-up card, and the face-down one",
    "A pair that you don’t split is played by its total",
    "Split when two hands beat one",
    "Where you don’t double, hit or stand as you have learned",
    "A hole card counts when it turns",
    "divided by the decks still to come",
    "a gold one a double",
    "You give up just the chance to hit again",
    "Under 17 you win only if the dealer busts",
    "differ from the usual six-deck chart",
    "Against the rest the dealer usually makes 17 or more.",
    # They are about tables in a casino.
    "This means ",
    "A double or split goes beside the bet",
    "even in a split",
    "face down under your chips",
    "Your cards are dealt face down",
    "on a bust or a blackjack",
    "Walk past 6 to 5",
    "a real table’s pace",
    "There the dealer takes a second card",
    # They state their own condition, or list the options.
    "A late surrender, the usual kind",
    "with the standard rules and Hi-Lo",
    "With no peek, or no hole card to peek at",
    "Split aces get one card each, unless",
    "Each can be on or off",
    "On any two cards or only on",
    "Fewer decks favour you",
    "with good play, cut card included",
    # The jackpot has one set of rules.
    "A split or a double keeps the run going",
    "and is never returned",
    # They use such a word for something else.
    "Soft 17 has no tie",
    "Statistics splits your result",
    "Course leads from your first hand",
    "Practise on the rules of a real table",
    "Count a deck by single cards",
    "never bet what you cannot afford",
)
"""Sentences that no rule can make false."""
