"""Stacks of chips."""

from soft17.web.ui.markup import Html, el

CHIPS = (500, 200, 100, 50, 10, 5, 1)
TALLEST_STACK = 5


def stack_markup(amount: int, chips: tuple[int, ...]) -> Html:
    """Draw the chips that make up an amount, largest at the bottom. Screen readers skip them."""
    stack: list[int] = []
    for chip in CHIPS:
        if chip in chips or chip < chips[0]:
            count, amount = divmod(amount, chip)
            stack += [chip] * min(count, TALLEST_STACK)
    laid = (
        el("i", cls="chip", data_chip=chip, style=f"--i:{index}")
        for index, chip in enumerate(stack[:TALLEST_STACK])
    )
    return el("span", laid, cls="stack", aria_hidden="true")
