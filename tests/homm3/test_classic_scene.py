"""What the page shows of sieges, neutrals and the rest of a classic combat."""

import pytest

from tablee.games.homm3.box import BOX
from tablee.kit.piles import new_pile
from tests.homm3.arena import Arena
from tests.homm3.classic.arenas import BattleArena, Given, NeutralsArena, SiegeArena
from tests.homm3.test_scene import THIRD, action, lines, odds, scene

WALLS = ("wall_1", "wall_2", "wall_4", "wall_5")
ONE_SEAT = BOX.words("en", ["Ann"])


def alone(arena):
    return BOX.scene(arena.match.view(0), ONE_SEAT)


def button(shown, choice):
    [found] = [each for each in shown.actions if each.choices == (choice,)]
    return found


def chores(ledger):
    """The lines that have a box to tick."""
    return {each.title: each.text for chores in ledger.lists for each in chores.chores if not each.muted}


@pytest.mark.rule("H-101", "H-102", "H-110")
def test_a_siege_shows_the_gates_passage_and_the_tower_beyond_the_board():
    [board] = scene(SiegeArena("few zealots E2", "few skeletons E12")).boards
    assert {each.id: each.passage for each in board.features if each.passage} == {"gate": ("E10", "E11")}
    tower, across = board.pieces[-1], {cell.id: cell.x for cell in board.cells}
    assert tower.face.title == "Arrow Tower"
    assert across[tower.cell] > across["E13"] + 1


@pytest.mark.rule("H-100")
def test_a_click_on_any_hex_of_the_gate_walks_up_and_demolishes_it():
    arena = SiegeArena("few crusaders E4", "few skeletons A13")
    for hex in ("D11", "E10", "E11", "F11"):
        assert action(arena, hex, "E9").choices == ("move:E9", "demolish:gate")
    arena.move("E9")
    assert action(arena, "E10").cover == ("D11", "E10", "E11", "F11")
    arena.choose("demolish", "gate")
    assert [each.face.kind for each in scene(arena, None).boards[0].features] == [
        "wall",
        "wall",
        "rubble",
        "wall",
        "wall",
    ]
    assert lines(arena, 0)[-1].cue.path == ("D11", "E10", "E11", "F11")


@pytest.mark.rule("H-101")
def test_a_defender_steps_into_the_gate_with_one_click_and_is_asked_again_before_demolishing_it():
    arena = SiegeArena("few crusaders E2", "few skeletons E12")
    arena.activate("skeletons")
    arena.reach("orders")
    assert action(arena, "E11", seat=1).choices == ("move:E11",)
    own = action(arena, "D11", seat=1)
    assert (own.choices, own.role, own.grave) == (("demolish:gate",), "idle", True)


@pytest.mark.rule("H-102")
def test_the_last_token_says_that_the_tower_falls_with_it():
    def warns(arena):
        return "The Arrow Tower falls with it." in [
            note.text for note in action(arena, "E10").forecasts[0].notes
        ]

    arena = SiegeArena("few crusaders E9", "few skeletons A13")
    assert not warns(arena)
    arena.raze(*WALLS)
    assert warns(arena)


@pytest.mark.rule("H-104")
def test_cover_is_marked_on_a_unit_and_counted_in_a_shot():
    # 3 + die - 2, less 1 behind the wall.
    arena = SiegeArena("few zealots E8", "few crusaders E12, few griffins C10")
    assert [[mark.rule for mark in each.marks] for each in scene(arena).boards[0].pieces[1:3]] == [
        ["H-104"],
        [],
    ]
    [strike] = action(arena, "u1").forecasts
    assert odds(strike) == {"No damage": 0.667, "1 damage": THIRD}
    assert [note.rule for note in strike.notes] == ["H-104"]


def test_sentences_name_the_tower_in_the_plural_of_other_units():
    arena = SiegeArena("few zealots E2", "few skeletons A13")
    arena.declare("arrow_tower", 0)
    assert "Les Zélotes tirent sur les Archers de la Tour." in [line.text for line in lines(arena, 0, "fr")]


def test_neutrals_have_a_name_and_a_panel_but_no_seat():
    shown = alone(Given("neutrals", level=4, difficulty="hard"))
    own, neutrals = shown.panels
    assert (own.name, neutrals.name) == ("", "Neutral army")
    assert (neutrals.face.title, neutrals.face.subtitle) == ("Level 4", "Difficulty: Hard")
    assert [zone.id for zone in shown.zones if zone.seat == 1] == []


@pytest.mark.rule("H-98")
@pytest.mark.parametrize(
    ("army", "neutral", "line"),
    [
        ("few griffins A1", "mummies", "Mummies go for Griffins: the only possible target."),
        ("few griffins A2, few crusaders A1", "mummies", "Mummies go for Crusaders: same tier (Silver)."),
        (
            "few champions A2, few griffins A1",
            "mummies",
            "Mummies go for Griffins: the next tier down (Bronze).",
        ),
        ("few champions A2, few crusaders A1", "boars", "Boars go for Crusaders: the next tier up (Silver)."),
    ],
)
def test_the_log_says_why_a_neutral_picks_its_target(army, neutral, line):
    arena = NeutralsArena(army, f"{neutral} I13")
    arena.run(neutral)
    log = [BOX.narrate(event, arena.match.view(0), ONE_SEAT) for event in arena.match.log(0)]
    assert [each.text for each in log if each.cue and each.cue.kind == "aim"] == [line]


@pytest.mark.rule("H-94")
def test_a_surrender_names_its_price_beforehand_and_is_carried_back():
    arena = BattleArena("few crusaders E2", "few skeletons E12", gold=(12, 3))
    assert (
        button(scene(arena), "surrender").forecasts[0].notes[0].text == "You pay 10 of your 12 gold to Bob."
    )
    arena.choose("surrender")
    result = scene(arena).result
    assert result.headline == "Ann surrenders"
    assert chores(result.ledgers[0])["−10 gold"] == "Pay it to your opponent. You have 2 left."
    assert chores(result.ledgers[1])["+10 gold"] == "Take it from your opponent. You now have 13."


@pytest.mark.rule("H-94", "H-95")
def test_the_result_lists_what_each_side_carries_back():
    arena = BattleArena(
        "pack zealots E2, pack griffins A1",
        "few troglodytes E6",
        levels=(4, 5),
        gold=(0, 7),
        tokens=(0, -1),
        hand="attack power",
        enemy_hand="haste",
    )
    arena["griffins"].side = "few"
    arena.declare("troglodytes", 0)
    arena.play("attack")
    arena.settle()
    winner, loser = map(chores, scene(arena).result.ledgers)
    assert list(winner) == ["Griffins", "+2 XP", "+5 gold", "Morale", "Hand (1)", "Discard pile (1)"]
    assert (winner["Hand (1)"], winner["Discard pile (1)"]) == ("Power", "Attack")
    assert winner["Griffins"] == "Turn the card to its Few side."
    assert [title for title in loser if title != "Expert uses"] == [
        "Troglodytes",
        "−5 gold",
        "Morale",
        "Broken morale",
    ]
    assert chores(scene(arena, 1).result.ledgers[1])["Hand (1)"] == "Haste"


@pytest.mark.parametrize(
    ("arena_of", "winner", "headline"),
    [
        (BattleArena, 1, "Bob wins"),
        (SiegeArena, 0, "Ann takes the town"),
        (SiegeArena, 1, "Bob saves the town"),
    ],
)
def test_the_headline_suits_the_combat(arena_of, winner, headline):
    arena = arena_of("few zealots E2 damage=4", "few evil_eyes E6 damage=2")
    if winner:
        arena.activate("evil_eyes")
    arena.attack("zealots" if winner else "evil_eyes", 1)
    assert scene(arena).result.headline == headline


@pytest.mark.rule("H-49", "H-94", "H-97")
@pytest.mark.parametrize(
    ("arena_of", "rules"),
    [(Arena, ["H-49"]), (BattleArena, ["H-49", "H-94"]), (NeutralsArena, ["H-49", "H-97"])],
)
def test_the_goal_names_only_the_ways_out_that_the_combat_has(arena_of, rules):
    rival = "boars E6" if arena_of is NeutralsArena else "few evil_eyes E6"
    assert [note.rule for note in scene(arena_of("few zealots E2", rival)).goal.notes] == rules


@pytest.mark.rule("H-95", "H-97")
def test_every_way_out_of_a_combat_against_neutrals_has_its_headline():
    outranked = Given("neutrals", attacker="level=4", level=3)
    parley = Given("neutrals", attacker="hero=catherine; hand=diplomacy")
    parley.match.play(0, action(parley, "hand0/diplomacy/0").choices[0])
    retreat = NeutralsArena("few crusaders E2", "boars E12")
    retreat.play_out_the_round()
    assert [(each.role, bool(each.forecasts)) for each in alone(retreat).actions] == [
        ("pass", False),
        ("idle", True),
    ]
    retreat.choose("retreat")
    beaten = NeutralsArena("few marksmen E2 damage=1", "boars E3")
    beaten.run("boars", 1)
    results = [alone(arena).result for arena in (outranked, parley, retreat, beaten)]
    assert [each.headline for each in results] == [
        "Victory without a fight",
        "Diplomacy opens the way",
        "Ann retreats",
        "The neutrals win",
    ]
    assert {len(each.ledgers) for each in results} == {1}


@pytest.mark.rule("H-35")
def test_a_morale_token_is_played_like_a_card():
    arena = BattleArena("few crusaders E2", "few skeletons E12", tokens=(1, 0), hand="attack", deck="power")
    arena.reach("orders")
    shown = scene(arena)
    [token] = next(zone for zone in shown.zones if zone.id == "morale0").cards
    assert [each.choices for each in shown.actions if each.picks == (token.id,)] == [
        ("token:draw",),
        ("token:redraw",),
    ]


def test_a_cube_is_spent_from_its_building_and_shows_the_odds_with_it():
    # 3 + 1 + die - 2.
    arena = BattleArena(
        "few crusaders E5", "few dendroids E6", buildings=("fortress_cage_of_warlords", ""), cubes=(1, 0)
    )
    arena.declare("dendroids")
    [strike] = action(arena, "buildings0/fortress_cage_of_warlords").forecasts
    assert odds(strike) == {"1 damage": THIRD, "2 damage": THIRD, "3 damage": THIRD}


def test_a_scroll_shows_only_its_weakest_effect_though_the_hand_holds_power():
    arena = Arena("few crusaders E2", "few dendroids E12", hand="lightning_bolt power")
    arena.game.players[0].scrolls = new_pile("spell", ["lightning_bolt"])
    arena.reach("orders")
    cast = action(arena, "scrolls0/lightning_bolt/0", "u1")
    assert cast.choices == ("scroll:lightning_bolt:0:u1",)
    assert [(note.title, note.text) for note in cast.forecasts[0].notes] == [("Power 0", "2 damage")]


@pytest.mark.rule("H-92")
def test_two_copies_of_a_card_are_left_out_and_deployed_one_by_one():
    units = "2 neutral mummies, 2 neutral nomads, few griffins, few marksmen"
    arena = Given("neutrals", attacker=f"hero=none; units={units}", setup="full", obstacles="preset")
    assert alone(arena).prompt == "Only 5 units may fight. Leave 1 in reserve."
    arena.match.play(0, action(arena, "offer/neutral_mummies/1").choices[0])
    assert [unit.id for unit in arena.game.units if unit.in_reserve] == [1]
    nomads = [action(arena, f"offer/neutral_nomads/{copy}", "E1").choices for copy in (0, 1)]
    assert nomads == [("deploy:u2:E1",), ("deploy:u3:E1",)]
    assert [zone.id for zone in alone(arena).zones if zone.seat == 0] == [
        "undeployed0",
        "reserve0",
        "offer",
    ]


@pytest.mark.rule("H-94")
@pytest.mark.parametrize(("gold", "unpaid"), [(0, "5 short"), (3, "2 short"), (5, "")])
def test_a_hero_given_too_little_gold_is_reminded_of_the_tribute(gold, unpaid):
    arena = BattleArena("few zealots E2", "few harpies E6 damage=2", gold=(0, gold))
    arena.attack("harpies", 0)
    winner, loser = map(chores, scene(arena).result.ledgers)
    assert "Tribute" not in winner
    assert unpaid in loser["Tribute"] if unpaid else "Tribute" not in loser


@pytest.mark.rule("H-95", "H-97")
def test_azure_units_bar_retreat_and_their_fall_is_carried_back_as_the_top_level():
    def bars_retreat(arena):
        return "No retreat from azure units" in [stat.label for stat in alone(arena).panels[1].stats]

    assert not bars_retreat(NeutralsArena("few zealots E2", "boars E6"))
    arena = NeutralsArena("few zealots E2", "azure_dragons E6 damage=9", levels=(2, 7))
    assert bars_retreat(arena)
    arena.activate("zealots")
    arena.attack("azure_dragons", +1)
    assert "Level 7" in chores(alone(arena).result.ledgers[0])


@pytest.mark.rule("H-16")
def test_the_cues_of_a_blow_take_a_gauge_down_and_over_to_the_few_side():
    arena = BattleArena("few minotaurs E5", "pack halberdiers E6 retaliated")
    arena.attack("halberdiers", 0)
    cues = [line.cue for line in lines(arena, 0) if line.cue and line.cue.health]
    # Attack 4 against defense 1. Each side of the card has 2 health.
    assert [(cue.piece, cue.health, cue.sheds) for cue in cues] == [("u1", -3, 0), ("u1", 2, 2)]


@pytest.mark.rule("H-16")
def test_reinforced_and_summoned_units_are_carried_back():
    arena = NeutralsArena("few liches E2, few zombies A1", "skeletons E6", hero="sandro")
    arena.attack("skeletons", 0)
    assert chores(alone(arena).result.ledgers[0])["Zombies"] == "Reinforced: turn the card to its Pack side."

    arena = BattleArena("pack pit_lords C5, few zealots E2, few magogs A1", "few hydras A2 damage=7")
    arena.activate("hydras")
    arena.attack("A1", +1)
    arena.activate("pit_lords")
    arena.choose("other", "summon_demons")
    arena.choose("hex", hex="C6")
    arena.activate("zealots")
    arena.attack("hydras", +1)
    assert chores(scene(arena).result.ledgers[0])["Demons"] == "Summoned: add the card, on its Few side."
