"""What holds at every decision of seeded random games."""

from collections import Counter
from random import Random

import pytest

from tablee.games.kingdom_rush.board import WHITE
from tablee.games.kingdom_rush.rules.trays import heroes_on, trays_at
from tablee.games.kingdom_rush.state import OFF_MAP
from tests.kingdom_rush.arena import PACK, begin

HEARTS = 200
"""Enough for careless players to meet the later cards."""


def check_towers(game):
    cards = Counter(game.supply) + Counter(tower.card for tower in game.towers)
    cards += Counter(card for player in game.players for card in player.hand + player.incoming)
    boxed = Counter({id: card.copies for id, card in PACK.towers.items() if id not in game.supply})
    assert cards + boxed == {id: card.copies for id, card in PACK.towers.items()}
    assert (cards + boxed).total() == 44
    assert min(game.supply.values()) >= 0
    assert max(Counter(tower.site for tower in game.towers).values(), default=0) <= 2


def check_trays(game):
    assert sum(tray.soldiers.bit_count() for tray in game.trays) <= 12
    assert sum(bool(tray.portal_tile) for tray in game.trays) <= 2
    for tray in game.trays:
        pile = sorted(trays_at(game, tray.space), key=lambda each: each.below)
        if game.board.sites.get(tray.space) != WHITE:
            assert [each.below for each in pile] in ([False], [False, True])
            assert len(pile) == 1 or pile[0].layout.flies
        assert tray.space != game.escort
        tiles, heroes = [tile.cells for tile in tray.tiles], [hero.block for hero in heroes_on(game, tray)]
        pieces = [*tiles, *heroes, tray.soldiers, tray.portal_tile, tray.layout.bars["true"]["red"]]
        assert sum(pieces).bit_count() == sum(piece.bit_count() for piece in pieces), "Pieces overlap"
        assert sum(tiles) == tray.damaged


def check_heroes(game):
    for hero in game.heroes:
        assert 0 <= hero.health <= PACK.heroes[hero.card].health
        if hero.space != OFF_MAP:
            trays = trays_at(game, hero.space)
            assert hero.health
            assert hero.space not in [tower.site for tower in game.towers]
            assert not any(tray.boss or tray.portal_level for tray in trays if not tray.below)
            assert bool(hero.block) == bool(trays)


def play_at_random(match, seed):
    """Gives the state at each decision. The kind of move is drawn first, so that rare kinds are played."""
    random = Random(seed)
    while match.outcome is None:
        yield match.game
        decision = random.choice(match.decisions)
        verbs = [choice.id.partition(":")[0] for choice in decision.choices]
        eager = sorted(set(verbs) - {"ready", "done"})
        verb = random.choice(eager if eager and random.random() < 0.9 else sorted(set(verbs)))
        choices = [choice for choice, each in zip(decision.choices, verbs, strict=True) if each == verb]
        match.play(decision.seat, random.choice(choices).id)


@pytest.mark.rule("K-10", "K-15", "K-19", "K-37", "K-73", "K-83")
@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(PACK.setups)))
def test_pieces_are_conserved_and_never_share_a_place(seed, scenario):
    match = begin(scenario, players=1 + seed % 4, seed=seed)
    match.game.hearts = HEARTS
    for game in play_at_random(match, seed):
        check_towers(game)
        check_trays(game)
        # A hero that is about to retreat still stands where it may not stay.
        if match.decisions[0].question != "retreat":
            check_heroes(game)
    assert match.game.round > 2
