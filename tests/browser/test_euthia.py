"""A map that grows, the inventory, the shop and duels, on arranged positions and in a whole game."""

import re

from playwright.sync_api import expect

from tests.browser.adventurer import Adventurer, good_hunt, has_struck, hunting
from tests.browser.positions import match_at, set_table
from tests.browser.screen import LAPTOP, PHONE
from tests.euthia.arena import Arena

FINGER = 40


def arranged(land="", **fields):
    """Dral, on the Chapel, with nothing round it but this land."""
    arena = Arena("dral", scenario="3", **fields)
    arena.clear_land()
    arena.lay(land)
    return arena


def test_a_far_hex_is_previewed_walked_to_and_taken_back_in_one_gesture_each(resume):
    screen = resume(arranged("2,0 fire").match, speed="fast", **LAPTOP)
    hero = Adventurer(screen)

    hero.hex("1,0").hover()
    expect(screen.page.locator(".callout-preview")).to_contain_text(re.compile("2 movement points.*2 wounds"))
    expect(screen.page.locator(".route")).to_be_attached()
    hero.hex("1,0").click()
    screen.menu.filter(has_text="Trade").click()
    expect(hero.health).to_contain_text("5 / 7")
    expect(hero.desk.locator(".coin.spent")).to_contain_text("Trade")

    screen.button("Undo").click()
    expect(hero.health).to_contain_text("7 / 7")
    expect(hero.desk.locator(".coin.spent")).to_have_count(0)


def test_goods_are_bought_sold_and_worn_by_dragging_or_from_their_menu(resume):
    arena = arranged("-1,1 merchants", gold=5, sack="knife leather_helmet")
    arena.go("-1,1")
    arena.play("trade")
    screen = resume(arena.match, **LAPTOP)
    hero = Adventurer(screen)

    hero.drag(hero.item("shop/healing_potion"), hero.health)
    expect(hero.desk.get_by_label("3 Gold", exact=True)).to_be_visible()
    hero.drag(hero.item("sack:0/leather_helmet"), screen.button("Helmet: empty"))
    expect(hero.health).to_contain_text("8 / 8")

    hero.item("sack:0/knife").click()
    assert screen.serious_faults() == []
    screen.menu.filter(has_text="Sell").click()
    expect(hero.desk.get_by_label("4 Gold", exact=True)).to_be_visible()

    # The button goes, and Tab must go on from near the next ones.
    screen.answers.last.press("Enter")
    expect(screen.page.locator(".prompt")).to_be_focused()


def test_a_finger_walks_into_a_fight_and_rerolls_a_die(resume):
    screen = resume(arranged("-1,0 +1", gaar=1).match, **PHONE)
    hero = Adventurer(screen)
    assert hero.hex("0,0c").bounding_box()["width"] >= FINGER

    screen.button("Hero").tap()
    screen.answers.last.tap()
    expect(hero.desk.locator(".belongings")).to_have_count(0)
    screen.button("Cancel").tap()

    screen.point_at(hero.hex("-1,0"))
    expect(screen.page.locator(".way-menu .odds").first).to_be_in_viewport()
    screen.button("Confirm").tap()
    screen.answers.first.tap()

    # Whatever is thrown, Dral lives to be asked about a die.
    die = hero.duel.locator(".die[data-glow]").first
    while screen.my_turn.wait_for() or not die.count():
        screen.answers.last.tap()
    expect(hero.duel.locator(".bands [aria-current=true]")).to_be_in_viewport()
    assert screen.serious_faults() == []
    die.tap()
    screen.button("Confirm").tap()
    expect(hero.desk.get_by_role("button", name="0 Gaar")).to_be_visible()


def test_a_solo_hunt_is_played_to_its_result_and_the_hydra_is_struck(server, new_screen):
    table, screen = set_table(server, good_hunt()), new_screen(**LAPTOP)
    page, hero = screen.page, Adventurer(screen)
    screen.sit(table.id, table.keys[0])
    screen.my_turn.wait_for()

    while not (match := match_at(server, table)).outcome:
        revision = screen.revision
        hero.perform(hunting(match))
        page.locator(f"main[aria-busy=false]:not([data-revision='{revision}'])").wait_for()

    assert has_struck(match)
    left, health = map(int, page.locator(".agenda .gauge").first.text_content().split("/"))
    assert left < health
    expect(screen.result.locator("tfoot td")).to_have_text(str(match.outcome.scores[0]))
    assert screen.serious_faults() == []
