"""Setting given armies up in a game, with a preset for all that they leave out (H-93)."""

from collections import Counter
from collections.abc import Sequence

from tablee.engine.secrecy import only
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.army.army import NO_HERO, Army
from tablee.games.homm3.pack import Pack, Resources
from tablee.games.homm3.rules.deck import draw, shuffle_deck
from tablee.games.homm3.rules.draft import Draft, skirmish_drafts
from tablee.games.homm3.rules.heroes import (
    expert_allowance,
    given_cards,
    hand_limit,
    hero_of,
    heroes_left,
    take_hero,
)
from tablee.games.homm3.rules.morale import WITHOUT_MORALE, make_morale_decks
from tablee.games.homm3.rules.setup import SHARED_KINDS, make_shared_decks
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.piles import new_pile, take


class Muster(Step):
    """It asks nothing, so no view or save ever holds it, with the hands that its armies name."""

    armies: tuple[Army, ...]
    level: int
    """Of an army that gives none."""
    morale_decks: bool

    def start(self, game: Heroes) -> Flow:
        if self.morale_decks:
            make_morale_decks(game)
        for seat, army in enumerate(self.armies):
            game.players[seat].faction = army.faction
        for seat, army in enumerate(self.armies):
            take_command(game, seat, army, army.level or self.level)
        secret = [_make_deck(game, seat, army) for seat, army in enumerate(self.armies)]
        cards = make_shared_decks(game, owned=[card for owned in secret for card in owned])
        drafts = []
        for seat, army in enumerate(self.armies):
            game.players[seat].deck += [game.show(take(cards, card), only(seat)) for card in secret[seat]]
            if army.deck is None and game.players[seat].hero:
                drafts += _drafts(game, seat, secret[seat])
        return self.do(*drafts, then=self.deal)

    def deal(self, game: Heroes) -> None:
        for seat, army in enumerate(self.armies):
            player = game.players[seat]
            player.discard = [game.show(take(player.deck, card)) for card in army.discard]
            shuffle_deck(game, seat)
            if army.hand is None:
                draw(game, seat, hand_limit(game, seat), "H-93")
            else:
                player.hand = [game.show(take(player.deck, card), only(seat)) for card in army.hand]
                # Of two copies the lower was taken, which would leave the other nearer the top.
                shuffle_deck(game, seat)


def preset_units(pack: Pack, faction: str, level: int) -> tuple[tuple[str, str], ...]:
    """Each card, with its side."""
    sides = pack.classic[level].preset
    return tuple(
        (id, sides[u.tier]) for id, u in pack.units.items() if u.faction == faction and u.tier in sides
    )


def _possible_heroes(game: Heroes, army: Army) -> list[str]:
    heroes = game.pack.heroes
    if army.faction:
        return [id for id, hero in heroes.items() if hero.faction == army.faction]
    has_morale = army.morale_token or army.morale_cards
    return [id for id in heroes_left(game) if not (has_morale and heroes[id].faction == WITHOUT_MORALE)]


def take_command(game: Heroes, seat: int, army: Army, level: int) -> None:
    player, pack = game.players[seat], game.pack
    hero = army.hero if army.hero in pack.heroes else game.chance.pick(_possible_heroes(game, army))
    player.faction, player.level = pack.heroes[hero].faction, level
    if army.hero == NO_HERO:
        game.emit("no_hero", "H-92", seat=seat, faction=player.faction)
    else:
        take_hero(game, seat, hero)
        player.expert_uses = expert_allowance(game, seat) if army.expert_uses is None else army.expert_uses
    player.stock, player.buildings, player.cubes = Resources(gold=army.gold), army.buildings, army.cubes
    player.morale_token = army.morale_token
    for card in army.morale_cards:
        player.morale.append(game.show(take(game.morale_decks[pack.morale[card].polarity], card)))
    units = preset_units(pack, player.faction, level) if army.units is None else army.units
    if army.is_garrison:
        units = tuple(unit for n, unit in enumerate(units, 1) if n not in pack.classic[level].garrison_lacks)
    for card, side in units:
        game.units.append(Unit(len(game.units), seat, card, side))


def _make_deck(game: Heroes, seat: int, army: Army) -> list[str]:
    """With the cards that anyone knows such a hero to have. Gives the others, won from the shared decks."""
    player = game.players[seat]
    if not player.hero:
        return []
    usual = Counter(given_cards(game.pack, hero_of(game, seat), player.level))
    owned = Counter([*(army.hand or ()), *(army.deck or ()), *army.discard])
    if army.deck is None:
        owned |= usual
    secret = Counter({id: n for id, n in (owned - usual).items() if game.pack.cards[id].kind in SHARED_KINDS})
    player.deck = new_pile(f"hero {seat}", sorted((owned - secret).elements()))
    return sorted(secret.elements())


def _drafts(game: Heroes, seat: int, owned: Sequence[str]) -> list[Draft]:
    """Those of the longest Skirmish that the hero's level allows, less the cards already owned."""
    lengths = [length for length in game.pack.skirmishes.values() if length.level <= game.players[seat].level]
    if not lengths:
        return []
    drafts = skirmish_drafts(game, seat, max(lengths, key=lambda length: length.level), automatic=True)
    for draft in drafts:
        draft.owned = min(draft.keep, sum(game.pack.cards[card].kind == draft.kind for card in owned))
    return drafts
