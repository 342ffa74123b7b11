"""What must hold at every question of any battle, checked in random play."""

from collections import Counter
from random import Random

import pytest

from tablee.engine.shapes import piles_in
from tablee.games.homm3.rules.board import obstacle_hexes, on_board
from tablee.games.homm3.rules.heroes import expert_allowance
from tablee.games.homm3.rules.morale import held
from tablee.games.homm3.rules.units import health
from tablee.games.homm3.scenarios.skirmish import Skirmish
from tablee.kit.piles import faces
from tests.homm3.arena import begin


def all_cards(game):
    return Counter(card.face for pile in piles_in(game) for card in pile)


def check(game):
    units = on_board(game)
    assert len({unit.hex for unit in units}) == len(units)
    assert not any(obstacle_hexes(game) >> unit.hex & 1 for unit in units)
    assert all(0 <= unit.damage < health(game, unit) for unit in units)
    for seat, player in enumerate(game.players):
        effects = [effect for effect in game.ongoing if effect.seat == seat]
        on_table = [card for effect in effects for card in (effect.card, effect.recalled_by) if card]
        on_table += [cloak.card for unit in units if unit.seat == seat for cloak in unit.cloaks]
        assert sorted(faces(player.table)) == sorted(on_table)
        assert 0 <= player.expert_uses <= expert_allowance(game, seat)
        assert player.spells_left >= 0
        assert held(game, seat, "positive") <= 2


@pytest.mark.rule("H-9", "H-14", "H-16")
@pytest.mark.parametrize("seed", range(6))
def test_no_card_is_lost_and_the_board_stays_sound(seed):
    match, random = begin(Skirmish(), {"length": "long"}, None, seed), Random(seed)
    cards = all_cards(match.game)
    while match.decisions:
        [decision] = match.decisions
        # Evenly by kind of answer, or the many moves would crowd out attacks and cards.
        verb = random.choice(sorted({choice.verb for choice in decision.choices}))
        match.play(decision.seat, random.choice([c for c in decision.choices if c.verb == verb]).id)
        check(match.game)
        if match.decisions and match.decisions[0].question in ("orders", "finish"):
            assert not any(player.played or player.offer for player in match.game.players)
    assert all_cards(match.game) == cards
