"""What must hold at every decision of random games, played with random rewards."""

from collections import Counter
from random import Random

import pytest

from tablee.engine.shapes import piles_in
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.games.clash_of_rage.state import ELVES
from tests.clash_of_rage.fixed import PACK, begin

TOKENS = {"ritual": 2, "control_spell": 2, "vials": 2, "fire_orbs": 3}
ARRIVALS = ("bastion_taken", "reinforced", "recruited", "zombified")


def check_figures(game):
    trophies = Counter((trophy.owner, trophy.kind) for side in game.sides for trophy in side.trophies)
    for id in game.side_ids:
        side = game.sides[id]
        units = PACK.sheet(side.clan).units
        boxed = [*(unit.figures - ("zombify" in side.rewards) for unit in units), int(id == ELVES)]
        assert all(any(troops) and min(troops) >= 0 for troops in side.armies.values())
        for kind, figures in enumerate(boxed):
            assert sum(troops[kind] for troops in side.armies.values()) + trophies[id, kind] <= figures


def check_territories(game):
    board = game.board
    holders = Counter(at for side in game.sides for at in side.armies)
    for id in game.side_ids:
        side = game.sides[id]
        assert all(board.ground[at] != "bastion" or at == side.bastion for at in side.armies)
        assert game.chapter != "15" or id == ELVES or board.hub not in side.armies
        assert game.orders or game.verdict or side.automatons.keys() <= side.armies.keys()
    for at in (at for at, sides in holders.items() if sides > 1):
        assert game.orders or game.verdict, "Only a victory leaves a combat unfought"
        assert (holders[at], at in game.sides[game.mover].armies) == (2, True)


def check_belongings(game):
    for side in game.sides:
        weapons = 1 + (game.chapter == "4" or "extra_arms" in side.rewards)
        for pile in side.gear:
            slots = [PACK.equipment[card.face].slot for card in pile]
            assert slots.count("weapon") <= weapons
            assert slots.count("armour") <= 1
        assert min(side.gold, side.crystals, side.spent_grudges, side.grudges - side.spent_grudges) >= 0
        assert all(0 <= left <= TOKENS[key] for key, left in side.tokens.items())
        assert all(count > 0 for count in side.automatons.values())
        assert side is game.sides[ELVES] or sum(side.automatons.values()) <= 2


def check_ledger(game):
    """By the log, each clan has the units that arrived in this scenario, less those that died."""
    counts = Counter()
    for event in game.journal.since():
        if event.key == "chapter":
            counts.clear()
        sign = (event.key in ARRIVALS) - (event.key in ("casualties", "sickened"))
        for kind, count in enumerate(event.args.get("troops", event.args.get("losses")) if sign else ()):
            counts[event.args["side"], kind] += sign * count
    for seat in game.seats:
        for kind in range(3):
            assert counts[seat, kind] == sum(troops[kind] for troops in game.sides[seat].armies.values())
    cards = Counter(card.face for pile in piles_in(game) for card in pile if card.face in PACK.equipment)
    assert cards == {face: card.copies for face, card in PACK.equipment.items()}


def play_at_random(match, seed):
    """By verb first, so that actions end and rare choices come up."""
    random, moves = Random(seed), 0
    while match.outcome is None:
        decision = random.choice(match.decisions)
        verb = random.choice(sorted({choice.id.split(":")[0] for choice in decision.choices}))
        choices = [choice.id for choice in decision.choices if choice.id.split(":")[0] == verb]
        match.play(decision.seat, choices[0] if verb == "with" and moves % 3 else random.choice(choices))
        moves += 1
        for check in (check_figures, check_territories, check_belongings):
            check(match.game)
        if moves % 100 == 0:
            check_ledger(match.game)
    check_ledger(match.game)


@pytest.mark.rule("C-3", "C-5", "C-6", "C-81")
@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize(("number", "scenario"), list(enumerate(BOOK.chapters)))
def test_a_scenario_with_random_rewards(number, scenario, is_full):
    players, seed = 4 if is_full else BOOK.chapters[scenario].players[0], 2 * number + is_full
    play_at_random(begin(scenario, players, seed, rewards="random"), seed)


@pytest.mark.rule("C-40", "C-43")
@pytest.mark.parametrize("players", [2, 3])
def test_a_campaign_gives_each_seat_a_reward_or_a_grudge_for_each_scenario(players):
    match = begin("campaign", players, seed=players)
    play_at_random(match, players)
    gains = [
        event.args["side"] for event in match.log(None) if event.key in ("reward_gained", "grudge_gained")
    ]
    assert Counter(gains) == dict.fromkeys(range(players), 5)
