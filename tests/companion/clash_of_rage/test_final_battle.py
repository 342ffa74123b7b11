"""Scenario 15."""

from tests.companion.clash_of_rage.evenings import ELVES, advance, at, offered, playing


def test_case_33_a_deployment_is_whole_with_three_on_each_building():
    phone = at(15, won={8: 0})
    assert phone.question("deploy:0", "godleif", 17, (10, 2, 2)).kind == "doubt"
    assert phone.question("deploy:0", "godleif", 17, (8, 6, 3)).kind == "doubt"
    assert phone.tap("deploy:0", "godleif", 17, (8, 3, 3)).said() == [
        "Player 1 deploys 8 on the City, 3 on the Forge and 3 on the Stone."
    ]
    assert sum(amount.start for amount in phone.question("deploy:0").amounts) == 14


def test_case_34_the_first_clan_out_takes_the_elves_and_opens_the_next_action():
    phone = playing(15, won={1: 1}, grudges=(0, 2)).tap("eliminate:1")
    assert "Player 2 now plays the Elves" in phone.said()[1]
    assert (phone.game.rewards_of(1), phone.game.grudges_ready(1)) == ([], 0)
    assert "claim:0" not in offered(phone)
    assert advance(advance(phone)).screen().status == "Turn 1 · Second action · Elves"
    assert "must leave Esméril" in phone.alerts()[-1]
    assert "adds an Elf of any type to each building" in advance(advance(advance(phone))).alerts()[-1]
    assert advance(phone).alerts()[-1] == "The Elves can only Move and Fight."


def test_the_elves_cannot_be_attacked_in_esmeril():
    phone = playing(15, 3)
    assert [side for side, _ in phone.question("attack:0").answers] == [1, 2]
    assert [side for side, _ in phone.tap("eliminate:2").question("attack:0").answers] == [ELVES, 1]


def test_the_elves_win_for_their_player():
    phone = playing(15, 3).tap("eliminate:1").tap("eliminate:0")
    assert phone.game.elf_seat == 1
    assert phone.tap("eliminate:2").tap("claim:1").said() == [
        "Vasconis keeps his throne, thanks to Player 2."
    ]


def test_the_last_clan_wins_once_the_elves_fall_or_at_once_if_the_players_prefer():
    phone = playing(15).tap("eliminate:1")
    assert phone.screen().alerts[0].ours
    assert phone.tap("end_scenario:15", 0).game.winner == 0
    phone.undo()
    assert offered(phone.tap(f"eliminate:{ELVES}"))[0] == "claim:0"


def test_the_takeover_guide_leads_the_page_until_its_steps_are_ticked():
    phone = playing(15, 3).tap("eliminate:1")
    for step in ("pack", "sheet", "arm"):
        assert phone.screen().tabs[0].blocks[0].title == "Playing the Elves"
        phone.set(f"done.{step}", True)
    assert phone.screen().tabs[0].blocks[0].title == "First action"


def suggested(phone):
    items = [item for tab in phone.screen().tabs for block in tab.blocks for item in block.items]
    return [item.rule for item in items if getattr(item, "ours", False)]


def test_our_readings_of_the_goal_the_takeover_and_the_assaults_are_suggestions():
    assert "C-76" in suggested(playing(15, 3))
    assert "C-78" in suggested(playing(15, 3).tap("eliminate:1"))
    assert "C-26" in suggested(playing(15, 3).tap("attack:0", 1, (0, 1)))
