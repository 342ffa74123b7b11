"""Playing on the board."""

import re

from playwright.sync_api import expect

from tests.browser.positions import first_move, is_charge, match_until, match_with, offers, scene_of

MOST_PROMPTS = 400


def test_a_whole_skirmish_against_the_bot_then_a_rematch(screen):
    screen.page.goto("/")
    screen.choose("Short")
    screen.button("Play").click()
    for _ in range(MOST_PROMPTS):
        screen.my_turn.or_(screen.result).wait_for()
        if screen.result.count():
            break
        screen.play()

    expect(screen.result.get_by_role("row")).to_have_text([re.compile("Player 1"), re.compile("Bot")])
    assert screen.log.filter(has_text="destroyed").count() > 0
    assert screen.serious_faults() == []

    finished = screen.page.url
    screen.button("Rematch").click()
    screen.my_turn.wait_for()
    assert screen.page.url != finished
    expect(screen.page.locator(".standing")).to_contain_text(re.compile("Set-up|Combat round 1"))


def test_the_full_set_up_by_clicking(screen):
    screen.page.goto("/")
    screen.choose("Short")
    screen.choose("Make every choice")
    screen.button("Play").click()

    screen.gallery.filter(has_text="Catherine").click()
    screen.button("Play as Catherine").click()
    screen.my_turn.wait_for()
    while "Set-up" in screen.page.locator(".standing").text_content():
        screen.play()
        screen.my_turn.wait_for()

    for deed in ("is Catherine", "discards", "places an obstacle"):
        assert screen.log.filter(has_text="Player 1").filter(has_text=deed).count() > 0, deed
    deployed = screen.log.filter(has_text="deploy").filter(has=screen.page.locator("[data-seat='0']"))
    assert deployed.count() >= 3


def test_an_obstacle_turns_and_lands_where_its_ghost_was(resume):
    match, _ = match_with(lambda action: action.facing == 1 and len(action.cover) > 2, setup="full")
    places = {(action.picks[0], action.facing): action for action in scene_of(match).actions}
    anchor = next(cell for cell, facing in places if facing == 1 and (cell, 0) in places)
    screen = resume(match)
    screen.cell(anchor).hover()
    ghost = screen.page.locator(".cover")
    before, lines = ghost.get_attribute("d"), screen.log.count()

    screen.page.keyboard.press("r")
    expect(ghost).not_to_have_attribute("d", before)
    screen.cell(anchor).click()

    expect(screen.log).to_have_count(lines + 1)
    assert set(re.findall(r"\b[A-I]\d+", screen.log.last.inner_text())) == set(places[anchor, 1].cover)


def test_an_attack_shows_its_odds_then_walks_and_strikes_in_one_gesture(resume):
    match, charge = match_with(is_charge)
    enemy, landing = charge.picks
    screen = resume(match, speed="fast")
    walker = screen.cell(charge.path[0]).get_attribute("data-occupant")
    lines = screen.log.count()

    screen.piece(enemy).hover()
    expect(screen.page.locator(".callout-preview")).to_contain_text(re.compile(rf"{landing}.*\d+%"))
    expect(screen.page.locator(".route")).to_be_attached()
    screen.piece(enemy).click()
    screen.cell(landing).click()

    expect(screen.log.nth(lines)).to_contain_text(landing)
    expect(screen.log.nth(lines + 1)).to_contain_text(" attack ")
    assert screen.position()[walker] == landing


def test_a_card_needs_a_second_click_and_escape_steps_back(resume):
    match, play = match_with(
        lambda action: len(action.picks) == 1 and action.choices[0].startswith("play:attack")
    )
    screen = resume(match)
    card, revision = screen.page.locator(f"[data-card='{play.picks[0]}']"), screen.revision

    card.click()
    expect(screen.button(play.label)).to_be_visible()
    screen.page.keyboard.press("Escape")
    expect(screen.menu).to_have_count(0)
    assert screen.revision == revision

    card.click()
    screen.button(play.label).click()
    expect(screen.log.filter(has_text="plays Attack")).not_to_have_count(0)


def test_undo_takes_a_move_back(resume):
    match, move = match_with(lambda action: len(action.path) == 2 and not is_charge(action))
    screen = resume(match)
    position, lines, undo = screen.position(), screen.log.count(), screen.button("Undo")
    expect(undo).to_be_disabled()

    screen.cell(move.path[1]).click()
    expect(screen.cell(move.path[0])).not_to_have_attribute("data-occupant", re.compile("."))
    undo.click()

    expect(screen.log).to_have_count(lines)
    assert screen.position() == position
    expect(undo).to_be_disabled()


def test_the_keyboard_plays_from_a_list(resume):
    match, move = match_with(lambda action: len(action.path) == 2 and not is_charge(action))
    screen = resume(match)
    revision = screen.revision

    screen.menu_entry("Play from a list").press("Enter")
    screen.button(move.label).press("Enter")
    screen.wait_for(revision + 1)
    assert move.path[1] in screen.position().values()


def test_the_arrows_aim_on_the_board_and_enter_plays(resume):
    match = first_move()
    screen = resume(match)
    walker = f"u{match.game.turn.unit}"
    row, column = (start := screen.position()[walker])[0], int(start[1:])
    way, step = ("ArrowRight", 1) if column < 7 else ("ArrowLeft", -1)

    screen.page.keyboard.press(way)
    expect(screen.page.locator(".key-aim")).to_have_text(f"Move to {row}{column + step}")
    screen.page.keyboard.press("Enter")
    expect(screen.piece(walker)).to_have_attribute("data-cell", f"{row}{column + step}")


def test_space_passes(resume):
    match, _ = match_with(lambda action: action.role == "pass")
    screen = resume(match)
    revision = screen.revision

    screen.page.keyboard.press("Space")

    expect(screen.page.locator("main")).to_have_attribute("data-revision", str(revision + 1))


def test_a_player_can_keep_their_cards_for_a_round_and_change_their_mind(resume):
    def asked_twice_in_a_row(match, decision):
        if decision.question != "attack":
            return False
        after = match.clone()
        after.play(decision.seat, "pass")
        while after.decisions and (passing := after.decisions[0].automatic_pass(despite_idle=True)):
            after.play(after.decisions[0].seat, passing.id)
        return [(each.seat, each.question) for each in after.decisions] == [(decision.seat, "attack")]

    screen = resume(match_until(asked_twice_in_a_row))
    revision = screen.revision

    screen.button("None this round").click()

    screen.page.locator(f"main[aria-busy=false]:not([data-revision='{revision}'])").wait_for()
    assert screen.revision >= revision + 2
    reminder = screen.page.get_by_role("button", name="Press to be asked again")
    reminder.click()
    expect(reminder).to_have_count(0)


def test_a_roll_is_played_back_and_can_be_skipped(resume):
    def passing_rolls(match, decision):
        if not offers(decision, "pass"):
            return False
        after = match.clone()
        after.play(decision.seat, "pass")
        return any(event.key == "rolled" for event in after.log(None)[len(match.log(None)) :])

    screen = resume(match_until(passing_rolls), speed="slow")
    revision, die = screen.revision, screen.page.locator(".show-dice .die").first

    screen.page.locator("[data-role=pass]").click()
    die.wait_for(state="attached")
    screen.page.keyboard.press("Escape")

    assert screen.revision == revision + 1


def test_a_piece_explains_itself_and_the_log_links_to_the_rules(resume):
    match = first_move()
    piece = scene_of(match).boards[0].pieces[0]
    screen = resume(match)

    screen.piece(piece.id).hover()
    expect(screen.page.locator(".inspector")).to_contain_text(piece.face.title)
    screen.prompt.hover()

    link = screen.log.last.get_by_role("button", name="Rule")
    link.click()
    expect(screen.dialog.locator(".sought .rule-number")).to_have_text(link.inner_text())
    expect(screen.dialog.locator(".sought")).to_be_in_viewport()


def test_the_board_zooms_and_a_drag_pans_it_without_playing(resume):
    screen = resume(first_move())
    cell, revision, mouse = screen.free_targets.last, screen.revision, screen.page.mouse
    fitted = cell.bounding_box()
    view = screen.page.get_by_role("img", name="Board")
    whole = view.get_attribute("viewBox")

    cell.hover()
    mouse.wheel(0, -300)
    expect(view).not_to_have_attribute("viewBox", whole)
    zoomed = cell.bounding_box()
    mouse.down()
    mouse.move(500, 300, steps=3)
    mouse.up()
    assert zoomed["width"] > fitted["width"]
    assert cell.bounding_box()["x"] != zoomed["x"]

    screen.button("Show the whole board").click()
    assert cell.bounding_box() == fitted
    assert screen.revision == revision
