"""What can fill each text key that the code builds with an f-string.

A new such key needs a line here, with `*` for each gap. Take the values from the code's own enum
or table. Where a view spells them out itself, give them as words in a string.
"""

import re
from importlib import import_module
from typing import get_args

from soft17.backup.file import DOCUMENTS
from soft17.badges.conditions import BADGES
from soft17.coach.changes import NEAREST_FIRST
from soft17.coach.reasons import Reason
from soft17.coach.strategy import CHART, EXACT, INDEXES
from soft17.counting.correlations import Correlations
from soft17.counting.drills import AT_ONCE
from soft17.course.counting import stages
from soft17.course.lessons import CHART_LESSONS, LESSONS, subject_of
from soft17.course.scenes import MANNERS, SCENES, SIGNALS
from soft17.engine.bets import Refusal
from soft17.engine.bonuses import Bonus, Suiting
from soft17.engine.cards import RANKS, SUITS
from soft17.engine.moves import Move
from soft17.engine.options import RULE_OPTIONS, chart_options
from soft17.engine.payoff import Outcome
from soft17.engine.rules import EARLY_SURRENDERS
from soft17.engine.tables import HALL, PRESETS, TABLES, table_rules
from soft17.engine.wagers import priced_bets
from soft17.engine.wagers.jackpot import TIERS
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.odds.advice import Caveat
from soft17.odds.charts import MAIN_KINDS, Kind
from soft17.odds.decisions import Mark
from soft17.odds.grading import Chance
from soft17.profile.settings import CHOICES, Settings
from soft17.stats.spreadsheet import SIDE_COLUMNS, columns
from soft17.storage.fields import Fault
from soft17.storage.text_store import StorageProblem
from soft17.tournament.coach.lessons import WINNING_LESSONS
from soft17.tournament.coach.reasons import BET_CASES
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.links import LinkFault
from soft17.tournament.reactions import Reaction
from soft17.tournament.rivals import CAST
from soft17.training.mastery import Level
from soft17.training.training import Training
from soft17.web.features import FEATURES
from soft17.web.features.board.state import SLOTS
from soft17.web.features.board.view import condition
from soft17.web.features.games.view import BONUS_STEPS, PRINTED
from soft17.web.features.next_table.questions import GAMES, QUESTIONS
from soft17.web.features.plan import form
from soft17.web.features.rules.state import FOLDS
from soft17.web.features.statistics.view import SPANS
from soft17.web.features.tournament.cast import IN_OWN_WORDS
from soft17.web.platform.worker import State
from soft17.web.shell.places import PLACES
from soft17.web.shell.screen import Screen
from tools.project import ROOT


def but(values, *left_out):
    return [value for value in values if value not in left_out]


SCREENS = [
    kind
    for name in FEATURES
    for kind in getattr(import_module(f"soft17.web.features.{name}"), "SCREENS", ())
]
LISTED = [kind for kind in SCREENS if kind.place not in ("", "table")]
UNTITLED = [kind for kind in SCREENS if kind.title is Screen.title and not kind.heading]
SETTINGS = ("speed", "coach", "standard")
SETTING_VALUES = [(name, value) for name in SETTINGS for value in CHOICES[name]]
NEVER_TRIED = (
    Refusal.FRACTION,
    Refusal.NOT_OFFERED,
    Refusal.NO_CHIP,
    Refusal.STEP,
    Refusal.SIDE_PRICE,
    Refusal.SIDE_COUNT,
    Refusal.SIDE_STEP,
)
SIDE_BETS = list(priced_bets())
PARTS = ["edge", "count", "mistakes", "luck", "side_bets", "side_edge", "side_luck", *SIDE_BETS]


def _on_charts():
    """Each option and value that a chart can name. The table's own texts say two of them."""
    changes = [{o.name: value} for o in RULE_OPTIONS.values() for value in o.values]
    every = [*TABLES.values(), *(table_rules("casino", c) for c in (*changes, *PRESETS.values()))]
    every.append(table_rules("casino", {"peek": False, "surrender": "early"}))
    said = {pair for rules in every for pair in chart_options(rules).items()}
    return [pair for pair in said if pair[0] not in ("hits_soft_17", "blackjack_pays")]


ON_CHARTS = _on_charts()
STAGES = [stage.name for stage in stages(Training(), Settings())]
PICTURED = [*but(CHART_LESSONS, "game"), "differences"]
SUBJECTS = {subject_of(name) for name in PICTURED}

READ_ERRORS = {
    cause
    for file in (ROOT / "py").rglob("*.py")
    for cause in re.findall(r'ReadError\((?:message|f?".*?"), "(\w+)"', file.read_text("utf-8"))
}
CONDITIONS = {condition(n, value) for n in NEAREST_FIRST for value in RULE_OPTIONS[n].values}

BUILT_KEYS = {
    "badges.*.how": BADGES,
    "badges.*.name": BADGES,
    "board.chances.*": but(Move, Move.SURRENDER, Move.INSURE, Move.DECLINE),
    "board.change.*": "above below",
    "board.example.*": SLOTS,
    "board.if.*": but(CONDITIONS, "hole_card.true", "peek.false"),
    "board.method.*": "typing values count",
    "board.no_move.*": "blackjack made split_ace charlie doubled",
    "board.marked.*": "free doubled",
    "board.slot.*": SLOTS,
    "boxes.*": "bet_on play cost",
    "boxes.short.*": PAYTABLE_BETS,
    "casino.*.detail": ["tray", "true", *AT_ONCE],
    "casino.*.name": ["tray", "true", *AT_ONCE],
    "casino.*.turn": AT_ONCE,
    "casino.deck.*": "time fastest",
    "casino.needs.*": [option.need.name for option in RULE_OPTIONS.values() if option.need],
    "casino.option.*": RULE_OPTIONS,
    "casino.option.*_*": [("double_on", "any"), ("max_hands", 1), ("charlie", 0)],
    "casino.preset.*": PRESETS,
    "casino.preset.*_text": PRESETS,
    "casino.strip.*": "running true",
    "casino.system.*": CHOICES["count_system"],
    "chart.free.*": "hard soft",
    "chart.when.*": ["cards", *Suiting],
    "coach.by.*": [CHART, INDEXES],
    "coach.caveat.*": Caveat,
    "coach.cell.*": Kind,
    "coach.chart.*": MAIN_KINDS,
    "coach.letter.*": but(Move, Move.INSURE, Move.DECLINE),
    "coach.rules.*": [
        value if name == "surrender" and value is not True else name
        for name, value in ON_CHARTS
        if value is not False
    ],
    "coach.rules.no_*": [name for name, value in ON_CHARTS if value is False],
    "coach.side_bets.*_*": [(s, side) for s in ("fresh", "live") for side in ("house", "player")],
    "coach.standard.*": [CHART, INDEXES, EXACT],
    "coach.tag.*": "best near_tie made",
    "coach.values.*": "gain loss",
    "coach.verdict.*": [Mark.MISTAKE, Mark.NEAR_TIE],
    "coach.why.*": Reason,
    "counting.about.*": CHOICES["count_system"],
    "counting.compare.*": Correlations._fields,
    "counting.correlation.*": Correlations._fields,
    "counting.count.*": "true running",
    "counting.indexes.*": "above below",
    "counting.timed.*": "faster slower steady",
    "course.*.*": [
        *((name, "intro") for name in SUBJECTS),
        *((name, "drawn") for name in ("doubles", "soft_doubles", "surrender")),
        ("insurance", "even"),
    ],
    "course.*.because": SUBJECTS,
    "course.*.detail": LESSONS,
    "course.*.name": [*LESSONS, "differences"],
    "course.*.picture": PICTURED,
    "course.*.why": SUBJECTS,
    "course.counting.*.goal": STAGES,
    "course.counting.*.idea": STAGES,
    "course.counting.*.name": STAGES,
    "course.manners.*.*": [(quiz.name, choice) for quiz in MANNERS for choice in "ab"],
    "course.manners.*.ask": [quiz.name for quiz in MANNERS],
    "course.manners.*.fact": [quiz.name for quiz in MANNERS],
    "course.rule.trio.*": Suiting,
    "course.rule.*": [*Kind, *but(Move, Move.INSURE, Move.DECLINE)],
    "course.scene.*.after": [scene.name for scene in SCENES],
    "course.scene.*.do": [scene.name for scene in SCENES if scene.moves],
    "course.scene.*.idea": [scene.name for scene in SCENES if scene.moves],
    "course.signal.*": [quiz.name for quiz in SIGNALS],
    "drills.*": "near_tie wrong",
    "drills.level.*": Level,
    "drills.praise.*": "all most some",
    "games.help.*": PRINTED,
    "games.move.free_*": [Move.DOUBLE, Move.SPLIT],
    "games.name.*": [*Bonus, "dealer_22", "rescue"],
    "games.name.charlie_*": but(RULE_OPTIONS["charlie"].values, 0),
    "games.printed.*": PRINTED,
    "games.step.*": [*BONUS_STEPS, "by_cards", "trios", "pays"],
    "games.suiting.*": Suiting,
    "menu.*.*": SETTING_VALUES,
    "menu.*.about_*": SETTING_VALUES,
    "menu.*.detail": [kind.name for kind in LISTED],
    "menu.*.legend": SETTINGS,
    "menu.*.name": [*PLACES, *(kind.name for kind in LISTED + UNTITLED)],
    "menu.lobby.*": TABLES,
    "next_table.*.*": [(q, a) for q, answers in QUESTIONS.items() if q != "decks" for a in answers],
    "next_table.*.ask": QUESTIONS,
    "next_table.*.name": QUESTIONS,
    "next_table.*.question": QUESTIONS,
    "next_table.game.*": GAMES,
    "offline.*.name": "install leave",
    "offline.*.why": "install leave",
    "offline.detail.*": [*get_args(State), "web_view", "update"],
    "offline.state.*": get_args(State),
    "others.*": "bust doubled surrendered play odds out",
    "reading.*": READ_ERRORS,
    "plan.error.*": "number least most bets rounds over_bankroll spread shuffled "
    "no_side_bets over_bet twice steps indexes boxes step_number step_over_bankroll never_bets "
    "ten_tags halves same_tags start unknown_system",
    "plan.fan.*": "actual half most after low middle high broke",
    "plan.field.*": but(form.FIELDS, *form.STEP_FIELDS),
    "plan.figure.*": "edge hour trip low high ahead ruin",
    "plan.lead.*": "gain loss",
    "plan.method.*": "how left_out counting",
    "plan.play.*": form.CHOICES["play"][1],
    "plan.ramp.*": "gain deviation long_run score average_bet played risk",
    "plan.sit_out.*": "when played gain long_run",
    "review.*_apart": "prize standard",
    "review.by.*": [CHART, INDEXES],
    "review.column.*": [*columns(), *SIDE_COLUMNS],
    "review.history.*": "all mistakes",
    "review.mark.*": Mark,
    "review.part.*": [*PARTS, "net"],
    "review.step.*": but(Chance, Chance.DEALER),
    "review.verdict.*": Mark,
    "rules.effect.*": "worse better same",
    "rules.fold.*": FOLDS,
    "rules.fold.*_text": FOLDS,
    "rules.refused.*": "no_name long_name too_many",
    "rules.surrender.*": ["late", *EARLY_SURRENDERS],
    "rules.surrender.*_text": ["late", *EARLY_SURRENDERS],
    "rules.without.*": "split double_after_split surrender insurance",
    "saves.*.detail": "back_up restore undo damaged copy short paste",
    "saves.*.name": "back_up restore undo damaged copy short paste",
    "saves.holds.*": [*(document.name for document in DOCUMENTS), "history", "undo", "damaged"],
    "saves.impossible.*": "score cards round value",
    "saves.preview.*": "now after",
    "saves.refused.*": but(Fault, Fault.IMPOSSIBLE),
    "side_bets.about.*": PAYTABLE_BETS,
    "side_bets.field.*": "side stake bet pace rules",
    "side_bets.lead.*": "costs wins fair",
    "statistics.biggest.*": PARTS,
    "statistics.empty.*": SPANS,
    "statistics.fair.*": "blackjacks busts own exact range early fair low high",
    "statistics.fair.*_count": "blackjacks busts",
    "statistics.records.*": "biggest_win wins losses right",
    "statistics.score.*": "actual expected",
    "statistics.span.*": SPANS,
    "statistics.split.*": PARTS,
    "table.*.*": [
        *((name, line.name) for name, bet in PAYTABLE_BETS.items() for line in bet.lines),
        *((name, said) for name in ("insurance", *SIDE_BETS) for said in ("won", "lost")),
        *(("jackpot", said) for said in ("missed", *{tier.line.name for tier in TIERS})),
    ],
    "table.*.bet": PAYTABLE_BETS,
    "table.*.on": SIDE_BETS,
    "table.*.too_dear": SIDE_BETS,
    "table.card.*": [rank for rank in RANKS if not rank.isdigit()],
    "table.link.*": "cards table lang",
    "table.move.*": Move,
    "table.name.*": TABLES,
    "table.outcome.*": Outcome,
    "table.refused.*": [
        refusal.name.lower() for refusal in but(Refusal, Refusal.SIDE_BALANCE, *NEVER_TRIED)
    ],
    "table.result.*": [*but(Outcome, Outcome.RETURNED), "ahead", "even", "behind"],
    "table.room.*": [room.id for room in HALL.rooms],
    "table.storage.*": StorageProblem,
    "table.suit.*": SUITS,
    "test_shoe.how_*": "play indexes bets checks",
    "test_shoe.part.*": "play indexes bets checks",
    "test_shoe.term.*": "table system indexes",
    "tournament.*.*": [(rival.name, mood) for rival in CAST for mood in ("glad", "sad")],
    "tournament.*.name": [rival.name for rival in CAST],
    "tournament.*.style": [rival.name for rival in CAST],
    "tournament.league.*": [league.name for league in LEAGUES],
    "tournament.link.*": LinkFault,
    "tournament.place.*": "1 2 3 4",
    "tournament.remark.*": but(Reaction, *IN_OWN_WORDS),
    "winning.bet.*": "ahead level behind",
    "winning.case.*": BET_CASES,
    "winning.estimate.*": "wait cover chase swing",
    "winning.lesson.*.detail": WINNING_LESSONS,
    "winning.lesson.*.name": WINNING_LESSONS,
    "winning.lesson.*.step*": [(name, step) for name in WINNING_LESSONS for step in (1, 2)],
    "winning.move.*": "ahead level behind",
    "winning.own.*": "ahead level behind",
    "winning.theirs.*": "ahead level behind",
}
