"""Each scenario's Iron Challenge, beside the same position at Heroic."""

import pytest

from tests.kingdom_rush.arena import Arena, begin, muster

pytestmark = [pytest.mark.rule("K-106", "K-107"), pytest.mark.parametrize("difficulty", ["heroic", "iron"])]


def test_1_level_2_towers_cannot_be_bought(difficulty):
    arena = Arena(scenario="1", difficulty=difficulty, crystals=3)
    arena.ready()
    assert "buy:archer:0" in arena.offered()
    assert ("buy:marksman:0" in arena.offered()) == (difficulty != "iron")


def test_2_recover_restores_no_health(difficulty):
    arena = Arena(scenario="2", difficulty=difficulty, heroes="brute A1 health=1 exhausted=hammer")
    arena.move("brute", "A1")
    arena.play("recover")
    assert (arena.hero("brute").health, arena.hero("brute").exhausted) == (
        1 if difficulty == "iron" else 5,
        (),
    )


def test_3_a_blocked_lilith_loses_the_game(difficulty):
    arena = Arena("D4 o", scenario="3", difficulty=difficulty, map="bend", escort="E4")
    arena.end_round()
    assert arena.ending == ("escort_blocked" if difficulty == "iron" else None)


def test_4_there_are_no_spells(difficulty):
    assert len(muster(begin(4, difficulty=difficulty)).game.spells) == (0 if difficulty == "iron" else 2)


def test_5_the_white_site_keeps_its_towers(difficulty):
    arena = Arena(scenario="5", difficulty=difficulty, map="bend", players=1, towers="archer C4, mage C2")
    arena.end_round()
    assert arena.hand() == ("mage" if difficulty == "iron" else "archer mage")


def test_6_ghosts_pay_nothing(difficulty):
    arena = Arena("C1 o card=ghost_1 tiles=A1, C5 o tiles=A1", scenario="6", difficulty=difficulty)
    arena.end_round()
    assert arena.game.crystals == (1 if difficulty == "iron" else 3)


def test_7_blackburn_starts_one_space_further_on(difficulty):
    game = begin(7, difficulty=difficulty).game
    [boss] = [tray for tray in game.trays if tray.boss]
    assert game.board.routes[1].index(boss.space) == (1 if difficulty == "iron" else 0)


def test_8_the_trailblazers_are_on_top_of_their_stacks(difficulty):
    game = begin(8, difficulty=difficulty).game
    for stack, printed in zip(game.stacks, game.setup.stacks, strict=True):
        backs = printed.cards.split()
        if difficulty == "iron":
            backs = ["6Y"] * backs.count("6Y") + [back for back in backs if back != "6Y"]
        assert [card.pool for card in reversed(stack.cards)] == backs


def test_9_artillery_cannot_target_flyers(difficulty):
    arena = Arena("C1 oF, C3 o", scenario="9", difficulty=difficulty, players=1, hands="bombard archer")
    arena.build("bombard", "B2", "E")
    assert arena.targets() == ({"C3"} if difficulty == "iron" else {"C1", "C3"})
    arena.play("done")
    arena.build("archer", "D2", "W")
    assert arena.targets() == {"C1", "C3"}


def test_10_there_is_no_pearl(difficulty):
    spells = muster(begin(10, difficulty=difficulty)).game.spells
    assert ("pearl" in spells, len(spells)) == ((False, 2) if difficulty == "iron" else (True, 3))
