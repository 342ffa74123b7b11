"""Armies, the market, fights and campaigns, on arranged positions and in a whole game."""

import re

from playwright.sync_api import expect

from tests.browser.campaigners import Hasty, Rival, campaign_from
from tests.browser.positions import match_at, set_table
from tests.browser.screen import LAPTOP, PHONE, middle
from tests.browser.warlord import Warlord
from tests.clash_of_rage.arena import Arena

HELD_MS = 500
THE_ALCHEMISTS = "13"  # It ends after three turns.
BEFORE_A_CITY = "B2 5 raider 2 huscarl, A2 2 shining_guard 2 templar, C5 1 pikeman"


def test_a_group_is_split_weighed_sent_and_taken_back_in_one_gesture_each(resume):
    screen = resume(Arena(BEFORE_A_CITY).match, **LAPTOP)
    lord = Warlord(screen)
    odds = lord.preview.locator(".odds").first

    screen.carry(lord.army(0, "B2"), screen.cell("A2"))
    expect(lord.preview.get_by_role("img", name="Raider ×5, Huscarl ×2")).to_be_visible()
    with_all = odds.text_content()
    screen.page.mouse.move(0, 0)
    screen.page.mouse.up()

    screen.button("Just one").click()
    screen.button("One more: Huscarl").click()
    screen.page.mouse.move(*middle(screen.cell("A2")))
    expect(odds).not_to_have_text(with_all)
    screen.point_at(screen.cell("A2"))
    expect(lord.counts(0, "A2")).to_have_text(["1", "1"])
    expect(lord.counts(0, "B2")).to_have_text(["4", "1"])

    screen.button("Undo").click()
    expect(lord.counts(0, "B2")).to_have_text(["5", "2"])
    expect(screen.button("Pass")).to_be_visible()


def test_a_finger_previews_a_march_and_the_keyboard_counts_one_out(resume):
    screen = resume(Arena(BEFORE_A_CITY).match, **PHONE)
    lord, keys = Warlord(screen), screen.page.keyboard

    lord.army(0, "B2").tap()
    screen.button("Leave one").tap()
    screen.point_at(screen.cell("A2"))
    expect(lord.preview.locator(".odds").first).to_be_in_viewport()
    assert screen.serious_faults() == []
    screen.button("Confirm").tap()
    expect(lord.counts(0, "B2")).to_have_text(["1"])

    screen.menu_entry("Play from a list").press("Enter")
    screen.dialog.locator("summary", has_text=re.compile("March to the Stone at A1")).last.press("Enter")
    screen.dialog.get_by_role("button", name="Confirm").press("Enter")
    keys.press("Escape")
    expect(lord.army(0, "A1")).to_be_attached()


def test_equipment_is_dragged_from_the_market_and_from_type_to_type(resume):
    screen = resume(Arena(BEFORE_A_CITY, market="maul", gold=[5, 0]).match, **PHONE)
    lord = Warlord(screen)
    giant, huscarl = (screen.page.locator(".unit", has_text=name) for name in ("Frost Giant", "Huscarl"))

    with screen.finger(screen.page.locator(".stall .card-button", has_text="Maul").first, giant):
        expect(lord.preview).to_contain_text(re.compile(r"Power: \d+ → \d+"))
    maul = giant.locator(".sockets .card-button[data-glow]", has_text="Maul")

    with screen.finger(maul, huscarl):
        expect(huscarl).to_have_attribute("data-aimed", "true")
    expect(huscarl).to_contain_text("Maul")
    expect(maul).to_have_count(0)


def test_a_combat_is_played_roll_by_roll_until_it_is_skipped_to_its_result(resume):
    # Shields on both sides make it last.
    gear = "huscarl mountain_aegis, templar tower_shield"
    arena = Arena("B2 5 huscarl, A2 6 templar, C5 1 pikeman", gear=gear)
    arena.engage("B2", "A2", dice=[0])
    screen = resume(arena.match, speed="normal", **LAPTOP)
    lord = Warlord(screen)
    expect(screen.page.locator(".contested")).to_be_attached()
    assert screen.serious_faults() == []

    screen.button("Fight to the end").click()
    expect(lord.clash.locator(".die")).to_have_count(4)
    screen.button("Skip to the result").click()

    expect(screen.page.locator(".clash.over")).to_contain_text("Nobody left", timeout=3000)
    expect(lord.clash).to_have_count(0)


def test_what_a_rival_buys_and_where_it_marches_stay_in_sight(server, new_screen):
    arena = Arena(BEFORE_A_CITY, market="maul", gold=[5, 0])
    table, watcher = set_table(server, arena.match), new_screen(speed="normal", **PHONE)
    mover = new_screen(**LAPTOP)
    for screen, key in zip((mover, watcher), table.keys, strict=True):
        screen.sit(table.id, key)
        screen.prompt.wait_for()
        screen.page.keyboard.press("Escape")
    lord, trail = Warlord(mover), watcher.page.locator(".wake")

    mover.carry(
        mover.page.locator(".stall [data-glow]", has_text="Maul").first, mover.page.locator(".unit").first
    )
    mover.page.mouse.up()
    expect(watcher.page.locator(".news")).to_contain_text("Player 1 buys Maul")
    mover.answers.last.click()
    watcher.button("Pass").tap()

    mover.my_turn.wait_for()
    mover.carry(lord.army(0, "B2"), mover.cell("A1"))
    mover.page.mouse.up()
    mover.answers.last.click()
    watcher.my_turn.wait_for()
    expect(trail).to_have_count(1)
    watcher.button("Pass").tap()
    expect(trail).to_have_count(0)


def test_a_shared_screen_changes_hands_in_the_open_and_keeps_each_secret(server, new_screen):
    screen = new_screen(**LAPTOP)
    arena = Arena("B2 1 raider, B5 1 pikeman, F1 1 runner", scenario=6, corrupt=1)
    table, page = set_table(server, arena.match), screen.page
    curtain = page.get_by_role("button", name=re.compile("I am"))
    backs = page.locator(".fan-hand .card-back")

    role = page.get_by_text("Secret role", exact=True)
    own_pick = screen.log.filter(has_text="in secret")

    def is_at_the_screen(seat):
        expect(screen.my_turn.locator("> .seat-badge")).to_have_attribute("data-seat", str(seat))
        expect(backs).to_have_count(3)
        expect(page.locator("[data-card^='hand/']")).to_have_count(0)
        expect(role).to_have_count(0)

    screen.sit(table.id, *table.keys)
    curtain.click()
    is_at_the_screen(0)
    screen.button("Pass").click()
    is_at_the_screen(1)
    screen.button("Undo").click()
    is_at_the_screen(0)
    screen.button("Pass").click()
    is_at_the_screen(1)
    screen.button("Peek").click(delay=HELD_MS)
    is_at_the_screen(1)
    screen.button("Peek").click()
    expect(screen.hand.last).to_contain_text("Corrupt")
    expect(role).to_have_count(1)

    for seat in (2, 0, 1, 2):
        screen.button("Pass").click()
        is_at_the_screen(seat)
    screen.button("Pass").click()

    for _ in range(3):
        expect(curtain).to_be_visible()
        expect(page.locator(".card, .log")).to_have_count(0)
        curtain.click()
        expect(screen.hand).to_have_count(4)
        expect(own_pick).to_have_count(0)
        page.locator(".fan-hand [data-glow]").first.click()
        screen.menu.click()
    expect(backs).to_have_count(3)
    expect(own_pick).to_have_count(0)
    screen.button("Peek").click()
    expect(own_pick).to_have_count(1)


def test_a_short_campaign_is_played_to_its_result_through_a_restart(server, new_screen):
    table = set_table(server, campaign_from(THE_ALCHEMISTS))
    screen = new_screen(**LAPTOP)
    page, lord, bot, rival = screen.page, Warlord(screen), Hasty(), Rival(server, table)
    screen.sit(table.id, table.keys[0])

    restarted = False
    while True:
        revision = rival.sit_tight()
        screen.wait_for(revision)
        if (match := match_at(server, table)).outcome:
            break
        if match.game.campaign.verdicts and match.decision_for(0).question == "briefing":
            server.kill()
            server.start()
            restarted = True
            expect(page.locator(".offline")).to_be_hidden()
            expect(page.locator(".told .episodes li")).to_have_count(2)
            expect(page.locator(".told [data-state=now]")).to_contain_text("The Final Battle")
            assert screen.serious_faults() == []
        lord.follow(match, 0, bot)
        page.locator(f"main[aria-busy=false]:not([data-revision='{revision}'])").wait_for()

    assert restarted
    expect(screen.result).to_contain_text(f"Player {match.outcome.winners[0] + 1} wins the campaign")
    assert screen.serious_faults() == []
    screen.errors[:] = [error for error in screen.errors if "ERR_CONNECTION_REFUSED" not in error]
