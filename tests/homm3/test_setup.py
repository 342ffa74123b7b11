"""Heroes, decks and the first player, for each length of Skirmish."""

from collections import Counter

import pytest

from tablee.engine.errors import TableeError
from tablee.engine.match import Match
from tablee.games.homm3.scenarios.skirmish import Skirmish
from tablee.kit.piles import faces
from tests.homm3.arena import PACK, begin

# Attack, Defense, Power and Knowledge cards, Magic Arrows, and the hero's ability.
HEROES = {
    "catherine": (2, 2, 1, 1, 1, "leadership"),
    "rion": (1, 0, 2, 2, 2, "wisdom"),
    "tamika": (1, 2, 2, 1, 1, "offense"),
    "sandro": (1, 0, 2, 2, 2, "sorcery"),
    "mutare": (2, 2, 1, 1, 1, "tactics"),
    "alamar": (0, 0, 3, 2, 2, "wisdom"),
    "gelu": (1, 3, 1, 1, 1, "archery"),
    "mephala": (1, 3, 1, 1, 1, "leadership"),
    "wystan": (0, 4, 1, 1, 1, "archery"),
    "adrienne": (0, 1, 2, 2, 2, "wisdom"),
    "xyron": (1, 1, 2, 1, 2, "wisdom"),
    "zydar": (1, 1, 2, 1, 2, "sorcery"),
    "iona": (1, 1, 2, 2, 1, "intelligence"),
    "solmyr": (0, 0, 2, 3, 2, "sorcery"),
}


def skirmish(dice=None, seed=0, **options):
    return begin(Skirmish(), {"hero_1": "catherine", "hero_2": "sandro", **options}, dice, seed)


def owned(match, seat):
    player = match.game.players[seat]
    return faces(player.deck + player.hand)


def play_first(match, verb=None):
    [decision] = match.decisions
    choice = next(choice for choice in decision.choices if verb in (None, choice.verb))
    match.play(decision.seat, choice.id)
    return choice


@pytest.mark.rule("H-3", "H-44")
@pytest.mark.parametrize("hero", HEROES)
def test_the_starting_deck(hero):
    other = "sandro" if hero in ("catherine", "rion") else "catherine"
    match = skirmish(hero_1=hero, hero_2=other, setup="full", length="short")
    *counts, ability = HEROES[hero]
    expected = Counter(
        dict(zip(("attack", "defense", "power", "knowledge", "magic_arrow"), counts, strict=True))
    )
    assert Counter(owned(match, 0)) == expected + Counter([ability, f"{hero}_1"])
    assert len(owned(match, 0)) == 9


@pytest.mark.rule("H-2", "H-73", "H-74", "H-75")
@pytest.mark.parametrize(
    ("length", "level", "hand", "uses", "sizes", "specialties", "gained", "spells", "side", "units"),
    [
        ("short", 3, 5, 1, (13, 14), (1,), (2, 1), (1, 2), "few", 5),
        ("medium", 5, 6, 2, (17, 19), (1, 4), (3, 2), (2, 4), "pack", 5),
        ("long", 7, 7, 3, (21, 23), (1, 4, 6), (4, 3), (3, 5), "pack", 7),
    ],
)
def test_each_length(length, level, hand, uses, sizes, specialties, gained, spells, side, units):
    match = skirmish(length=length)
    for seat, player in enumerate(match.game.players):
        assert (player.level, len(player.hand), player.expert_uses) == (level, hand, uses)
        cards = owned(match, seat)
        assert len(cards) == sizes[seat]
        kinds = Counter(PACK.cards[card].kind for card in cards)
        assert (kinds["ability"] - 1, kinds["artifact"]) == gained
        assert kinds["spell"] - (1, 2)[seat] == spells[seat]
        assert sorted(card for card in cards if PACK.cards[card].hero) == [
            f"{player.hero}_{n}" for n in specialties
        ]
        assert [unit.side for unit in match.game.units if unit.seat == seat] == [side] * units


@pytest.mark.rule("H-73")
def test_case_17_a_medium_skirmish_with_sandro():
    match = skirmish(length="medium")
    sandro = match.game.players[1]
    assert (len(owned(match, 1)), len(sandro.hand), sandro.expert_uses) == (19, 6, 2)
    assert [(unit.side, unit.card) for unit in match.game.units if unit.seat == 1] == [
        ("pack", card) for card in ("skeletons", "zombies", "wraiths", "vampires", "liches")
    ]


@pytest.mark.rule("H-2")
def test_hand_limits_and_expert_uses_by_level():
    assert PACK.levels.hand_limit == (4, 4, 5, 5, 6, 6, 7)
    assert PACK.levels.expert_uses == (0, 1, 1, 2, 2, 3, 3)


@pytest.mark.rule("H-15")
def test_each_faction_has_seven_two_sided_units():
    for faction in ("castle", "necropolis", "dungeon", "rampart", "fortress", "inferno", "tower"):
        cards = [card for card in PACK.units.values() if card.faction == faction]
        assert Counter(card.tier for card in cards) == {"bronze": 3, "silver": 2, "gold": 2}
        assert all(set(card.sides) == {"few", "pack"} for card in cards)


def shared(match, kind):
    """As the first draft begins, with the cards that it has drawn."""
    deck = match.game.decks[kind]
    drawn = [card for player in match.game.players for card in player.offer if card.origin == kind]
    return Counter(faces(deck.cards + deck.discard + drawn))


@pytest.mark.rule("H-4", "H-5", "H-44")
def test_the_shared_decks_lack_diplomacy_logistics_and_the_starting_cards():
    match = skirmish(setup="full", fire_wall="off")
    abilities, spells = shared(match, "ability"), shared(match, "spell")
    assert (abilities.total(), shared(match, "artifact").total(), spells.total()) == (26 - 2, 32, 46 - 3)
    assert [abilities[card] for card in ("diplomacy", "logistics", "leadership", "sorcery")] == [0, 0, 1, 1]
    assert (spells["magic_arrow"], spells["fire_wall"]) == (3, 0)
    for deck in match.view(None).state.decks.values():
        assert len(deck.discard) == 1
        assert deck.discard[0].face
        assert not any(faces(deck.cards))


@pytest.mark.rule("H-43", "H-84")
def test_the_fire_wall_option_adds_its_two_cards():
    spells = shared(skirmish(setup="full", fire_wall="on"), "spell")
    assert (spells["fire_wall"], spells.total()) == (2, 48 - 3)


@pytest.mark.rule("H-43", "H-44")
def test_two_players_and_two_shuffled_morale_decks_of_ten():
    with pytest.raises(TableeError, match="for 2 players"):
        Match.begin(Skirmish(), 3, 0, None)
    decks, others = (skirmish(seed=seed).game.morale_decks for seed in (0, 1))
    for polarity in ("positive", "negative"):
        assert [PACK.morale[face].polarity for face in faces(decks[polarity])] == [polarity] * 10
        assert faces(decks[polarity]) != faces(others[polarity])


@pytest.mark.rule("H-46")
def test_the_factions_must_differ():
    with pytest.raises(TableeError, match="must differ"):
        skirmish(hero_2="rion")
    match = skirmish(hero_2="any", setup="full")
    assert {choice.name for choice in match.decisions[0].choices} == set(HEROES) - {"catherine", "rion"}


@pytest.mark.rule("H-1")
def test_the_faces_of_the_dice():
    assert PACK.dice.attack == (-1, -1, 0, 0, 1, 1)
    resources = [(face.gold, face.materials, face.valuables) for face in PACK.dice.resource]
    assert resources == [(3, 0, 0), (6, 0, 0), (0, 2, 0), (0, 4, 0), (0, 0, 1), (0, 0, 2)]


@pytest.mark.rule("H-45", "H-75")
@pytest.mark.parametrize(("dice", "first"), [((4, 4, 6, 1), 0), ((1, 2, 2, 2), 1)])
def test_the_higher_total_plays_first_and_takes_the_token(dice, first):
    match = skirmish(dice)
    assert (match.game.first_player, match.game.order.holder, match.decisions[0].seat) == (first,) * 3


@pytest.mark.rule("H-46")
def test_case_18_a_tie_for_first_player_is_rolled_again():
    assert skirmish((6, 1, 4, 3, 1, 1, 3, 3)).game.first_player == 1


@pytest.mark.rule("H-73", "H-74")
def test_the_first_player_drafts_everything_first_and_rejects_go_to_the_shared_discards():
    match = skirmish((1, 1, 6, 6), setup="full", length="long")
    offers = []
    while (decision := match.decisions[0]).question == "draft":
        size = len(match.game.players[decision.seat].offer)
        rejected = play_first(match, "reject").name
        kind = PACK.cards[rejected].kind
        offers.append((decision.seat, kind, size))
        assert match.view(None).state.decks[kind].discard[-1].face == rejected
    each = [("ability", 6), ("ability", 5), ("artifact", 4)]
    assert offers == [(seat, *offer) for seat in (1, 0) for offer in each]


def drawing_necromancy(hero):
    for seed in range(50):
        match = skirmish((6, 6, 1, 1), seed, hero_1=hero, hero_2="mutare", setup="full", length="long")
        if faces(match.game.players[0].offer).count("necromancy") == 1:
            return match
    raise AssertionError("No seed draws Necromancy")


@pytest.mark.rule("H-8")
def test_another_faction_may_replace_necromancy():
    match = drawing_necromancy("catherine")
    assert play_first(match, "replace").name == "necromancy"
    assert len(match.game.players[0].offer) == 6
    assert match.game.decks["ability"].discard[-1].face == "necromancy"


@pytest.mark.rule("H-8")
def test_necropolis_may_not():
    assert {choice.verb for choice in drawing_necromancy("sandro").decisions[0].choices} == {"reject"}


@pytest.mark.rule("H-75", "H-76")
def test_hands_are_drawn_before_the_obstacles_and_kept():
    match = skirmish((6, 6, 1, 1), setup="full")
    while match.decisions[0].question == "draft":
        play_first(match, "reject")
    assert (match.decisions[0].question, match.game.obstacles) == ("obstacle", [])
    hands = [faces(player.hand) for player in match.game.players]
    assert list(map(len, hands)) == [6, 6]
    while match.decisions[0].question != "opening":
        play_first(match)
    assert [faces(player.hand) for player in match.game.players] == hands


@pytest.mark.rule("H-51")
def test_offers_hands_and_decks_are_secret():
    match = skirmish((6, 6, 1, 1), setup="full")
    assert [all(faces(match.view(seat).state.players[0].offer)) for seat in (0, 1)] == [True, False]
    match = skirmish()
    for seat in (0, 1, None):
        for owner, player in enumerate(match.view(seat).state.players):
            assert {bool(face) for face in faces(player.hand)} == {seat == owner}
            assert not any(faces(player.deck))
