"""The town screen: a whole Adventure, a phone, and a shared screen."""

import re

from playwright.sync_api import Locator, expect

from tests.browser.positions import set_table
from tests.browser.screen import LAPTOP, PHONE, Screen
from tests.homm3.adventure.journey import Journey, playing

MOST_PROMPTS = 300
WHOLE_ARMY = "few halberdiers, few marksmen, few griffins, few crusaders, few zealots, few champions"


def lot(screen: Screen, name: str) -> Locator:
    return screen.page.locator(f"[data-card='town0/{name}']")


def use(screen: Screen, thing: Locator, label: str) -> None:
    screen.press(thing.and_(screen.page.locator("[data-glow]")))
    screen.press(screen.menu.filter(has_text=label))


def play_in_town(screen: Screen) -> None:
    """Makes one click like an eager beginner: play the card, recruit, build, then end the turn."""
    page = screen.page
    wanted = (
        screen.menu,
        page.locator(".gallery [data-glow]:not([data-option^='option/trade'])"),
        page.locator(".town:not(:has(~ .gallery)) [data-glow]"),
        screen.answers,
    )
    # Waiting for each thing to stand still, as a real click does, would triple a game's time.
    next(things for things in wanted if things.count()).last.dispatch_event("click")
    page.locator("main[aria-busy=true]").wait_for(state="detached")


def test_a_short_adventure_against_the_bot(server, new_screen):
    journey = Journey(length="short", on_top="imp_cache trading_post trading_post", dice=None)
    table, screen = set_table(server, journey.match, rival="greedy"), new_screen(**LAPTOP)
    page = screen.page
    screen.sit(table.id, table.keys[0])

    use(screen, screen.gallery.filter(has_text="Imp Cache"), "Take this card")
    expect(lot(screen, "castle_city_hall")).to_contain_text(re.compile("Missing 1$"))
    expect(lot(screen, "griffins")).to_contain_text("Towers")
    use(screen, lot(screen, "castle_towers"), "Build for 5 gold, 3 materials, 1 valuable")
    expect(lot(screen, "castle_towers")).to_contain_text("Built")
    use(screen, lot(screen, "griffins"), "Recruit for 4 gold")
    expect(lot(screen, "griffins")).to_contain_text("Few")
    use(screen, lot(screen, "marksmen"), "Recruit for 3 gold")
    expect(page.locator(".store b")).to_have_text(["3", "0", "0"])
    assert screen.serious_faults() == []

    # Two attacks of 2 reach level 5 with +1 or +2, which is 3 rolls in 9.
    use(screen, page.locator(".town-hand [data-glow]"), "Play this card")
    expect(page.locator(".odds-grid td")).to_have_text(["33%", "0%", "0%"])
    page.locator(".odds-grid td button").first.click()
    expect(screen.log.filter(has_text="against level 5")).to_contain_text("Griffins and Marksmen")

    for _ in range(MOST_PROMPTS):
        screen.my_turn.or_(screen.result).first.wait_for()
        if screen.result.count():
            break
        if page.locator(".country").count():
            play_in_town(screen)
        else:
            screen.play()

    expect(screen.result.get_by_role("row")).to_have_text([re.compile("Player 1"), re.compile("Bot")])
    expect(screen.log.filter(has_text="Final battle").last).to_be_attached()
    assert screen.log.filter(has_text="destroyed").count() > 0


def test_a_phone_shows_the_best_pairs_first_and_a_second_tap_fights(resume):
    journey = playing("dragon_utopia", army=f"{WHOLE_ARMY}, few archangels", dice=None)
    screen = resume(journey.match, **PHONE, locale="fr-FR")
    rows = screen.page.locator(".odds-grid tbody tr")

    expect(rows.first).to_contain_text(re.compile("Champions.*Archanges"))
    expect(rows.last).to_be_in_viewport(ratio=1)
    assert screen.serious_faults() == []
    screen.button("Voir les 21 paires").tap()
    expect(rows).to_have_count(21)

    revision, easiest = screen.revision, rows.first.get_by_role("button").first
    easiest.tap()
    expect(screen.button("Confirmer")).to_be_visible()
    assert screen.revision == revision
    easiest.tap()
    expect(screen.log.filter(has_text="gagne le combat")).to_contain_text("contre 6")


def test_the_keyboard_stays_by_the_answers(resume):
    screen = resume(Journey(on_top="temple corpse scholar", dice=None).match, **LAPTOP)
    keys = screen.page.keyboard

    expect(screen.page.locator(".gallery")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    screen.menu.press("Enter")

    expect(screen.log.filter(has_text="takes Temple")).to_be_attached()
    expect(screen.page.locator(".town")).to_be_focused()


def test_one_screen_passes_openly_to_the_astrologers_and_behind_a_curtain_to_the_draft(server, new_screen):
    journey = Journey(round=2, saved="windmill", on_top="corpse temple scholar", dice=None)
    table, screen = set_table(server, journey.match), new_screen(**LAPTOP)
    page, curtain = screen.page, screen.page.get_by_role("button", name=re.compile("I am"))
    screen.sit(table.id, *table.keys)
    curtain.click()

    screen.gallery.filter(has_text="Income from 0 to 2").click()
    expect(page.locator(".country[data-seat='0'] .town-hand .card-back")).to_be_attached()
    expect(page.locator("body")).not_to_contain_text("Windmill")
    screen.gallery.filter(has_text="Income from 0 to 1").click()

    expect(curtain).to_contain_text("Player 2")
    expect(page.locator("body")).not_to_contain_text("Temple")
    curtain.click()
    expect(screen.gallery).to_have_count(3)
    expect(screen.gallery.filter(has_text="Temple")).to_be_visible()
