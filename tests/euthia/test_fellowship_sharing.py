"""What team-mates share: spoils, healing and goods."""

import pytest

from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.rules.spoils import gold_shares
from tests.euthia.arena import Arena
from tests.euthia.team import DEN, Team


def victors(heroes="dral keleia", card="lull", reputations=(0, 0)):
    team = Team(heroes, card=card).arm(tiles="doom")
    for seat, reputation in enumerate(reputations):
        team.give(seat, reputation=reputation)
    return team


@pytest.mark.rule("E-87", "E-88")
def test_case_22_two_heroes_beat_a_ghoul_and_a_goblin():
    team = victors(card="stragglers", reputations=(10, 20)).share("ghoul goblin", 2, 2)
    team.play("aim:0")
    assert [attack[:2] for attack in team.attacks()] == [("ghoul", 0), ("goblin", 1)]
    assert (team.each("reputation"), team.each("gold")) == ([10 + 6, 20 + 4], [4, 2])


@pytest.mark.rule("E-88")
def test_the_odd_coin_goes_to_the_leader():
    assert (gold_shares(7, 2), gold_shares(7, 1), gold_shares(7, 0)) == ([4, 3], [7], [])
    assert victors().share("fire_giant", 2).each("gold") == [4, 3]


@pytest.mark.rule("E-68", "E-88")
@pytest.mark.parametrize(
    ("before", "after", "gold"),
    [((15, 15), [19, 19], [2, 2]), ((16, 15), [16, 19], [0, 4]), ((16, 16), [16, 16], [0, 0])],
)
def test_the_range_is_tested_once_before_any_reward_of_the_row(before, after, gold):
    team = victors(card="stragglers", reputations=before).share("goblin gecko", 2, 2)
    team.play("aim:0")
    assert (team.each("reputation"), team.each("gold")) == (after, gold)


@pytest.mark.rule("E-88")
def test_the_leader_places_the_tokens_and_hands_out_the_loot_and_each_trophy():
    team = victors(card="stragglers").share("ghoul goblin", 2, 2)
    team.play("aim:0")
    assert (team.asked, team.offered()) == ((0, "hand_out"), {"award:0", "award:1"})
    team.play("award:1", "award:0", "award:1")
    assert team.each("sack") == [["ghoul"], ["healing_potion", "goblin"]]
    assert (team.tokens(DEN), team.asked) == ("0 blank, 0 blank", (0, "turn"))


@pytest.mark.rule("E-88")
def test_each_survivor_is_credited_with_every_kill():
    team = victors("dral taesiri", "stragglers").share("ghoul goblin", 2, 2)
    team.play("aim:0")
    counts = [
        [deeds.get(name, 0) for name in ("kills", "kills2", "liberated")] for deeds in team.each("deeds")
    ]
    assert (counts, team.each("tome")) == ([[2, 1, 1], [2, 1, 0]], [0, 2])


@pytest.mark.rule("E-48", "E-68", "E-88")
def test_a_partner_uses_win_effects_and_makes_room_out_of_turn():
    team = victors("dral hoxir")
    team.give(1, tiles="harvest", sack="reeds reeds iron iron")
    team.share("goblin", 2).play("award:0", "award:1")
    assert team.asked == (1, "win")
    team.play("use:harvest")
    assert (team.asked, team.each("gaar")) == ((1, "overflow"), [0, 1])


@pytest.mark.rule("E-71", "E-85", "E-88")
def test_an_elite_takes_the_cards_monster_and_its_bounty_is_shared():
    team = victors(card="stragglers")
    team.display("elite1", "bandit_chief")
    team.display("bounty1", "bounty1a")
    team.meet("goblin").play("elite", "invite:1", "agree", "aim:0", rolls=[2, 2])
    assert (team.each("reputation"), team.each("gold")) == ([3 + 2] * 2, [3 + 1, 2 + 1])
    team.play("award:0", "award:1", "award:0")
    assert team.each("sack") == [["goblin"], ["bandit_chief"]]
    assert "bandit_chief" not in on_display(team.game, "elite1")


@pytest.mark.rule("E-88")
@pytest.mark.parametrize(("reputations", "answers"), [((0, 0), ["award:1"]), ((16, 0), [])])
def test_a_reward_that_cannot_be_split_goes_to_one_hero_within_range(reputations, answers):
    team = victors(reputations=reputations)
    team.display("elite1", "bandit_chief")
    team.display("bounty1", "bounty1b")
    team.meet("goblin").play("elite", "invite:1", "agree", *answers, "take:ruby", rolls=[2])
    assert team.each("pouch") == [[], ["ruby"]]


@pytest.mark.rule("E-89")
def test_a_hero_heals_the_wounded_within_1_on_their_own_turn():
    team = Team("ael dral keleia maeldur", sack="healing_potion")
    team.give(1, hex="0,0", health=1)
    team.give(2, hex="1,0", health=1)
    assert team.names("tend") == {"mending_light:1", "healing_potion:1"}
    team.play("tend:mending_light:1")
    assert (team.each("health"), team.names("tend")) == ([4, 1 + 3, 1, 5], {"healing_potion:1"})
    team.play("tend:healing_potion:1")
    assert (team.each("health")[1], team.hero.sack) == (7, [])


@pytest.mark.rule("E-89")
def test_in_a_combat_only_the_other_fighter_can_be_healed():
    team = Team("dral ael keleia", health=2)
    team.give(2, health=1, hex="1,1")
    team.share("troll")
    assert (team.asked, team.offered()) == ((1, "heal"), {"done", "tend:mending_light:0"})
    team.play("tend:mending_light:0")
    assert team.logged("healed", "n", seat=0) == [3]


@pytest.mark.rule("E-89", "E-90")
def test_rivals_neither_heal_each_other_nor_swap():
    arena = Arena("ael dral", gold=5)
    arena.give(1, health=1)
    assert not arena.offered("tend") | arena.offered("barter")


@pytest.mark.rule("E-90")
def test_a_transfer_is_one_sack_item_one_loose_stone_or_up_to_5_gold():
    goods = {"worn": "steel_helmet", "sockets": "opal:steel_helmet", "hand": "fury", "gaar": 2}
    team = Team(gold=9, sack="knife goblin", pouch="ruby fire_essence", **goods)
    team.give(1, hex="5,0")
    team.play("barter:1")
    coins = {f"gold:{n}" for n in range(1, 6)}
    assert team.names("hand") == {"knife", "goblin", "ruby", "fire_essence"} | coins
    team.play("hand:gold:5")
    assert team.each("gold") == [4, 5]


@pytest.mark.rule("E-90")
def test_the_cards_swaps_are_for_the_whole_team_and_the_whole_round():
    team = Team(card="iron_hides", sack="knife", pouch="ruby", gold=1)
    team.play("barter:1", "hand:knife", "end", "barter:0", "ask:ruby")
    assert (team.asked, team.offered()) == ((0, "consent"), {"agree", "refuse"})
    team.play("agree")
    assert (team.has("sack pouch"), team.has("sack pouch", 1)) == (([], []), (["knife"], ["ruby"]))
    assert not team.offered("barter")


@pytest.mark.rule("E-90")
def test_a_refusal_costs_no_swap_and_stands_for_the_turn():
    team = Team()
    team.give(1, gold=2)
    team.play("barter:1", "ask:gold:2", "refuse")
    assert (team.each("gold"), team.game.team.transfers, team.offered("barter")) == ([0, 2], 1, set())


@pytest.mark.rule("E-90")
def test_a_hero_in_the_dimension_takes_no_part():
    assert Team(scenario=7, gold=1).offered("barter")
    assert not Team(scenario=7, gold=1, hex="d8,-1c", tokens={"orb": 1}).offered("barter")


@pytest.mark.rule("E-48", "E-90")
def test_a_team_mate_whose_sacks_overflow_makes_room_at_once():
    team = Team(sack="goblin")
    team.give(1, sack="knife knife reeds iron")
    team.play("barter:1", "hand:goblin")
    assert team.asked == (1, "overflow")


@pytest.mark.rule("E-49", "E-50", "E-90")
def test_an_item_stays_exhausted_and_leaves_its_gem_behind():
    team = Team("dral ael", sack="iridescent_boots", sockets="ruby:iridescent_boots")
    team.give(exhausted="iridescent_boots")
    team.play("barter:1", "hand:iridescent_boots", "end")
    mate = team.game.heroes[1]
    assert (team.hero.pouch, mate.board.worn, mate.board.sockets) == (["ruby"], ("iridescent_boots",), ())
    assert not team.offered("use:iridescent_boots")


@pytest.mark.rule("E-49", "E-90")
@pytest.mark.parametrize("holder", [0, 1])
def test_an_exhausted_gem_does_not_exhaust_its_like(holder):
    team = Team(pouch="opal", exhausted="opal")
    team.give(1, worn="steel_cuirass")
    team.give(holder, worn="steel_helmet", sockets="opal:steel_helmet")
    team.play("barter:1", "hand:opal", "end", "set:opal:steel_cuirass")
    assert team.offered("use:opal")
