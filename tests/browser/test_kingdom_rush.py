"""Kingdom Rush on the board. On the map `fork`, seat 0 owns B2, and the road runs C1, C2, C3, D3, E3, F3."""

import pytest
from playwright.sync_api import expect

import tablee
from tablee.games.kingdom_rush.box import BOX
from tests.browser.defender import Defender
from tests.browser.positions import set_table
from tests.browser.screen import middle
from tests.browser.test_access import PHONE
from tests.browser.traffic import Traffic
from tests.kingdom_rush.arena import Arena

EAST, SOUTH = 1, 2


@pytest.fixture
def defend(resume):
    return lambda arena, **options: Defender(resume(arena.match, **options))


def firing(tower, trays):
    arena = Arena(trays, hands=f"{tower} | archer")
    arena.build(tower, "B2", "E")
    return arena


def won_game():
    """A solo game that the bot wins: its start, and each action with the choice that it stands for."""
    for seed in range(5):
        match = tablee.new_match("kingdom-rush/1", players=1, seed=seed, options={"difficulty": "1-star"})
        start, bot, moves = match.clone(), tablee.bot("greedy", seed=seed), []
        while match.outcome is None:
            choice = bot.choose(match, 0)
            if not match.decisions[0].automatic_pass(despite_idle=True):
                actions = BOX.scene(match.view(0), BOX.words("en", ("Player 1",))).actions
                moves.append((next(action for action in actions if choice in choices_of(action)), choice))
            match.play(0, choice)
        if match.outcome.winners:
            return start, moves
    raise AssertionError("The bot wins no game.")


def choices_of(action):
    return action.fitting.places if action.fitting else action.choices


def test_scenario_1_is_won_on_the_board(resume):
    start, moves = won_game()
    screen = resume(start, as_host=True, reduced_motion="reduce")
    defender = Defender(screen)

    for action, choice in moves:
        answered = screen.page.locator(f"main[aria-busy=false]:not([data-revision='{screen.revision}'])")
        defender.perform(action, choice)
        answered.wait_for()

    expect(screen.result).to_contain_text("Victory")
    assert sum(action.fitting is not None for action, _ in moves) > 20
    traffic = Traffic(screen.page)
    screen.result.get_by_role("button", name="Next: 2.").dblclick()
    expect(screen.page.locator(".standing h1")).to_contain_text("2.")
    assert sum(request.url.endswith("/api/tables") for request in traffic.requests) == 1


def test_a_dragged_tower_faces_the_hordes_and_turns_until_it_is_confirmed(defend):
    defender = defend(Arena("C1 o, C2 o, C3 o", hands="archer | archer"))
    screen, revision = defender.screen, defender.screen.revision

    defender.drag(defender.card("Archer"), screen.cell("B2"))
    expect(defender.facing).to_have_attribute("data-facing", str(EAST))
    expect(screen.page.locator(".tray.missed")).to_have_count(0)
    screen.page.keyboard.press("r")
    expect(defender.facing).to_have_attribute("data-facing", str(SOUTH))
    expect(screen.page.locator(".tray.missed")).to_have_count(2)
    for key, facing in (("ArrowRight", EAST), ("ArrowDown", SOUTH)):
        screen.page.keyboard.press(key)
        expect(defender.facing).to_have_attribute("data-facing", str(facing))
    assert screen.revision == revision
    assert screen.serious_faults() == []

    screen.page.keyboard.press("Enter")
    expect(defender.bench).to_contain_text("C3")


def test_an_illegal_spot_says_why(defend):
    defender = defend(firing("archer", "C2 op/oo"))
    screen, revision = defender.screen, defender.screen.revision

    defender.lay("A1-B1")
    expect(defender.verdict.get_by_role("button", name="Rule K-64")).to_be_visible()
    expect(screen.page.locator(".fault")).to_have_count(1)
    screen.page.keyboard.press("r")
    expect(defender.verdict).to_contain_text("cannot be turned")
    # A refusal shakes the tray, which would spoil the aim.
    screen.page.wait_for_function("() => !document.querySelector('.mat').getAnimations().length")
    x, y = defender.point("A3")
    screen.page.mouse.move(x - (defender.point("B3")[0] - x) * 0.65, y)
    expect(defender.verdict).to_contain_text("sticks out")
    assert screen.revision == revision
    assert screen.serious_faults() == []

    defender.aim("A2-B2")
    expect(defender.verdict).to_have_text("Covers 2")


def test_a_tray_out_of_reach_says_so_and_a_target_is_one_click_away(defend):
    defender = defend(firing("archer", "C2 o, E3 s"))

    defender.screen.cell("E3").click()
    expect(defender.verdict.get_by_role("button", name="Rule K-11")).to_be_visible()
    expect(defender.bench.locator(".legend").get_by_role("button", name="Rule K-61")).to_be_visible()

    defender.bench.locator(".others button").click()
    defender.lay("A1-B1")
    expect(defender.page.locator(".fate[data-fate=destroyed]")).to_be_visible()


def test_a_hero_is_lifted_from_its_own_block(defend):
    defender = defend(Arena("C2 o", heroes="ranger C2 on=D4, brute"))

    defender.screen.cell("C2").click()
    defender.screen.cell("C2").click()

    assert defender.held == "D4-E4-D5-E5"
    expect(defender.bench.locator(".laid")).to_have_count(0)


def test_a_free_tile_is_turned_mirrored_and_laid_with_the_keys(defend):
    defender = defend(firing("adept", "C2 .o/oo"))
    keys = defender.page.keyboard
    defender.aim("A1-B2")

    seen = [defender.held]
    for key in "rrr":
        keys.press(key)
        seen.append(defender.held)
    assert set(seen) == {"A1-A2-B2", "A1-B1-A2", "A1-B1-B2", "B1-A2-B2"}
    while defender.held != "A1-A2-B2":
        keys.press("r")
    keys.press("f")
    keys.press("ArrowRight")
    assert defender.held == "C1-B2-C2"
    keys.press("ArrowLeft")
    keys.press("Enter")

    expect(defender.page.locator(".fate[data-fate=destroyed]")).to_be_visible()


def test_a_finger_builds_then_drags_the_tile_above_itself_and_confirms(defend):
    defender = defend(Arena("C2 oo", hands="archer | archer"), **PHONE)
    screen = defender.screen
    defender.build("Archer", "B2", EAST)
    defender.bench.wait_for()
    revision = screen.revision

    # The board is turned for an upright screen, which takes A1-B1 to A5-A4.
    x, y = defender.point("A5")
    finger = x, y + (y - defender.point("A4")[1])
    defender.slide(defender.point("C3"), finger)
    expect(defender.verdict).to_have_text("Recouvre 2 cases ennemies")
    assert defender.held == "A4-A5"
    assert screen.revision == revision
    assert middle(screen.cell("C2"))[1] < defender.bench.bounding_box()["y"]
    assert screen.serious_faults() == []

    screen.button("Poser").tap()
    expect(screen.page.locator(".fate[data-fate=destroyed]")).to_be_visible()


def test_the_outlook_shows_each_fate_and_ready_warns_of_an_escape(defend):
    arena = Arena("E3 ooo, C3 o soldiers=B1, C1 o, C5 o tiles=A1", hands="archer | archer")
    screen = defend(arena).screen
    fates = screen.page.locator(".fates")

    expect(fates.locator(".fate[data-fate=escapes]")).to_contain_text("3")
    for fate in (".fate[data-fate=held]", ".fate[data-fate=destroyed]", ".way[data-fate=moves]"):
        expect(fates.locator(fate)).to_have_count(1)
    screen.button("Show it on the board").click()
    expect(fates).to_have_count(0)

    revision = screen.revision
    screen.button("Ready").click()
    expect(screen.page.locator(".action-menu")).to_contain_text("3 hearts")
    assert screen.revision == revision


def test_a_team_mates_moves_leave_the_tile_in_hand(server, new_screen):
    table = set_table(server, firing("adept", "C2 oo").match)
    mine, theirs = (Defender(new_screen(speed=speed)) for speed in ("slow", "instant"))
    for defender, key in zip((mine, theirs), table.keys, strict=True):
        defender.screen.sit(table.id, key)
        defender.screen.my_turn.wait_for()
    mine.aim("D4-E5")
    mine.page.keyboard.press("r")
    held, revision = mine.held, mine.screen.revision

    theirs.drag(theirs.card("Archer"), theirs.page.locator(".panel[data-seat='0']"))

    mine.screen.wait_for(revision + 1)
    expect(mine.page.locator(".panel[data-seat='0']")).to_contain_text("Marksman")
    assert mine.held == held


def test_the_move_list_lays_a_tile(defend):
    screen = defend(firing("archer", "C2 ...../..oo")).screen

    screen.menu_entry("Play from a list").click()
    expect(screen.dialog).to_contain_text("(c2 d2)")
    screen.dialog.locator("summary").click()
    assert screen.serious_faults() == []
    screen.button("c2 d2 · Covers 2").click()

    expect(screen.page.locator(".fate[data-fate=destroyed]")).to_be_attached()


def test_space_holds_fire_while_the_tray_is_enlarged(defend):
    defender = defend(firing("archer", "C2 oo"))
    expect(defender.bench).to_be_visible()

    defender.page.keyboard.press("Space")

    expect(defender.screen.log.last).to_contain_text("1 shot unused")


def test_a_team_mates_quick_moves_are_told_one_by_one(server, new_screen):
    table = set_table(server, Arena("C2 oo", hands="archer | mage bombard").match)
    mine, theirs = new_screen(speed="normal"), new_screen()
    for screen, key in zip((mine, theirs), table.keys, strict=True):
        screen.sit(table.id, key)
        screen.my_turn.wait_for()
    # With its clock stopped, the first move stays on screen however late the second comes.
    mine.page.clock.install(time=0)
    mine.page.clock.pause_at(60)

    for tower, upgrade in (("Mage", "Adept"), ("Bombard", "Cannon")):
        Defender(theirs).card(tower).click()
        theirs.page.locator(".recipient").click()
        expect(theirs.log.last).to_contain_text(upgrade)

    remark = mine.page.locator(".mate-remark")
    expect(remark).to_contain_text("Adept")
    expect(mine.my_turn).to_be_visible()
    mine.page.clock.run_for(1000)
    expect(remark).to_contain_text("Cannon")


def test_a_double_click_on_ready_does_not_skip_the_shop(defend):
    screen = defend(Arena(players=1, crystals=2)).screen
    screen.answers.filter(has_text="Ready").click()
    keep = screen.answers.filter(has_text="Save the crystals")

    keep.dispatch_event("click", {"detail": 2})
    screen.page.locator("[data-card='offer/archer']").click()
    screen.menu.first.click()
    expect(screen.log.filter(has_text="The team buys Archer")).to_have_count(1)
