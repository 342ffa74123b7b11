"""An army arrives as its player gave it, and keeps its secrets."""

import msgspec
import pytest

from tablee.kit.piles import faces
from tests.conformance import laws
from tests.homm3.classic.arenas import Given

pytestmark = pytest.mark.rule("H-93")

WYSTAN = (
    "hero=wystan; level=4; units=pack gnolls, few hydras, 2 neutral mummies; hand=haste, rib_cage, 2 defense;"
    "deck=power, slow, wystan_4; discard=luck, knowledge, bless; expert=1; gold=12; morale=positive;"
    "buildings=fortress_den, fortress_cage_of_warlords; cubes=2"
)
SANDRO = "hero=sandro; level=1; hand=none; deck=none"


@pytest.mark.parametrize(
    ("scenario", "side", "seat"),
    [("battle", "attacker", 0), ("siege", "defender", 1), ("neutrals", "attacker", 0)],
)
def test_everything_given_arrives(scenario, side, seat):
    match = Given(scenario, level=5, setup="full", **{side: WYSTAN})
    player = match.game.players[seat]
    assert (player.hero, player.faction, player.level) == ("wystan", "fortress", 4)
    assert match.units(seat)[:4] == ["pack gnolls", "few hydras", *["neutral neutral_mummies"] * 2]
    assert match.cards("hand", seat) == "defense defense haste rib_cage"
    assert match.cards("deck", seat) == "power slow wystan_4"
    assert faces(player.discard) == ("luck", "knowledge", "bless")
    assert (player.expert_uses, player.stock.gold, player.morale_token, player.cubes) == (1, 12, 1, 2)
    assert player.buildings == ("fortress_den", "fortress_cage_of_warlords")


@pytest.mark.rule("H-91")
def test_nobody_draws_as_the_combat_starts():
    match = Given("battle", attacker=WYSTAN, defender="hero=sandro; hand=none")
    match.reach("orders")
    assert (match.cards(), match.events("drew")) == ("defense defense haste rib_cage", [])
    assert match.cards(seat=1) == ""


def test_a_hand_left_out_is_drawn_from_the_deck_given():
    match = Given("battle", attacker="hero=rion; level=1; deck=6 power", setup="full")
    assert (match.cards(), match.cards("deck")) == ("power power power power", "power power")


def test_a_copy_in_hand_says_nothing_of_where_the_other_lies():
    army = "hero=rion; level=1; hand=8 power; deck=power, attack"
    matches = [Given("neutrals", seed, attacker=army, setup="full") for seed in range(60)]
    assert 20 <= [match.game.players[0].deck[-1].face for match in matches].count("power") <= 40


@pytest.mark.rule("H-105")
def test_morale_cards_come_out_of_their_deck():
    match = Given("battle", morale="decks", attacker="morale=set_plus, bonus", defender="morale=falter")
    decks = match.game.morale_decks
    assert (match.cards("morale"), match.cards("morale", 1)) == ("bonus set_plus", "falter")
    assert (len(decks["positive"]), len(decks["negative"])) == (8, 9)
    assert {"set_plus", "bonus", "falter"}.isdisjoint(faces(decks["positive"] + decks["negative"]))


@pytest.mark.rule("H-92")
def test_an_army_without_its_hero_has_no_cards():
    player = Given("battle", defender="hero=none; faction=tower", setup="full").game.players[1]
    assert (player.hero, player.faction, player.expert_uses) == ("", "tower", 0)
    assert player.hand + player.deck + player.discard == []


@pytest.mark.rule("H-51")
@pytest.mark.parametrize("reader", [1, None])
def test_nothing_sent_to_others_names_a_card_of_the_hand_or_deck(reader):
    match = Given("battle", attacker=WYSTAN, defender=SANDRO).match
    sent = msgspec.json.encode([match.view(reader), match.log(reader)]).decode()
    assert [card for card in ("haste", "rib_cage", "slow", "defense", "luck") if card in sent] == ["luck"]
    assert faces(match.view(0).state.players[0].hand) == ("haste", "rib_cage", "defense", "defense")


@pytest.mark.rule("H-51")
def test_a_redeal_forgets_the_cards_won_from_the_shared_decks():
    match = Given("battle", attacker=WYSTAN, defender=SANDRO).match
    guesses = [match.redeal(1, seed) for seed in range(8)]
    decks = [set(faces(guess.game.players[0].hand + guess.game.players[0].deck)) for guess in guesses]
    assert set.intersection(*decks) == {"defense", "power", "wystan_4"}
    assert "attacker" not in guesses[0].options
    assert "hand=" not in guesses[0].save()


@pytest.mark.rule("H-51")
def test_the_making_of_a_preset_deck_tells_nothing_of_the_hand_given():
    def seen(hand):
        match = Given("battle", attacker=f"hero=catherine; hand={hand}", defender=SANDRO).match
        state = match.view(1).state
        return (
            [(event.key, event.args.get("n")) for event in match.log(1)],
            [(len(deck.cards), len(deck.discard)) for deck in state.decks.values()],
        )

    assert seen("haste, slow, rib_cage") == seen("attack, attack, power")


@pytest.mark.parametrize("reader", [0, 1, None])
def test_a_match_of_given_armies_keeps_the_laws_of_saves_and_redeals(reader):
    match = Given("siege", attacker=WYSTAN, defender="hero=sandro; hand=magic_arrow, diplomacy").match
    laws.check_copies(match)
    laws.check_redeal(match, reader)
