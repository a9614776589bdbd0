"""Draws the cards of a `VisibleRound` on the felt, and animates them."""

from soft17.engine import Card, Total, VisibleRound
from soft17.web.platform.dom import find, find_all, set_attribute, set_text
from soft17.web.platform.elements import Element
from soft17.web.table.pacing import Animation, Timeline
from soft17.web.table.wording import Wording
from soft17.web.ui import Content, Texts, el, join
from soft17.web.ui.hands import at_box, box_name, card_markup, fan, hand_markup

FLIGHT = 400
FLIP = 480
LANDED = 300
"""By this time a flying or turning card is face up and all but still, so its total may show."""
PEEK = 400
SLIDE = 320
SWEEP = 110
SHUFFLE = 1_100
PERSPECTIVE = "perspective(700px)"


class HandView:
    """The element of one hand, with its cards, total, stake and outcome."""

    def __init__(self, t: Texts, element: Element) -> None:
        self._t = t
        self.element = element
        self._row = find(".cards", element)
        self._total = find(".total", element)
        self.cards = find_all(".card", element)
        self._tags = ""

    def add_card(self, card: Card | None, hands: int) -> Element:
        self._row.insertAdjacentHTML("beforeend", card_markup(self._t, card))
        self.cards.append(self._row.lastElementChild)
        row, places = fan(len(self.cards), hands)
        set_attribute(self._row, "style", row)
        for element, place in zip(self.cards, places, strict=True):
            set_attribute(element, "style", place)
        return self.cards[-1]

    def turn_card(self, index: int, card: Card) -> Element:
        element = self.cards[index]
        find(".face", element).setAttribute("data-card", str(card))
        element.setAttribute("aria-label", self._t.card(card))
        element.className = "card"
        return element

    def show_total(self, total: Total, *, finished: bool) -> None:
        set_text(self._total, total.text(finished=finished) if total.best else "")
        self._total.toggleAttribute("data-bust", total.best > 21)

    def show_turn(self, name: str, *, active: bool | None, in_focus: bool) -> None:
        """Name the hand and mark its turn. `active` is None unless a split hand is playing."""
        self.element.toggleAttribute("data-resting", active is False)
        self.element.setAttribute("aria-label", name)
        set_attribute(self.element, "aria-current", "true" if active else None)
        set_attribute(self._total, "data-testid", "player-total" if in_focus else None)

    def show_tags(self, tags: Content) -> None:
        if (markup := join(tags)) != self._tags:
            find(".tags", self.element).innerHTML = self._tags = markup


class FeltView:
    def __init__(self, t: Texts, timeline: Timeline) -> None:
        self._t = t
        self.wording = Wording(t)
        self._timeline = timeline
        self._shoe = find("#shoe")
        self._row = find("#hands")
        self._brand = find("#brand")

    def lay(self, visible: VisibleRound | None) -> None:
        """Put every card in its place at once."""
        self._brand.toggleAttribute("data-covered", visible is not None)
        t, cards = self._t, visible.dealer if visible else ()
        find("#dealer").outerHTML = hand_markup(t, t("table.dealer"), cards, id="dealer")
        find("#dealer .total").setAttribute("data-testid", "dealer-total")
        self._dealer = HandView(t, find("#dealer"))
        self._lay_hands(visible)
        self.label(visible)

    def label(self, visible: VisibleRound | None) -> None:
        """Show the totals, stakes and outcomes of the cards that have landed."""
        if not visible or not visible.hands:
            self._hands[0].show_turn(self._t("table.your_hand"), active=None, in_focus=True)
        if not visible:
            return
        dealer = visible.dealer_total
        done = bool(visible.result) or not visible.setup.rules.dealer_draws(dealer)
        self._dealer.show_total(dealer, finished=done)
        count = len(visible.hands)
        in_focus = max(visible.box.finished - 1, 0) if visible.active is None else visible.active
        for index, (view, hand) in enumerate(zip(self._hands, visible.hands, strict=False)):
            complete = index < visible.box.finished or (hand.doubled and visible.setup.rules.rescue)
            view.show_total(hand.total, finished=complete)
            name = self._t("table.hand_of", hand=index + 1, hands=count)
            view.show_turn(
                at_box(
                    self._t, visible, visible.box, name if count > 1 else self._t("table.your_hand")
                ),
                active=None if count == 1 or visible.active is None else index == visible.active,
                in_focus=index == in_focus,
            )
            if count > 1:
                view.show_tags(self.wording.tags(hand, visible.box.settled.get(index)))

    def sweep(self) -> float:
        """Start to clear away the last round's cards, and return the pause that they need."""
        cards = [card for view in (self._dealer, *self._hands) for card in view.cards]
        if not (cards and self._timeline.animates):
            return 0
        for card in cards:
            card.className += " swept"
        return SWEEP

    def shuffle(self) -> Animation:
        shake = [f"translateX({x}px)" for x in (0, -5, 4, -5, 4, -3, 0)]
        self._timeline.animate(self._shoe, SHUFFLE, transform=shake)
        yield SHUFFLE

    def deal(self, hand: int | None, card: Card | None) -> Animation:
        """Fly a card from the shoe to one of the player's hands, or to the dealer's."""
        if hand is None:
            element = self._dealer.add_card(card, 1)
        else:
            element = self._hands[hand].add_card(card, len(self._hands))
        if self._timeline.animates:
            x, y = _offset(_centre(self._shoe), element)
            face_down = 180 if card else 0
            path = [
                _pose(x, y, angle=-24, scale=0.6, flip=face_down),
                _pose(x * 0.3, y * 0.3, angle=-8, flip=face_down),
                _pose(),
            ]
            self._timeline.animate(
                _moving_part(element), FLIGHT, transform=path, offset=[0, 0.6, 1]
            )
            if card:
                self._hide_back_midway(element, FLIGHT, edge_on=0.8)
        yield LANDED

    def turn_hole(self, index: int, card: Card) -> Animation:
        element = self._dealer.turn_card(index, card)
        lift = [_pose(flip=180), _pose(scale=1.12, flip=90), _pose()]
        self._timeline.animate(_moving_part(element), FLIP, transform=lift)
        self._hide_back_midway(element, FLIP, edge_on=0.5)
        yield LANDED

    def peek(self, index: int) -> Animation:
        tip = [f"{PERSPECTIVE} rotateX({angle}deg)" for angle in (0, 32, 0)]
        self._timeline.animate(_moving_part(self._dealer.cards[index]), PEEK + 160, transform=tip)
        yield PEEK

    def split(self, visible: VisibleRound) -> Animation:
        """Slide the cards to their places after a split, which keeps their order."""
        before = [_centre(card) for view in self._hands for card in view.cards]
        self._lay_hands(visible)
        self.label(visible)
        after = [card for view in self._hands for card in view.cards]
        for start, card in zip(before, after, strict=True):
            x, y = _offset(start, card)
            path = [f"translate({x}px,{y}px)", "none"]
            self._timeline.animate(_moving_part(card), SLIDE, transform=path)
        yield SLIDE

    def change_box(self, visible: VisibleRound) -> None:
        """Show the hands of the box that is now in play, rising from its place on the felt."""
        self._lay_hands(visible)
        self.label(visible)
        aside = 30 * visible.own.index(visible.box) - 15 * (len(visible.own) - 1)
        rise = [f"translate({aside}%,40%) scale(.4)", "none"]
        self._timeline.animate(self._row, SLIDE, transform=rise, opacity=[0, 1])

    def _hide_back_midway(self, card: Element, milliseconds: int, edge_on: float) -> None:
        """Show a turning card's back until that share of its animation."""
        back, steps = find(".back", card), [0, edge_on, edge_on, 1]
        self._timeline.animate(back, milliseconds, opacity=[1, 1, 0, 0], offset=steps)

    def _lay_hands(self, visible: VisibleRound | None) -> None:
        hands = [hand.cards for hand in (visible.hands if visible else ())] or [()]
        t, count = self._t, len(hands)
        who = box_name(t, visible, visible.box) if visible else t("table.you")
        tags = el("p", cls="tags")
        set_attribute(self._row, "data-hands", str(count))
        self._row.innerHTML = join(hand_markup(t, who, cards, tags, hands=count) for cards in hands)
        self._hands = [HandView(t, element) for element in find_all(".hand", self._row)]


def _pose(x: float = 0, y: float = 0, angle: int = 0, scale: float = 1, flip: int = 0) -> str:
    place = f"translate({x}px,{y}px) rotate({angle}deg) scale({scale})"
    return f"{place} {PERSPECTIVE} rotateY({flip}deg)"


def _moving_part(card: Element) -> Element:
    """Return the part of a card that animations move."""
    return card.firstElementChild


def _centre(element: Element) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2


def _offset(start: tuple[float, float], element: Element) -> tuple[int, int]:
    x, y = _centre(element)
    return round(start[0] - x), round(start[1] - y)
