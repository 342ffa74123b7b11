"""A shared combat: the partner, the card in force, the row of enemies, and deaths on the way."""

import pytest

import tablee
from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.melee import victim
from tablee.games.euthia.state import Familiar
from tests.euthia.duels import reserves
from tests.euthia.table import Table
from tests.euthia.team import DEN, Team


@pytest.mark.rule("E-86")
def test_a_partner_is_within_2_of_the_combat_and_has_a_combat_token():
    team = Team("dral keleia ael maeldur")
    team.give(1, hex="2,1")
    team.give(2, hex="3,1")
    team.give(3, actions="mining trade")
    assert (team.meet("goblin").offered(), team.game.fighting) == ({"invite:1", "alone"}, None)


@pytest.mark.rule("E-86")
def test_a_partner_spends_a_token_out_of_turn_and_arrives_without_entering():
    team = Team("dral eltrea", "1,1 fire", card="stragglers")
    team.give(1, hex="-2,1", familiar=Familiar("owl", "dark", DEN))
    team.meet("boar boar").play("invite:1")
    assert (team.asked, team.offered()) == ((1, "join"), {"agree", "refuse"})
    team.play("agree", rolls=[2, 2])
    assert (team.each("hex"), team.each("health")) == ([DEN, DEN], [7 - 2, 5])
    assert (team.each("actions"), team.game.heroes[1].familiar.hex) == ([["mining", "trade"]] * 2, "")


@pytest.mark.rule("E-86")
def test_a_hero_who_refuses_is_not_asked_again_and_there_is_one_partner_at_most():
    team = Team("dral keleia ael maeldur", card="stragglers").meet("boar boar")
    team.play("invite:1", "refuse")
    assert team.offered() == {"invite:2", "invite:3", "alone"}
    team.play("invite:3", "agree", rolls=[2, 2])
    assert (team.game.fight.seats, team.has("hex actions", 1)) == (
        [0, 3],
        (START, ["mining", "trade", "combat"]),
    )


@pytest.mark.rule("E-86")
def test_the_leader_acts_first_in_each_step():
    team = Team().arm(tiles="first_weapon1", health=5, sack="healing_potion").share("troll", 7, 7, 2, 2, 2)
    asked = []
    for _ in range(3):
        asked.append(team.asked)
        team.play("done")
    assert asked == [(0, "heal"), (1, "heal"), (0, "heal")]
    blows = [(each.key, each.args["seat"]) for each in team.events("first_struck", "attacked")]
    assert blows == [("first_struck", 0), ("first_struck", 1), ("attacked", 0), ("attacked", 1)]


@pytest.mark.rule("E-85")
@pytest.mark.parametrize(
    ("card", "row"),
    [
        ("lull", [("troll", 12, 0, 2)]),
        ("iron_hides", [("troll", 14, 0, 2)]),
        ("faer_rage", [("troll", 12, 1, 3)]),
        ("stragglers", [("troll", 12, 0, 2), ("goblin", 4, 0, 1)]),
    ],
)
def test_the_card_applies_to_a_hero_who_fights_alone_too(card, row):
    team = Team(card=card, exhausted="").meet("troll goblin")
    team.play("alone")
    assert team.row("health", "wounds", "chaos") == row


@pytest.mark.rule("E-85")
def test_the_card_applies_to_every_combat_of_its_round():
    team = Team(land="1,0 lake+1", card="iron_hides", tiles="doom").meet("goblin")
    team.play("alone", "end", rolls=[2, 2])
    team.top("monster1", "gecko")
    team.give(1, hex="0,0", exhausted="")
    team.go("1,0")
    assert team.row("health") == [("gecko", 5 + 2)]


@pytest.mark.rule("E-85")
def test_area_wounds_open_each_enemy_phase_and_cannot_be_blocked():
    team = Team("dral skoldur", card="miasma").arm(tiles="stone_skin", sack="healing_potion")
    team.share("boar", 2, 2, 2).play("done", "done", rolls=[2, 2, 2])
    wounds = [(each.args["seat"], each.args["n"], each.args["cause"]) for each in team.events("wounded")]
    assert wounds == [(0, 1, "area"), (1, 1, "area")] * 2


@pytest.mark.rule("E-79", "E-80", "E-87")
def test_every_enemy_arms_the_reserves_and_spends_its_own_chaos():
    team = Team(card="stragglers")
    team.top("silver", "hide fury bite")
    team.share("ghoul goblin", 4, 4)
    assert team.attacks() == [("ghoul", 0, 2 + 1), ("goblin", 1, 2)]
    assert (team.row("chaos"), reserves(team)) == ([("ghoul", 1), ("goblin", 0)], ["hide", ""])
    assert (team.hand(0), team.hand(1)) == ("", "")


@pytest.mark.rule("E-87")
def test_enemies_take_turns_at_the_leader():
    assert [[victim([2, 0], place, k) for place in range(3)] for k in (1, 2)] == [[2, 0, 2], [0, 2, 0]]
    assert {victim([1], place, k) for place in range(3) for k in (1, 2)} == {1}


@pytest.mark.rule("E-87")
def test_excess_damage_is_lost_and_an_enemy_keeps_its_place_when_the_one_before_it_falls():
    team = Team(card="ambush", tiles="weapon5").share("goblin troll", 2, 2)
    assert (team.asked, team.offered()) == ((0, "aim"), {"aim:0", "aim:1"})
    team.give(1, gaar=1)
    team.play("aim:0", "accept", rolls=[12, 2, 2])
    assert team.attacks() == [("goblin", 0, 1), ("troll", 1, 2), ("troll", 0, 2)]
    assert team.logged("attacked", "target")[:2] == ["goblin", "troll"]
    assert team.logged("attacked", "damage")[1] == 1


@pytest.mark.rule("E-87")
def test_a_first_strike_is_aimed_and_a_stun_holds_only_its_target():
    team = Team("taesiri dral", card="stragglers", tiles="paralyse").share("ghoul goblin")
    team.play("aim:1", "use:paralyse", rolls=[2])
    assert team.attacks() == [("ghoul", 0, 2)]
    team.play("aim:0", "aim:0", rolls=[2, 2, 2, 2])
    assert team.attacks()[1:] == [("ghoul", 1, 2), ("goblin", 0, 1)]


@pytest.mark.rule("E-87")
def test_a_shield_and_a_mending_are_their_own_enemys():
    team = Team(card="stragglers")
    team.top("silver", "mend hide fury")
    team.share("ghoul gecko", 2, 2).play("aim:0", "aim:1", rolls=[7, 7, 2, 2])
    assert team.logged("attacked", "n") == [2, 2 - 1]
    assert team.row("damage") == [("ghoul", 2 - 2), ("gecko", 1)]


@pytest.mark.rule("E-55", "E-87")
def test_a_clover_follows_its_hero_along_the_row():
    team = Team("maeldur dral", card="stragglers").share("boar boar", 2, 2)
    team.play("aim:0", "aim:0", "aim:1", rolls=[2, 2, 2, 2, 4])
    assert team.logged("attacked", "n", seat=0) == [1, 2]


@pytest.mark.rule("E-89")
def test_a_hero_spends_no_gaar_and_no_defence_on_an_attack_against_the_other():
    team = Team(card="stragglers")
    team.give(1, gaar=2, tiles="guard")
    team.share("ghoul boar", 12, 2)
    assert (team.attacks(), team.asked) == ([("ghoul", 0, 5), ("boar", 1, 0)], (0, "aim"))


@pytest.mark.rule("E-88", "E-73")
@pytest.mark.parametrize("fallen", [0, 1])
def test_when_one_hero_dies_the_other_faces_the_whole_row_and_takes_everything(fallen):
    team, other = Team(card="stragglers").arm(tiles="doom"), 1 - fallen
    team.give(fallen, health=1)
    team.share("goblin gecko", 2, 2)
    assert (team.asked, team.game.fight.seats) == ((other, "aim"), [other])
    team.play("aim:0", rolls=[2, 2, 2])
    assert team.attacks()[2:] == [("gecko", other, 1)]
    assert team.has("hex reputation gold gaar sack", fallen) == (START, -1, 0, 1, ["healing_potion"])
    assert team.has("hex reputation gold sack", other) == (DEN, 4, 4 + 1, ["goblin", "gecko"])
    assert team.tokens(DEN) == f"{other} blank, {other} blank"
    assert team.asked == (other, "turn")


@pytest.mark.rule("E-88")
def test_a_partner_who_died_still_has_their_turn():
    team = Team(card="stragglers", tiles="doom")
    team.give(1, health=1)
    team.share("goblin gecko", 2, 2).play("aim:0", "end", rolls=[2, 2, 2])
    assert (team.asked, team.game.round) == ((1, "turn"), 1)


@pytest.mark.rule("E-85", "E-88")
def test_after_the_area_kills_the_leader_every_enemy_attacks_the_partner():
    team = Team(card="firestorm", health=2)
    team.give(1, tiles="doom")
    team.share("goblin", 2, 2)
    assert (team.attacks(), team.each("deaths"), team.each("health")) == ([("goblin", 1, 1)], [1, 0], [7, 3])


@pytest.mark.rule("E-88", "E-73")
@pytest.mark.parametrize(("card", "monsters"), [("firestorm", "troll"), ("stragglers", "troll goblin")])
def test_when_both_die_nothing_is_paid_and_the_hex_stays_guarded(card, monsters):
    team = Team(card=card).arm(health=1).share(monsters, 2, 2)
    assert (team.each("reputation"), team.each("gold"), team.each("hex")) == ([-1, -1], [0, 0], [START] * 2)
    assert (team.game.land[DEN].monster, team.game.fighting, team.asked) == (2, None, (1, "turn"))
    assert not team.game.decks["monster2"].out


@pytest.mark.rule("E-88")
def test_an_enemy_felled_in_a_lost_combat_pays_nothing():
    team = Team(card="stragglers", tiles="doom", health=4).meet("ghoul goblin")
    team.play("alone", "aim:1", rolls=[2, 2, 2, 2])
    assert (team.has("reputation gold sack deeds"), team.tokens(DEN)) == (
        (-1, 0, ["healing_potion"], {"blow": 31}),
        "",
    )
    assert (team.game.decks["monster1"].out, team.game.land[DEN].monster) == ([], 2)


@pytest.mark.rule("E-87", "E-88")
@pytest.mark.parametrize(("health", "after", "seats"), [(7, 7 - 3 - 2, [0, 1]), (5, 7, [1])])
def test_a_burst_in_the_middle_of_a_row_wounds_its_slayer_at_once(health, after, seats):
    team = Team(card="stragglers", tiles="doom", health=health)
    team.give(1, gaar=1)
    team.share("fire_giant boar", 2, 2).play("aim:0", rolls=[2, 2])
    assert (team.asked, team.each("health"), team.game.fight.seats) == ((1, "roll"), [after, 6], seats)


@pytest.mark.rule("E-88")
def test_a_burst_that_kills_the_last_hero_loses_the_combat_while_an_enemy_stands():
    team = Team(card="stragglers", tiles="doom", health=5).meet("fire_giant boar")
    team.play("alone", "aim:0", rolls=[2, 2, 2])
    assert (team.hero.reputation, team.game.land[DEN].monster) == (-1, 3)


@pytest.mark.rule("E-69", "E-88")
@pytest.mark.parametrize(("slayer", "health"), [(0, 5), (1, 2)])
def test_a_hero_who_dies_with_the_last_enemy_takes_only_its_reputation(slayer, health):
    team, other = Team(), 1 - slayer
    team.give(slayer, tiles="doom", health=health)
    team.share("fire_giant", 2, 2, 2)
    assert team.has("reputation gold hex", slayer) == (7 - 1, 0, START)
    assert team.has("reputation gold sack", other) == (7, 7 + 2, ["fire_giant"])
    assert team.tokens(DEN) == f"{other} blank, {other} blank"


@pytest.mark.rule("E-86")
def test_a_shared_combat_goes_on_identically_from_a_save_at_each_kind_of_question():
    team = Team(card="stragglers").arm(tiles="doom vigour", sack="healing_potion", health=7)
    team.meet("ghoul goblin")
    moves, saves = [], {}
    while team.question != "turn":
        if team.question not in saves:
            saves[team.question] = (len(moves), team.match.save())
        moves.append(team.match.decisions[0].choices[0].id)
        team.play(moves[-1])
    assert saves.keys() >= {"invite", "join", "heal", "aim", "hand_out"}
    for start, text in saves.values():
        resumed = Table(tablee.load(text))
        resumed.play(*moves[start:])
        assert (resumed.game, resumed.match.log(1)) == (team.game, team.match.log(1))
