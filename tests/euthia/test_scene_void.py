"""Rise of the Void on the map."""

from tests.euthia.arena import Arena
from tests.euthia.scenes import actions_on, buttons, chains_to, on_show, said, scene_of, tokens
from tests.euthia.sets import UNKILLABLE, Campaign, go_to_sheet


def holders(stage):
    pieces = scene_of(stage).boards[0].pieces
    return {piece.cell: piece.face.title for piece in pieces if piece.id.startswith("holder")}


def test_a_ritual_shows_its_stones_and_what_it_still_takes():
    stage = on_show(Campaign(2, land="0,0 ritual; 2,0 ritual", hex="0,0", pouch="ruby opal air_essence"))
    stage.plot.altars = {"0,0": [], "2,0": ["opal"]}
    stage.ask_again()
    assert chains_to(stage, "0,0") == ["enshrine:ruby", "enshrine:air_essence"]
    stage.play("enshrine:ruby")
    assert {place: face.title for place, face in tokens(stage, "gem").items()} == {
        "0,0": "Ruby",
        "2,0": "Opal",
    }
    told = "This ritual still takes 1 Ruby and 1 essence. Kept for the other rituals: Opal."
    assert said(tokens(stage, "errand")["0,0"]) == told
    assert scene_of(stage).status == "Chapter II · round\u00a02/20"


def test_the_sheet_after_the_legends_offers_the_towers_or_to_skip_them():
    arena = Arena("dral keleia", scenario="void")
    go_to_sheet(arena, after=3)
    ways = buttons(on_show(arena))
    assert list(ways) == ["Reshuffle", "Begin chapter IV", "Skip to chapter V"]
    assert "red side" in said(*ways["Skip to chapter V"].forecasts)


def test_a_flight_is_not_called_a_teleport():
    stage = on_show(Campaign(3, land="0,0 roost", hex="0,0"))
    stage.game.figures["pegasus"] = "0,0"
    stage.ask_again()
    stage.play("fly")
    assert scene_of(stage).prompt == "Choose the hex to which Pegasus flies you."


def test_a_towers_minions_stand_round_it_and_the_priest_waits_at_the_chapel():
    stage = on_show(Campaign(4, towers="blue red"))
    stage.reveal("blue_tower", "1,1")
    assert holders(stage) == {"1,1": "Floating Skull", "0,2": "Lich Lord", "1,2": "Floating Skull"}
    assert not any(way.grave for way in actions_on(stage, "1,1"))
    assert actions_on(stage, "1,1")[0].forecasts[0].title == "Blue Tower"
    assert tokens(stage, "priest").keys() == {"0,0c"}


def test_a_supreme_boss_warns_of_its_one_try_and_leaves_its_site_closed():
    stage = on_show(Campaign(5, towers="blue red", hex="0,1"))
    stage.reveal("fixed4b", "1,1")
    way = actions_on(stage, "1,1")[0]
    assert way.grave
    assert "One try only" in said(*way.forecasts)
    stage.wield("weapon5")
    stage.hero.health = UNKILLABLE
    stage.fight("step:1,1")
    assert tokens(stage, "defence").keys() == {"1,1"}
