"""Stepping back through a game, going back by consent, and the ways on when a rule fails."""

import json

from playwright.sync_api import expect

import tablee
from tests.browser.positions import first_move, is_charge, match_at, match_with, play_elsewhere, set_table
from tests.browser.screen import LAPTOP, PHONE


def test_one_player_looks_back_and_the_other_agrees_to_play_on_from_there(server, new_screen):
    match = first_move()
    table, seat = set_table(server, match), match.decisions[0].seat
    ann, bob = new_screen(**LAPTOP), new_screen(**PHONE, locale="fr-FR")
    ann.sit(table.id, table.keys[seat])
    bob.sit(table.id, table.keys[1 - seat])
    ann.skip_opening()
    start, lines = ann.position(), ann.log.count()
    while ann.position() == start:
        ann.wait_for(play_elsewhere(server, table))

    ann.log.first.get_by_role("button", name="See the board at this line").click()
    bar = ann.page.locator(".history-bar")
    expect(bar).to_have_attribute("data-step", "0")
    bob.wait_for(play_elsewhere(server, table))
    assert (ann.position(), ann.log.count(), ann.free_targets.count()) == (start, lines, 0)
    assert ann.serious_faults() == []
    ann.page.keyboard.press("ArrowRight")
    expect(bar).to_have_attribute("data-step", "1")
    ann.page.keyboard.press("Escape")
    expect(bar).to_have_count(0)
    assert ann.position() == bob.position() != start

    ann.menu_entry("Step through the game").click()
    ann.button("First step").click()
    expect(bar).to_have_attribute("data-step", "0")
    ann.button("Play again from here…").click()
    ann.button("Ask to go back").click()
    expect(bob.page.locator(".take-back-request")).to_contain_text("demande à revenir à l’étape 0")
    bob.button("Accepter").tap()
    expect(ann.log).to_have_count(lines)
    ann.my_turn.wait_for()
    assert ann.position() == start


def test_a_move_on_which_a_rule_fails_offers_a_report(server, new_screen):
    match, move = match_with(lambda action: len(action.path) == 2 and not is_charge(action))
    table, seat, screen = set_table(server, match), match.decisions[0].seat, new_screen(**LAPTOP)
    screen.sit(table.id, table.keys[seat])
    screen.skip_opening()
    # No installed game has a faulty rule: the server's side is tested on a toy game.
    failure = {"code": "rule_failed", "detail": ""}
    screen.page.route("**/moves", lambda route: route.fulfill(status=500, json=failure), times=1)
    screen.cell(move.path[1]).click()
    fault = screen.page.locator(".fault-notice")
    expect(fault).to_contain_text("You can play another move")
    screen.forgive("500")

    screen.button("Report a problem").click()
    screen.page.get_by_role("textbox").fill("They would not walk.")
    with screen.page.expect_download() as download:
        screen.button("Make the report").click()
    file = download.value.path().read_text(encoding="utf-8")
    report = json.loads(file)["report"]
    assert (report["words"], report["move"]) == ("They would not walk.", move.choices[0])
    assert tablee.load(file).view(seat).state == match_at(server, table).view(seat).state
    screen.button("Back to the game").click()
    screen.cell(move.path[1]).click()
    expect(fault).to_have_count(0)

    screen.page.goto("/")
    screen.page.get_by_text("Problems reported").click()
    expect(screen.button(f"Download report {report['id']}")).to_be_visible()
