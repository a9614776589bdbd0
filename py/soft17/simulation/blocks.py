"""Cuts a simulation into blocks of rounds, hands them to an executor and adds them up in order.

A block's cards depend only on the seed and its number. So the result is the same, to the last
digit, whatever plays the blocks.
"""

import os
from collections import deque
from collections.abc import Generator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from soft17.engine import DECK, MOST_BOXES, Rules
from soft17.simulation.loop import (
    GAMMA,
    Array,
    BetArrays,
    Dealing,
    MoveArrays,
    TableArrays,
    Trips,
    play_rounds,
)
from soft17.simulation.results import Totals

BLOCK_ROUNDS = 2**20
_TRIPS_A_BLOCK = 16
"""A block holds about this many at least, since the trip that its end cuts short is not counted."""
_BLOCK_KEYS = 2**40
"""Each block has this many of the generator's numbers to itself."""
_MOST_TASKS = 256
"""So many may wait in another executor. With more work than that, a task takes more blocks."""
_MOST_BLOCKS_A_TASK = 16
_CACHE_LINE = 128
_CARDS_A_ROUND = 5
"""So many are shuffled beyond the cut card. It changes the speed, and no card."""


class Workload(NamedTuple):
    """All that a worker needs."""

    rules: Rules
    table: TableArrays
    strategy: MoveArrays
    betting: BetArrays
    trips: Trips
    seed: int
    rounds: int

    @property
    def block_rounds(self) -> int:
        return max(BLOCK_ROUNDS, _TRIPS_A_BLOCK * self.trips.rounds)

    @property
    def blocks(self) -> range:
        return range(-(-self.rounds // self.block_rounds))


def new_shoe(rules: Rules) -> Dealing:
    cards = [DECK.index(card) for card in rules.deck] * rules.decks
    size = len(cards)
    return Dealing(
        size=size,
        shuffled=rules.cut + _CARDS_A_ROUND,
        cards=_apart(np.array(cards * 2, np.uint8)),
        sums=_apart(np.zeros(2 * size + 1)),
        finished=_apart(np.zeros(MOST_BOXES * rules.max_hands, np.uint16)),
        waiting=_apart(np.zeros((rules.max_hands, 2), np.uint16)),
    )


def _apart(array: Array) -> Array:
    """Copy an array into padding. Two cores that write to one cache line slow each other down."""
    padding = np.zeros((_CACHE_LINE, *array.shape[1:]), array.dtype)
    return np.concatenate([padding, array, padding])[_CACHE_LINE:-_CACHE_LINE]


def block_key(seed: int, block: int) -> np.uint64:
    start = int.from_bytes(sha256(str(seed).encode()).digest()[:8])
    return np.uint64((start + block * _BLOCK_KEYS * GAMMA) % 2**64)


def play_blocks(work: Workload, blocks: range) -> list[Totals]:
    played = []
    for block in blocks:
        rounds = min(work.block_rounds, work.rounds - block * work.block_rounds)
        shoe, key = new_shoe(work.rules), block_key(work.seed, block)
        sums = play_rounds(work.table, work.strategy, work.betting, shoe, work.trips, key, rounds)
        played.append(Totals(rounds, *sums))
    return played


def running_totals(work: Workload, executor: Executor | None) -> Generator[Totals, None, None]:
    """Yield the totals so far after each block. Closing it cancels the work that has not begun."""
    if executor is not None:
        per_task = max(1, min(len(work.blocks) // _MOST_TASKS, _MOST_BLOCKS_A_TASK))
        yield from _in_order(work, executor, _MOST_TASKS, per_task)
        return
    # The loop releases the interpreter's lock, so threads are enough.
    threads = ThreadPoolExecutor(cores := usable_cores())
    try:
        yield from _in_order(work, threads, 4 * cores, 1)
    finally:
        threads.shutdown(wait=False)


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _in_order(
    work: Workload, executor: Executor, most_tasks: int, per_task: int
) -> Generator[Totals, None, None]:
    tasks: deque[Future[list[Totals]]] = deque()
    totals, left = Totals(), work.blocks
    try:
        while left or tasks:
            while left and len(tasks) < most_tasks:
                tasks.append(executor.submit(play_blocks, work, left[:per_task]))
                left = left[per_task:]
            # On Windows, Ctrl+C cannot end a wait that has no time limit.
            while not tasks[0].done():
                wait([tasks[0]], timeout=0.2)
            for block in tasks.popleft().result():
                totals = totals.plus(block)
                yield totals
    finally:
        for task in tasks:
            task.cancel()
