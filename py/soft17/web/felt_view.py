"""The cards on the felt, drawn from a `Felt` and moved about."""

from soft17.engine.cards import Card
from soft17.engine.felt import Felt
from soft17.engine.hands import Total
from soft17.web.dom import Element, find
from soft17.web.hand_view import HandView
from soft17.web.pacing import Beats, Timeline
from soft17.web.words import t

FLIGHT = 360
FLIP = 360
PEEK = 400
SLIDE = 320
SWEEP = 200
SHUFFLE = 1_100
PERSPECTIVE = "perspective(700px)"
NO_TOTAL = Total(0, False)


class FeltView:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._shoe = find("#shoe")
        self._row = find("#hands")
        self._dealer = HandView(find("#dealer"))
        self._hands = [HandView(find(".hand", self._row))]
        self._blank_hand = self._hands[0].element.cloneNode(True)

    def lay(self, felt: Felt | None) -> None:
        """Put every card in its place at once."""
        self._dealer.set_cards(felt.dealer if felt else (), 1)
        self._lay_hands([hand.cards for hand in felt.hands] if felt and felt.hands else [()])
        self.label(felt)

    def label(self, felt: Felt | None) -> None:
        """Show the totals, stakes and outcomes of the cards that have landed."""
        if not felt or not felt.hands:
            self._dealer.show_total(NO_TOTAL, finished=False)
            self._hands[0].show_total(NO_TOTAL, finished=False)
            self._hands[0].show_place(t("table.your_hand"), active=False, in_focus=True)
            return
        dealer = felt.dealer_total
        done = bool(felt.result) or not felt.opening.rules.dealer_draws(dealer)
        self._dealer.show_total(dealer, finished=done)
        count = len(felt.hands)
        in_focus = max(felt.finished, default=0) if felt.active is None else felt.active
        for index, (view, hand) in enumerate(zip(self._hands, felt.hands, strict=True)):
            view.show_total(hand.total, finished=index in felt.finished)
            name = t("table.hand_of", hand=index + 1, hands=count)
            view.show_place(
                name if count > 1 else t("table.your_hand"),
                active=count > 1 and index == felt.active,
                in_focus=index == in_focus,
            )
            if count > 1:
                view.show_stake(hand.stake, felt.settled.get(index))

    def sweep(self) -> Beats:
        """Clear away the last round's cards."""
        cards = [card for view in (self._dealer, *self._hands) for card in view.cards]
        if cards and self._timeline.moves_things:
            for card in cards:
                card.classList.add("swept")
            yield SWEEP
        self.lay(None)

    def shuffle(self) -> Beats:
        shake = [f"translateX({x}px)" for x in (0, -5, 4, -5, 4, -3, 0)]
        self._timeline.animate(self._shoe, SHUFFLE, transform=shake)
        yield SHUFFLE

    def deal(self, hand: int | None, card: Card | None) -> Beats:
        """Fly a card from the shoe to one of the player's hands, or to the dealer's."""
        if hand is None:
            element = self._dealer.add_card(card, 1)
        else:
            element = self._hands[hand].add_card(card, len(self._hands))
        if self._timeline.moves_things:
            x, y = _offset(_centre(self._shoe), element)
            face_down = 180 if card else 0
            path = [
                _pose(x, y, angle=-24, scale=0.6, flip=face_down),
                _pose(x * 0.3, y * 0.3, angle=-8, flip=face_down),
                _pose(),
            ]
            self._timeline.animate(_turn(element), FLIGHT + 40, transform=path, offset=[0, 0.6, 1])
            if card:
                self._drop_back(element, FLIGHT + 40, edge_on=0.8)
        yield FLIGHT

    def turn_hole(self, index: int, card: Card) -> Beats:
        element = self._dealer.turn_card(index, card)
        lift = [_pose(flip=180), _pose(scale=1.12, flip=90), _pose()]
        self._timeline.animate(_turn(element), FLIP + 120, transform=lift)
        self._drop_back(element, FLIP + 120, edge_on=0.5)
        yield FLIP

    def peek(self, index: int) -> Beats:
        tip = [f"{PERSPECTIVE} rotateX({angle}deg)" for angle in (0, 32, 0)]
        self._timeline.animate(_turn(self._dealer.cards[index]), PEEK + 160, transform=tip)
        yield PEEK

    def split(self, felt: Felt) -> Beats:
        """Slide the cards to their places after a split, which keeps their order."""
        before = [_centre(card) for view in self._hands for card in view.cards]
        self._lay_hands([hand.cards for hand in felt.hands])
        self.label(felt)
        after = [card for view in self._hands for card in view.cards]
        for start, card in zip(before, after, strict=True):
            x, y = _offset(start, card)
            self._timeline.animate(
                _turn(card), SLIDE, transform=[f"translate({x}px,{y}px)", "none"]
            )
        yield SLIDE

    def _drop_back(self, card: Element, milliseconds: int, edge_on: float) -> None:
        """Show a turning card's back until that share of its animation."""
        back, steps = find(".back", card), [0, edge_on, edge_on, 1]
        self._timeline.animate(back, milliseconds, opacity=[1, 1, 0, 0], offset=steps)

    def _lay_hands(self, hands: list[tuple[Card, ...]]) -> None:
        self._row.textContent = ""
        self._row.setAttribute("data-hands", str(len(hands)))
        self._hands = []
        for cards in hands:
            view = HandView(self._row.appendChild(self._blank_hand.cloneNode(True)))
            view.set_cards(cards, len(hands))
            self._hands.append(view)


def _pose(x: float = 0, y: float = 0, angle: int = 0, scale: float = 1, flip: int = 0) -> str:
    place = f"translate({x}px,{y}px) rotate({angle}deg) scale({scale})"
    return f"{place} {PERSPECTIVE} rotateY({flip}deg)"


def _turn(card: Element) -> Element:
    return card.firstElementChild


def _centre(element: Element) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2


def _offset(start: tuple[float, float], element: Element) -> tuple[int, int]:
    x, y = _centre(element)
    return round(start[0] - x), round(start[1] - y)
