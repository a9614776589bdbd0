"""The planner on a small phone."""

from playwright.sync_api import expect

from tools.player import Player


def test_a_trip_is_planned_and_reopened_from_its_link(new_page, axe):
    phone = {"viewport": {"width": 360, "height": 640}}
    page = new_page(**phone, permissions=["clipboard-read", "clipboard-write"])
    Player(page).open("?screen=analyse").press("plan")
    for label, typed in (("Bankroll", "2,000"), ("Bet", "２５"), ("Hours", "9")):
        page.get_by_role("textbox", name=label, exact=True).fill(typed)
    page.keyboard.press("Enter")
    page.locator("[data-change=plan-pick-rules]").select_option("hits_soft_17")
    answer = page.get_by_test_id("plan-answer")
    expect(answer).to_contain_text("In 630 rounds you lose 87 on average.")
    expect(answer).to_be_in_viewport()
    expect(page.get_by_role("img", name="The bankroll fans out")).to_be_visible()
    said = answer.inner_text()
    page.get_by_role("button", name="Share this plan").click()
    link = page.evaluate("navigator.clipboard.readText()")

    page = new_page(**phone)
    Player(page).open(link)
    expect(page.get_by_test_id("plan-answer")).to_have_text(said)
    page.get_by_text("For counters").click()
    page.get_by_label("Bet ramp").check()
    expect(page.get_by_role("button", name="Use this ramp")).to_be_visible()
    assert page.locator("#sheet-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    axe(page)
