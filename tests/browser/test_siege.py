"""Classic combats of Heroes III, on the page."""

from playwright.sync_api import expect

import tablee
from tests.browser.positions import match_at, offers, set_table
from tests.browser.screen import LAPTOP, PHONE

RIDERS = "hero=none; units=pack griffins"


def test_a_unit_flies_up_to_the_gate_and_breaches_it(server, new_screen):
    options = {"attacker": RIDERS, "defender": "hero=none; units=few zombies"}
    match = tablee.new_match("homm3/siege", seed=0, options=options)
    assert offers(match.decisions[0], "move:E9")
    table, screen = set_table(server, match), new_screen(**LAPTOP)
    screen.sit(table.id, table.keys[0])
    screen.my_turn.wait_for()

    screen.cell("E10").click()
    expect(screen.page.locator(".callout h2")).to_have_text("Demolish the gate from E9")
    screen.cell("E10").click()

    expect(screen.log.filter(has_text="Griffins open a breach: Gate")).to_be_visible()
    assert screen.position() == {"u0": "E9", "u1": "E12", "u2": "tower"}
    assert "gate" not in [wall.token for wall in match_at(server, table).game.obstacles]
    screen.cell("E11").hover()
    expect(screen.page.get_by_role("heading", name="Breach")).to_be_visible()


def test_a_retreat_from_neutrals_ends_in_a_list_that_keeps_its_ticks(resume):
    match = tablee.new_match("homm3/neutrals", seed=0, options={"attacker": RIDERS, "level": "1"})
    while not offers(match.decisions[0], "retreat"):
        match.play(0, match.decisions[0].choices[-1].id)
    screen = resume(match, **PHONE)

    screen.press(screen.button("Retreat"))
    screen.press(screen.menu)

    expect(screen.result.get_by_role("heading", name="Player 1 retreats")).to_be_visible()
    morale = screen.result.get_by_role("checkbox", name="Morale")
    screen.press(morale)
    assert screen.serious_faults() == []
    screen.press(screen.result.get_by_role("button", name="Close"))
    screen.press(screen.button("Result"))
    expect(morale).to_be_checked()
    screen.page.reload()
    expect(morale).to_be_checked()


def test_a_gauge_falls_with_each_blow_that_the_neutrals_open_with(server, new_screen):
    options = {"attacker": "hero=none; units=pack archangels", "level": "7"}
    matches = (tablee.new_match("homm3/neutrals", seed=seed, options=options) for seed in range(50))
    match = next(each for each in matches if each.decisions and each.game.units[0].damage)
    table, screen = set_table(server, match), new_screen("fast", **LAPTOP)
    gauge = screen.page.locator("main[aria-busy=true] [data-piece=u0] .health")
    screen.sit(table.id, table.keys[0])

    expect(gauge).to_have_text("10")
    expect(gauge).to_contain_class("hurt")
