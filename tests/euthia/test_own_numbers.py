"""The numbers of our own rulings come from the match's pack."""

from tablee.games.euthia.rules.rolls import modifier_at
from tablee.games.euthia.rules.scoring import tallies
from tests.euthia.arena import Arena
from tests.euthia.fixed import pack_with


def ruled(*args, talents=None, figures=None, **fields):
    return Arena(*args, pack=pack_with(figures=figures or {}, talents=talents or {}), **fields)


def test_trade():
    figures = {"offer_places": 2, "rest_price": 3, "resale_percent": 90, "most_gaar": 1}
    arena = ruled(land="0,1 merchants", hex="0,1", figures=figures, gold=5, health=1, sack="life_amulet")
    assert len(arena.game.decks["merchants"].shown) == 2
    arena.play("trade", "rest", "buy:gaar", "sell:life_amulet")
    assert arena.has("gold health gaar") == (5 - 3 - 2 + 5, 7, 1)
    assert "gaar" not in arena.names("buy")


def test_a_jump_takes_all_its_points():
    arena = ruled(land="2,0 portal", hex="0,0", figures={"portal_price": 4})
    arena.play("march:mining")
    assert not arena.offered("jump")
    arena.play("march:combat", "jump:2,0")
    assert (arena.hero.hex, arena.game.turn.points) == ("2,0", 3 + 2 - 4)


def test_a_toll_and_a_deep_delver():
    land, figures = "0,1 lake 1:blank", {"toll": 3}
    arena = ruled("skoldur dral", land, hex="0,1", gold=4, figures=figures, talents={"delver_draws": 3})
    arena.top("lake", "reeds mussels amber")
    arena.play("mine")
    assert (arena.each("gold"), arena.names("take")) == ([1, 3], {"reeds", "mussels", "amber"})


def test_bands_and_a_death():
    figures = {"band_limits": [3, 4, 5], "death_reputation": 4, "death_gaar": 2, "death_gold": 7}
    arena = ruled("ael dral", "0,1 +2", figures=figures)
    arena.top("monster2", "troll")
    arena.go("0,1", rolls=[5])
    arena.fight_on()
    assert arena.logged("wounded", "n") == [5]
    assert (*arena.has("reputation gaar"), *arena.has("gold", 1)) == (-4, 2, 7)


def test_powers():
    arena = ruled(land="1,0 earth; 1,1 corrupted", figures={"earth_bonus": 5, "corrupted_penalty": 2})
    assert [modifier_at(arena.game, 0, "0,1", armed)[0] for armed in (True, False)] == [3, -2]


def test_a_servant_blocks_by_its_level():
    arena = ruled("hoxir", "0,1 +2", servants=[1], talents={"servant_block": [4, 5, 6]})
    arena.top("monster2", "troll")
    arena.go("0,1", rolls=[12])
    arena.play("monster", "use:servant1_defend")
    assert (arena.logged("wounded", "n")[0], arena.hero.servants) == (5 - 4, [])


def test_final_scoring():
    figures = {"tokens_per_point": 1, "encounter_points": 5, "gold_per_point": 2, "stones_per_point": 3}
    arena = ruled(figures=figures, gold=9, banked=3, encounters="druid_a", pouch="ruby ruby opal")
    assert tallies(arena.game, 0) == {"reputation": 0, "tokens": 3, "encounters": 5, "gold": 4, "stones": 1}
