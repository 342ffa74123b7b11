"""Euthia played together: a shared combat, and the campaign's save sheet."""

from playwright.sync_api import expect

from tablee.games.euthia.pack import builtin_pack
from tests.browser.adventurer import Adventurer
from tests.browser.positions import match_at, set_table
from tests.browser.screen import LAPTOP, PHONE
from tests.euthia.arena import Arena
from tests.euthia.sets import go_to_chapter
from tests.euthia.team import Team


def test_two_people_share_a_combat_against_a_row_of_enemies(server, new_screen):
    # Whatever is thrown, neither hero dies, and any blow fells an enemy.
    team = Team(card="stragglers").arm(tiles="weapon5")
    team.clear_land()
    table = set_table(server, team.meet("goblin gecko").match)
    leader, partner = new_screen(**LAPTOP), new_screen(**PHONE)
    for screen, key in zip((leader, partner), table.keys, strict=True):
        screen.sit(table.id, key)

    leader.answers.filter(has_text="Player 2").click()
    partner.answers.filter(has_text="Join").tap()
    for screen in (leader, partner):
        expect(Adventurer(screen).combatants).to_contain_text(["Dral", "Keleia", "Goblin", "Gecko"])
    expect(Adventurer(partner).combatant("foe:1").get_by_label("Attacks Keleia")).to_be_in_viewport()
    assert partner.serious_faults() == []

    Adventurer(leader).combatant("foe:1").and_(leader.page.locator("[data-glow]")).click()
    expect(partner.page.locator(".duel")).to_have_count(0)
    blows = [each.args for each in match_at(server, table).log(0) if each.key == "attacked"]
    assert [(each["seat"], each["target"]) for each in blows] == [(0, "gecko"), (1, "goblin")]


def test_the_campaign_waits_at_its_save_sheet_through_a_restart_and_goes_on(server, new_screen):
    arena = Arena("dral keleia", scenario="void", pack=builtin_pack())
    go_to_chapter(arena, 3)
    arena.game.plot.closed = list(arena.game.plot.chosen)
    arena.until("close")
    table, before = set_table(server, arena.match), new_screen(**LAPTOP)
    before.sit(table.id, *table.keys)
    before.answers.filter(has_text="Close the chapter").click()
    expect(before.page.locator(".save-sheet")).to_be_visible()
    before.page.close()

    server.kill()
    server.start()
    screen = new_screen(**LAPTOP)
    screen.sit(table.id, *table.keys)

    page = screen.page
    expect(page.get_by_role("row", name="Closing round").get_by_role("cell")).to_have_text(
        ["1", "2", "3", "", ""]
    )
    expect(page.locator(".save-sheet .leaf-side")).to_contain_text(["Red side", "Green side"] * 2)
    assert screen.serious_faults() == []
    screen.button("Begin chapter IV").click()
    expect(page.locator(".agenda")).to_contain_text("The Priest’s quest")

    # The two share a screen, which goes to the hero who plays without a curtain.
    screen.answers.filter(has_text="Player 2").click()
    expect(Adventurer(screen).desk).to_contain_text("Keleia")
    expect(screen.button("End turn Space")).to_be_visible()
