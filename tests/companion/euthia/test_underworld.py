from dataclasses import replace

import pytest
from msgspec import structs

from tests.companion.phones import Phone

DEMON, FARRUGA, HYDRA = "risen_demon", "risen_farruga", "risen_hydra"
STARTS = (8, 11, 16, 0, 0)
"""Of the bands of a card in the players' box."""
BAND, DOUBLE_BAND = (1, 3, 5, 2), (2, 2, 0, 4)
"""Tokens, wounds, gold and reputation."""
LOW_BACK, TOP_BACK = (1, 2, 1), (4, 0, 4)
"""Least tokens, gold and reputation."""


def hunting(*figures, players=2, **options):
    phone = Phone.at("euthia/6", players, **options).tap("begin_game")
    for figure in figures:
        phone.tap(f"appear:{figure}")
    return phone


def hit(risen, *allies):
    """The first hero has dealt it 13 damage, and the box's second band is known."""
    return hunting(risen, *allies).tap(f"attack:0:{risen}", 13, STARTS, BAND, "ritual 1")


def tokens(phone, risen):
    return [hunter.tokens[risen] for hunter in phone.game.hunters]


@pytest.mark.rule("S-115", "S-117", "S-122", "S-222")
@pytest.mark.parametrize(("players", "rounds", "offer"), [(1, 9, 6), (2, 10, 6), (3, 10, 9), (4, 10, 9)])
def test_the_sheet_follows_the_player_count(players, rounds, offer):
    phone = Phone.at("euthia/6", players, **({"mode": "fellowship"} if players > 2 else {}))
    facts = phone.sitting.keeper.sheet(phone.sitting.view(None)).facts
    assert (facts["rounds"], facts["market_tiles"]) == (rounds, offer)
    assert facts["risen_tokens"] == {"demon": 3 * players, "farruga": 4 * players, "hydra": 3 * players}
    assert facts.get("fellowship_cards") == ((2, 7, 1) if players > 2 else None)


@pytest.mark.rule("S-117", "S-243")
def test_the_market_goes_round_those_who_have_not_passed():
    phone = Phone.at("euthia/6", 3).tap("buy:0").tap("pass_market:1").tap("buy:2").tap("buy:0")
    assert phone.alerts() == ["Market: Player 3 buys one item or passes."]
    phone.tap("pass_market:2").tap("buy:0").tap("pass_market:0")
    assert [button.target for button in phone.screen().next] == ["begin_game"]


@pytest.mark.rule("S-118")
def test_only_each_players_first_renewal_is_free():
    phone = Phone.at("euthia/6", 2)
    assert phone.tap("renew:0").events("keep.market.renewed.free")
    assert phone.tap("buy:0").tap("renew:0").events("keep.market.renewed.paid") == [{"seat": 0, "n": 1}]
    assert phone.tap("renew:1").events("keep.market.renewed.free")


@pytest.mark.rule("S-121", "S-122")
def test_thirteen_damage_to_the_hydra_pays_its_band():
    """X-23."""
    assert hit(HYDRA).said() == [
        "13 damage, band 2: Player 1 puts 1 Hero token on the card of the Risen Hydra.",
        "Player 1 takes 3 wounds; then, if alive, 5 gold, 2 reputation, and a level 1 ritual reward.",
    ]


@pytest.mark.rule("S-121")
def test_short_of_the_first_band_there_are_only_its_wounds():
    """X-24."""
    phone = hunting(DEMON).tap(f"attack:0:{DEMON}", 7, STARTS, (1, 5, 0, 2))
    assert phone.events("keep.risen.short") == [{"seat": 0, "damage": 7, "n": 5}]
    assert (tokens(phone, DEMON), phone.game.flight) == ([0, 0], None)


@pytest.mark.rule("S-126")
@pytest.mark.parametrize(
    ("section", "site", "said"),
    [
        ("top", "water", "a level 1 treasure, and 1 Water Essence."),
        (
            "any",
            "earth",
            "either 1 resource (Mountain), chosen among 2, or a level 1 treasure and 1 Earth Essence.",
        ),
        ("top", "earth", "the top section of the card of the Earth Elemental."),
        ("any", "water", "any one section of the card of the Water Elemental."),
    ],
)
def test_the_demons_bands_may_give_a_section_of_its_elemental(section, site, said):
    """X-25, X-26. The booklet gives no other section."""
    phone = hunting(DEMON).tap(f"attack:0:{DEMON}", 8, STARTS, (1, 5, 0, 2), section, site)
    assert phone.said()[-1].endswith(said)


@pytest.mark.rule("S-22", "S-123", "S-124", "S-125")
def test_once_the_band_is_known_an_attack_and_a_move_each_take_three_taps_at_most():
    phone = hit(HYDRA).tap("flee", "one")
    assert "two Interaction tokens" in phone.said()[2]
    phone.tap(f"attack:1:{HYDRA}", 15).tap("flee", "several", ("north_clockwise",))
    assert tokens(phone, HYDRA) == [1, 1]
    assert phone.tap("end_round:1").events("keep.acid.falls") == [{"n": 2}]


@pytest.mark.rule("S-124", "S-125")
def test_farruga_lashes_out_even_with_nowhere_to_go():
    assert hit(FARRUGA).tap("flee", "none").said() == [
        "With nowhere to go, the Risen Farruga stays. Put no token on its hex.",
        "Each hero next to Farruga takes 6 wounds.",
    ]


@pytest.mark.rule("S-123")
def test_a_move_that_was_not_entered_comes_before_the_next_attack():
    assert hit(HYDRA).tap(f"attack:1:{HYDRA}", "one", 12).game.acid == 1


@pytest.mark.rule("S-30", "S-122", "S-123")
def test_a_killed_hero_keeps_the_token_but_gains_nothing_and_moves_nothing():
    phone = hit(HYDRA).tap("succumb:0")
    assert (tokens(phone, HYDRA), "flee" in phone.targets()) == ([1, 0], False)
    assert "gains nothing: go to the Chapel" in phone.said()[0]


@pytest.mark.rule("S-31", "S-121")
def test_the_brooch_serves_once_a_round():
    phone = hit(HYDRA).tap("flee", "one")
    assert phone.question(f"attack:0:{HYDRA}").kind == "doubt"
    assert phone.tap("end_round:1").question(f"attack:0:{HYDRA}").kind == "number"


@pytest.mark.rule("S-130", "S-132")
@pytest.mark.parametrize(("gems", "bonus"), [(1, 8), (2, 10), (3, 13)])
def test_both_allies_add_up_for_one_attack(gems, bonus):
    phone = hunting(HYDRA, "behemoth", "golem").tap("call_behemoth", ()).tap("call_golem", gems)
    assert phone.alerts() == [f"Allies: +{gems} to your next roll, and +{bonus} damage if it deals any."]
    phone.tap(f"attack:0:{HYDRA}", 1, 2, STARTS, BAND, "nothing")
    assert phone.events("keep.risen.hit")[0]["damage"] == 3 + bonus
    assert phone.tap("succumb:0").alerts() == []


@pytest.mark.rule("S-132")
def test_a_first_strike_that_deals_nothing_loses_the_bonus():
    """X-28."""
    phone = hunting(DEMON, "behemoth").tap("call_behemoth", ()).tap(f"attack:0:{DEMON}", 0, 6, STARTS, BAND)
    assert phone.events("keep.risen.short")[0]["damage"] == 6


@pytest.mark.rule("S-24", "S-131")
@pytest.mark.parametrize(("die", "direction"), [(2, 4), (4, 4), (5, 6), (6, 6), (1, 4)])
def test_behemoth_tramples_the_first_monster_clockwise_from_the_die(die, direction):
    """X-27, X-29."""
    phone = hunting("behemoth").tap("call_behemoth", (4, 6), (die,))
    assert phone.events("keep.ally.tramples.beside") == [{"direction": direction}]
    assert phone.tap("fight_half_life", 11).events("keep.half_life.damage")[0]["n"] == 5


@pytest.mark.rule("S-27", "S-122", "S-133")
def test_the_last_token_is_capped_spares_the_hero_and_pays_everyone():
    """X-30 for the first hero. The second reaches the top band, and takes both rewards."""
    phone = hunting(DEMON, players=3).set(f"hunters.0.tokens.{DEMON}", 3).set(f"hunters.1.tokens.{DEMON}", 5)
    phone.tap(
        f"attack:1:{DEMON}", 20, STARTS, DOUBLE_BAND, "nothing", LOW_BACK, TOP_BACK, "essence any", "nothing"
    )
    assert (tokens(phone, DEMON), phone.events("keep.risen.wounds"), phone.game.flight) == (
        [3, 6, 0],
        [],
        None,
    )
    assert phone.said()[-2:] == [
        "Player 1, with 3 tokens, takes 2 gold, 1 reputation, and 1 essence of choice.",
        "Player 2, with 6 tokens, takes 2 gold, 5 reputation, and 1 essence of choice.",
    ]
    assert phone.question(f"hunters.2.tokens.{DEMON}", by=1).kind == "doubt"


@pytest.mark.rule("S-127")
def test_the_aura_lasts_while_the_demon_roams():
    assert hunting().tap("end_round:1").events("keep.risen.aura") == []
    phone = hunting(DEMON).tap("end_round:1")
    assert phone.events("keep.risen.aura") == [{"n": 2}]
    assert phone.set(f"hunters.0.tokens.{DEMON}", 6).tap("end_round:2").events("keep.risen.aura") == []


@pytest.mark.rule("S-32", "S-115")
def test_the_third_fall_ends_the_game_with_ten_reputation():
    phone = hunting(players=1).set(f"hunters.0.tokens.{DEMON}", 3).set(f"hunters.0.tokens.{HYDRA}", 3)
    assert not phone.set(f"hunters.0.tokens.{FARRUGA}", 3).tap("end_round:1").game.ended
    phone.add(f"hunters.0.tokens.{FARRUGA}", 1).tap("end_round:2").tap("score", (40,))
    assert phone.events("keep.score.total")[0]["n"] == 50


def test_our_own_cards_change_nothing():
    phone = hunting(HYDRA)
    pack = phone.sitting.pack
    other = structs.replace(pack.risen[FARRUGA], tokens=3, spoils="gold 99", top_tokens=1)
    phone.sitting = replace(phone.sitting, pack=structs.replace(pack, risen=pack.risen | {HYDRA: other}))

    def falls(phone):
        phone.set(f"hunters.1.tokens.{HYDRA}", 5)
        return phone.tap(
            f"attack:0:{HYDRA}", 13, STARTS, BAND, "other", LOW_BACK, TOP_BACK, "nothing", "other"
        )

    assert falls(phone).said() == falls(hunting(HYDRA)).said()
