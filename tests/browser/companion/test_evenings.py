"""An evening's upkeep of each game, on two phones, through a crash of the server."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.companion.handset import GO_ON, PHONE, Handset

MOST_TAPS = 3
ANA, BO, CLEO = range(3)


@pytest.fixture
def sit(new_screen):
    """Gives Ana's phone, which is shared, and Bo's own. Both are on the first tab."""

    def at(scenario, players, **options):
        ana = Handset(new_screen(**PHONE)).start(scenario, ["Ana", "Bo", "Cleo"][:players], **options)
        bo = Handset(new_screen(**PHONE)).join(ana.link, seat=BO)
        ana.press(ana.page.get_by_role("checkbox").first)
        expect(bo.page.get_by_role("checkbox").first).to_be_checked()
        for phone in (ana, bo):
            phone.press(phone.screen.button("Ready to play"))
        return ana, bo

    return at


@contextmanager
def outage(server, *phones):
    """What is tapped meanwhile is sent once the server is back."""
    server.kill()
    try:
        for phone in phones:
            expect(phone.outage).to_be_visible()
        yield
    finally:
        server.start()
    for phone in phones:
        phone.page.evaluate("dispatchEvent(new Event('online'))")
        expect(phone.outage).to_be_hidden()
        phone.screen.forgive("ERR_CONNECTION_REFUSED")


def test_euthia_behemoth_a_tied_colony_and_the_final_scoring(server, sit):
    ana, bo = sit("euthia/1", 2, mode="competitive")
    assert ana.tap("begin_game") == ana.tap("place_behemoth") == bo.tap("reveal_colony:1") == 1
    assert bo.tap("guide_behemoth", "several1", "nearest_half_life") <= MOST_TAPS
    ana.reads("Nearest, Half-life", "the lowest number")
    for seat in (ANA, BO, ANA, BO):
        assert bo.tap("add_token:1", seat) <= MOST_TAPS

    with outage(server, ana, bo):
        ana.press(ana.target("next_turn:1:2"))
    bo.tap("end_round:1")
    expect(ana.status).to_contain_text("Round 2 of 12")

    ana.tap("add_token:1", ANA)
    ana.tap("add_token:1", BO)
    expect(bo.row("Colony 1")).to_contain_text("6/6")
    ana.tap("add_token:1", GO_ON, ANA)
    bo.reads("Rule overridden")
    bo.undo()

    ana.unfold("Corrections")
    ana.set("round", 12)
    bo.tap("next_turn:12:2")
    bo.tap("end_round:12")
    bo.tap("score", [31, 40])
    # Each has 1 for the one Colony that they helped, and half of the first two ranks' 5 and 3 (S-47).
    ana.reads("36", "45")
    expect(ana.alerts).to_contain_text("Bo wins")


def test_clash_of_rage_a_campaign_joined_midway_with_secret_roles_and_a_combat(server, sit):
    ana, bo = sit("clash-of-rage/campaign", 3)
    assert ana.tap("add_played:0", 12, ANA) <= MOST_TAPS
    ana.tap("name_scenario:1", 6)
    ana.tap("deal_roles")
    roles = []
    for seat, phone in enumerate((ana, bo, ana)):
        phone.press(phone.target(f"look:{seat}"))
        phone.press(phone.question.locator(".go-on"))
        roles.append(phone.question.locator(".ask").inner_text().partition(".")[0])
        phone.press(phone.screen.button("Hide it"))
    assert sorted(roles) == ["You are a Free Clan", "You are a Free Clan", "You are the Corrupt Clan"]

    ana.tap("start:6")
    bo.tap("reveal_tactics:1", [17, 4, 9])
    assert bo.go_on() == 1
    expect(ana.status).to_have_text("Turn 1 · First action · Bo")
    assert bo.tap(f"attack:1:{CLEO}", [0, 0, 1, 0]) <= MOST_TAPS

    with outage(server, ana, bo):
        bo.press(bo.target("assault:0"))
    for reply in ([1, 0, 1], 3):
        bo.answer(reply)
    ana.reads("Bo deals 3 wounds")
    assert ana.tap("assault:1", [0, 0, 0], 1) <= MOST_TAPS
    # An assault takes one more for each icon that has changed since that side's last.
    assert bo.tap("assault:2", [2, 0, 1], 1) == MOST_TAPS + 1
    assert ana.tap("end_combat", BO, "city") <= MOST_TAPS
    expect(bo.row("Bo")).to_contain_text("1/4")

    ana.unfold("skip ahead")
    ana.set("turn", 4)
    ana.tap("skip_to_end:4")
    ana.tap("crown_traitor", GO_ON)
    winner = ["Ana", "Bo", "Cleo"][roles.index("You are the Corrupt Clan")]
    bo.reads(f"{winner} is the Corrupt Clan")
    for chore in ("disarm", "note_sheet", "keep_nothing:0"):
        ana.tap(chore)
    bo.tap("name_kept:1", "Axe")
    for chore in ("keep_nothing:2", "close_scenario:6"):
        ana.tap(chore)
    bo.reads(f"{winner} keeps card 6")
    expect(bo.status).to_contain_text("2 scenarios played")


def test_heroes_a_skirmish_from_the_first_roll_to_the_last_unit(server, sit):
    griffins, crusaders, troglodytes, harpies, evil_eyes, medusas, minotaurs = 2, 3, 5, 6, 7, 8, 9
    six_gold, one_valuable = 1, 4
    ana, bo = sit("homm3/skirmish", 2, length="short")
    ana.tap("choose_hero:0", "catherine")
    bo.tap("choose_hero:1", "mutare")
    ana.tap("roll_first_player", [six_gold] * 2, [one_valuable] * 2)
    ana.tap("begin_combat")
    bo.reads("Ana holds the initiative token", "Over to the Griffins")

    assert ana.tap(f"attack:1:{griffins}:{harpies}", [1]) <= MOST_TAPS
    bo.reads("Harpies are destroyed", "Over to the Minotaurs")
    bo.undo()
    expect(ana.row("Harpies")).to_contain_text("3/3")
    ana.tap(f"attack:1:{griffins}:{harpies}", [1])

    with outage(server, ana, bo):
        bo.press(bo.target(f"attack:1:{minotaurs}:{crusaders}"))
    for die in (0, 1):
        bo.answer([die])
    ana.reads("Crusaders: 2 damage", "Minotaurs: 2 damage")

    for unit in (troglodytes, evil_eyes, medusas):
        assert ana.tap(f"play_on:{unit}", "damage", 4) <= MOST_TAPS
    while "Round 1" in ana.status.inner_text():
        assert ana.go_on() == 1
    ana.tap(f"play_on:{minotaurs}", "damage", 2)
    ana.tap("conclude")
    bo.reads("Ana has destroyed the enemy army")


def test_kingdom_rush_a_horde_escapes_and_the_campaign_notes_the_victory(server, sit):
    ana, bo = sit("kingdom-rush/campaign", 2)
    hearts, crystals, portals, tokens, spaces, hordes = 10, 3, 1, 1, 2, 0
    ana.open("companion.setup")
    ana.tap("start:1", hearts, crystals, portals, "Alleria", 5, "Malik", 6, tokens, spaces, hordes)
    expect(ana.main).to_contain_text("Towers and heroes")
    for phase in ("play", "destroy", "advance", "pick_up", "buy"):
        assert bo.tap(f"end_phase:1:{phase}") == 1
    for phase in ("spawn", "play", "destroy", "advance"):
        assert ana.tap(f"end_phase:2:{phase}") == 1
    bo.reads("advances to 1")

    bo.open(1)
    with outage(server, ana, bo):
        bo.press(bo.target("battle.crystals").locator(".tool-minus"))
        bo.press(bo.target("battle.crystals").locator(".tool-minus"))
    expect(ana.status).to_contain_text("1 crystal")

    for phase in ("pick_up", "buy"):
        ana.tap(f"end_phase:2:{phase}")
    assert ana.tap("spawn_each:3", "portal") <= MOST_TAPS
    ana.tap("end_phase:3:play")
    expect(bo.alerts).to_contain_text("about to get out")
    assert ana.tap("destroy:2", 1) <= MOST_TAPS
    ana.tap("end_phase:3:destroy")
    assert ana.tap("end_phase:3:advance", 3, 1) <= MOST_TAPS
    bo.reads("loses 7 hearts")
    expect(bo.status).to_have_text("Round 3 · 3 hearts · 2 crystals")

    bo.tap("finish:victory")
    ana.open("scenario.campaign")
    expect(ana.main).to_contain_text("Scenarios won: 1 of 10")
