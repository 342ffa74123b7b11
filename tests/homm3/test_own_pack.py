"""An owner changes the pack. It plays as they wrote it, or is refused with the place and the cause."""

import pytest

import tablee
from tablee import Match, TableeError
from tablee.games import find_scenario
from tablee.games.homm3.contents import CONTENTS
from tablee.games.homm3.pack.grammar import EFFECTS
from tablee.games.homm3.rules.cards.uses import GAINS, USES
from tablee.kit import piles
from tests.content.owners import REMOVED, complaints, edited

BOLT = {
    "timing": "activation",
    "special": "damage",
    "target": "any_unit",
    "steps": [{"power": 0, "amount": 2}],
}


def begin(way, pack, **options):
    scenario = find_scenario(f"homm3/{way}")
    return Match.begin(scenario, scenario.players[0], 1, options, pack)


@pytest.mark.parametrize(
    ("changes", "place", "cause"),
    [
        (
            {"cards.magic_arrow.options.#0.special": "damge"},
            "cards.magic_arrow.options.0.special",
            "mean “damage”?",
        ),
        (
            {"cards.magic_arrow.options.#0.target": REMOVED},
            "cards.magic_arrow.options.0.target",
            "needs this",
        ),
        ({"cards.magic_arrow.options.#0.timing": "map"}, "cards.magic_arrow.options.0.timing", "activation"),
        ({"cards.magic_arrow": REMOVED}, "cards.magic_arrow", "cannot be removed"),
        ({"cards.attack.options.#0.heal": 1}, "cards.attack.options.0.heal", "“attack” makes no use"),
        ({"cards.attack.options.#0": BOLT}, "cards.attack.options", "Only a spell or a specialty"),
        ({"cards.sorcery": REMOVED}, "heroes.sandro.ability", "no “sorcery” in Cards"),
        ({"heroes.sandro.specialties": ["sandro_1"]}, "heroes.sandro.specialties", "3 specialties"),
        (
            {"units.griffins.sides.few.abilities": {"drian": {}}},
            "units.griffins.sides.few.abilities.drian",
            "mean “drain”?",
        ),
        (
            {"units.griffins.sides.few.abilities": {"drain": {}}},
            "units.griffins.sides.few.abilities.drain.n",
            "needs this",
        ),
        ({"units.griffins.sides.pack": REMOVED}, "units.griffins.sides", "“pack” is missing"),
        ({"skirmishes.short.tiers": ["azure"]}, "skirmishes.short.tiers", "with no unit"),
        (
            {"buildings.dungeon_warrens.requires": "dungeon_ancient_lairs"},
            "buildings.dungeon_warrens.requires",
            "never",
        ),
        ({"economy.rounds.long": 30}, "adventures.copies", "50 cards, and the longest Adventure needs 59"),
        ({"dice.resource": [{"gold": 1}, {"materials": 1}]}, "dice.resource", "must differ"),
        (
            {"layouts.quick_start.tokens.#7.hexes": ["G12"]},
            "layouts.quick_start.tokens.7.hexes.G12",
            "columns 4 to 10",
        ),
        (
            {"layouts.quick_start.tokens.#4.hexes": ["A4", "A8"]},
            "layouts.quick_start.tokens.4.hexes",
            "shape of “log”",
        ),
        ({"setups.siege.extra_cards": ["luck"]}, "setups.siege.extra_cards", "makes no use"),
    ],
)
def test_a_fault_has_its_place_and_its_cause(changes, place, cause):
    found = complaints(CONTENTS, edited(CONTENTS, changes))
    assert [each for each in found if each.startswith(f"{place}: ") and cause in each], found


def test_every_effect_that_the_rules_know_is_a_word_of_the_pack():
    assert {name.removeprefix("cast ") for name in USES} <= {*EFFECTS, *GAINS}


def test_a_spell_from_any_box_joins_the_shared_deck():
    pack = edited(
        CONTENTS,
        {"cards.bolt": {"kind": "spell", "school": "air", "box": "mine", "copies": 3, "options": [BOLT]}},
    )
    assert CONTENTS.faults(pack) == []
    deck = begin("adventure", pack).game.decks["spell"]
    assert piles.faces([*deck.cards, *deck.discard]).count("bolt") == 3


def test_a_written_army_and_its_refusal_use_the_packs_names():
    pack = edited(CONTENTS, {"looks": {"units": {"griffins": {"name_en": "Wyverlings"}}}})
    game = begin("battle", pack, attacker="hero: catherine; units: pack wyverlings").game
    assert [unit.card for unit in game.units if unit.seat == 0] == ["griffins"]
    with pytest.raises(TableeError, match="Wyverlings"):
        begin("battle", pack, attacker="hero: catherine; units: pack wyverlngs")


def test_a_made_scenario_has_its_own_field_cards_and_last_round():
    page = {"layout": "lone", "last_round": 1, "extra_cards": ["logistics"]}
    lone = {"tokens": [{"token": "rock", "hexes": ["E7"]}]}
    pack = CONTENTS.make_scenario(CONTENTS.builtin(), "duel", "skirmish")
    pack = edited(CONTENTS, {"setups.duel": page, "layouts.lone": lone}, pack)
    assert CONTENTS.faults(pack) == []
    match, bot = begin(*CONTENTS.derive(pack, "duel")), tablee.bot("random", 1)
    assert all("logistics" in piles.faces([*each.hand, *each.deck]) for each in match.game.players)
    assert [obstacle.token for obstacle in match.game.obstacles] == ["rock"]
    while match.outcome is None:
        match.play(match.decisions[0].seat, bot.choose(match, match.decisions[0].seat))
    assert (match.game.round, match.outcome.winners) == (1, ())


def test_a_made_adventure_starts_with_more():
    pack = edited(CONTENTS, {"setups.adventure.extra_stock": {"gold": 20}})
    assert [player.stock.gold for player in begin("adventure", pack).game.players] == [15 + 20] * 2


def test_a_card_whose_figures_are_changed_no_longer_claims_the_published_ones():
    def provenance(pack):
        return CONTENTS.picture(pack, "en", "units", "griffins").face.footnotes[-1].text

    assert provenance(CONTENTS.builtin()).startswith("Figures as published")
    assert provenance(edited(CONTENTS, {"units.griffins.sides.few.attack": 9})).startswith(
        "This pack changes"
    )
