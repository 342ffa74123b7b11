import pytest
from playwright.sync_api import expect

import tablee
from tests.browser.positions import first_move, match_at, set_table
from tests.browser.screen import LAPTOP, PHONE


def match_where(scenario, players, start):
    """The first position at which every choice, but for a pass, begins so."""
    match, bot = tablee.new_match(scenario, players, seed=3), tablee.bot("greedy", 1)
    while True:
        decision = match.decisions[0]
        acts = [choice.id for choice in decision.choices if choice.role != "pass"]
        if len(acts) > 1 and all(each.startswith(start) for each in acts):
            return match
        match.play(decision.seat, bot.choose(match, decision.seat))


def ask_for_a_hint(screen):
    """Gives the choices that the server suggests."""
    with screen.page.expect_response("**/hint?*") as answer:
        screen.press(screen.button("Hint"))
    expect(screen.prompt).to_contain_text("Hint: ")
    return answer.value.json()["choices"]


@pytest.mark.parametrize(
    ("scenario", "players", "start", "device"),
    [("kingdom-rush/4", 1, "tile:", PHONE), ("clash-of-rage/standard", 2, "with:", LAPTOP)],
)
def test_a_hint_lays_the_tile_or_counts_out_the_group(server, new_screen, scenario, players, start, device):
    match = match_where(scenario, players, start)
    seat = match.decisions[0].seat
    table, screen = set_table(server, match, rival="greedy", person=seat), new_screen(**device)
    screen.sit(table.id, table.keys[seat])
    screen.skip_opening()

    (choice,) = ask_for_a_hint(screen)
    assert match_at(server, table).save() == match.save()
    with screen.page.expect_request("**/moves") as move:
        screen.press(screen.button("Play it"))
    assert move.value.post_data_json["choice"] == choice


def test_rivals_get_hints_once_both_have_agreed(server, new_screen):
    match = first_move()
    table, seat = set_table(server, match), match.decisions[0].seat
    asker, rival = new_screen(**LAPTOP), new_screen(**PHONE)
    rival.sit(table.id, table.keys[1 - seat])
    asker.sit(table.id, table.keys[seat])
    asker.skip_opening()

    asker.button("Hints are off until everyone agrees").click()
    asker.button(f"Player {seat + 1} agrees").click()
    expect(asker.dialog).to_contain_text(f"Still to agree: Player {2 - seat}.")
    expect(rival.page.locator(".team-notice")).to_contain_text(f"Player {seat + 1} would like hints")
    rival.button("Agree").tap()
    expect(asker.dialog).to_be_hidden()

    question = asker.prompt.inner_text()
    ask_for_a_hint(asker)
    assert asker.serious_faults() == []
    asker.button("Back").click()
    expect(asker.prompt).to_have_text(question)
    expect(asker.page.locator(".advised, .advised-cell")).to_have_count(0)
