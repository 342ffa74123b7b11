"""Arranges a real match at a position, forces its dice and draws, and plays it in the game's own words.

    arena = Arena("dral keleia", "0,0 lake+1; 1,-1 fire", gold=3, sack="knife")
    arena.top("monster1", "gecko")
    arena.go("0,0")
    arena.fight_on(7, 9, 4, 3)
    assert arena.has("health reputation") == (2, 2)

The moves are in `table.py`. The start tile and the six round it:

                       1,-2
         -1,-1     0,-1    1,-1    2,-1              0,0 is a portal, and 0,0c the centre below it.
      -2,0    -1,0     0,0     1,0     2,0           A tile is named by its top hex.
         -2,1     -1,1     0,1     1,1
      -3,2    -2,2    -1,2     0,2     1,2
                  -2,3    -1,3
"""

from functools import cache
from unittest.mock import patch

from msgspec.structs import replace

from tablee.engine.secrecy import EVERYONE, Card
from tablee.games.euthia.hexes import START, tile_of, tiles_around
from tablee.games.euthia.pack import goods
from tablee.games.euthia.pack.base import Printed
from tablee.games.euthia.rules.decks import open_deck
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.setup import SetUp
from tablee.games.euthia.rules.territory import ground_of, pool_of, reveal
from tablee.games.euthia.rules.training import learning
from tablee.games.euthia.state import Ground, Token
from tablee.games.euthia.vocabulary import CARD_KINDS
from tablee.kit import piles
from tests.euthia.fixed import PACK, begin
from tests.euthia.table import Table

MEADOW = "land1a"
REAL_EQUIP = SetUp.equip


def set_up(heroes, scenario, seed, pack=PACK, **options):
    """Up to the first question after the personal quests, with seat 0 as first player."""

    def equip(step, game):
        game.first_player = 0
        return REAL_EQUIP(step, game)

    table = Table(begin(scenario, len(heroes.split()), seed, pack, **options))
    with patch.object(SetUp, "equip", equip):
        table.play(*(f"hero:{name}" for name in heroes.split()))
    while table.question == "quest":
        table.idle()
    return table.match


_set_up_once = cache(set_up)


class Arena(Table):
    """Lists are names between spaces, a pile's top card first.

    heroes     one for each seat.
    land       see `lay`.
    scenario   1 to 7. The base game has no special rule, six empty tiles round the start, and no stack.
    stack      the only territory tiles left to reveal.
    quiet      so that nothing disturbs the dice, heroes have no Gaar, potion or quest, and there is no Silver
               or Gold card but those that a test names.
    Any other keyword goes to `give`, for seat 0.
    """

    def __init__(
        self,
        heroes="dral",
        land="",
        *,
        scenario="base",
        stack=None,
        quiet=True,
        options=None,
        pack=None,
        seed=0,
        **fields,
    ):
        if pack is None:
            super().__init__(_set_up_once(heroes, scenario, seed, **options or {}).clone())
        else:
            super().__init__(set_up(heroes, scenario, seed, pack, **options or {}))
        if quiet:
            self._hush()
        if scenario == "base" and stack is None:
            self.clear_land()
        elif stack is not None:
            self.stack(stack)
        self.lay(land)
        self.give(**fields)

    def _hush(self):
        for hero in self.game.heroes:
            hero.gaar, hero.sack, hero.hand, hero.quest = 0, [], [], []
        for kind in CARD_KINDS:
            open_deck(self.game, kind).draw.clear()

    # The map

    def clear_land(self):
        """Six empty tiles round the start, and none to come."""
        self.stack("")
        self.lay("; ".join(place for anchor in tiles_around(START) for place in tile_of(anchor)))

    def lay(self, land):
        """Hexes with their site, monster and tokens: "1,0 lake+1; 2,0 +2; 1,1 cave 0:blank 1:interaction".

        The rest of their tiles is laid empty, if need be.
        """
        game = self.game
        for place, *words in (entry.split() for entry in land.split(";") if entry.strip()):
            for each in tile_of(place):
                game.land.setdefault(each, Ground(MEADOW))
            site, _, level = next((word for word in words if ":" not in word), "").partition("+")
            tile = game.land[place].tile if place in game.land else MEADOW
            owned = (word.split(":") for word in words if ":" in word)
            ground = ground_of(game.pack, tile, Printed(site, int(level or 0)))
            game.land[place] = replace(ground, tokens=tuple(Token(int(seat), kind) for seat, kind in owned))
        self.ask_again()

    def alter(self, place, **fields):
        self.game.land[place] = replace(self.game.land[place], **fields)
        self.ask_again()

    def stack(self, tiles):
        self.game.stack = [self._tile(key) for key in reversed(tiles.split())]

    def reveal(self, tile, anchor):
        """For nobody, with what the scenario does when it comes out."""
        self.game.stack.append(self._tile(tile))
        reveal(self.game, anchor, None)
        self.ask_again()

    def _tile(self, key):
        pool = pool_of(self.game.pack.tiles[key].chapter)
        return Card(key, pool, pool)

    # Decks

    def top(self, name, faces):
        deck = open_deck(self.game, name)
        deck.draw += [self._card(name, face) for face in reversed(faces.split())]

    def display(self, name, faces):
        """In place of the cards that lie face up."""
        deck = open_deck(self.game, name)
        deck.draw[:0], deck.shown = [card.mixed_into(name) for card in deck.shown], []
        deck.shown = [self._card(name, face).shown_to(EVERYONE) for face in faces.split()]
        self.ask_again()

    def _card(self, name, face):
        """Out of its deck, or a further copy."""
        deck = open_deck(self.game, name)
        pile = next((pile for pile in (deck.draw, deck.discards) if piles.holds(pile, face)), None)
        return piles.take(pile, face).mixed_into(name) if pile else Card(face, name, name)

    # Heroes

    def give(self, seat=0, *, tiles="", worn="", sockets="", hand="", quest="", **fields):
        """Adds tiles, worn equipment, sockets ("ruby:steel_helmet") and cards, and replaces the quest.

        Any other keyword sets a field of the hero, and a list may be given as words: `hex="1,0"`,
        `sack="knife goblin"`, `pouch="ruby"`, `actions="combat combat"`. A changed board comes with full
        health, unless `health` is given.
        """
        game, hero = self.game, self.game.heroes[seat]
        for key in tiles.split():
            hero.board = learning(game.pack, hero.board, key)
        hero.board = replace(
            hero.board,
            worn=tuple(sorted((*hero.board.worn, *worn.split()))),
            sockets=(*hero.board.sockets, *(tuple(each.split(":")[::-1]) for each in sockets.split())),
        )
        if tiles or worn or sockets:
            hero.health = outfit_of(game.pack, hero).max_health
        for face in hand.split():
            hero.hand.append(self._card(game.pack.prizes[face].deck, face).shown_to(game.confidants(seat)))
        if quest:
            hero.quest = [self._card(game.pack.quests[quest].deck, quest).shown_to(game.confidants(seat))]
        for field, value in fields.items():
            is_list = isinstance(getattr(hero, field), list) and isinstance(value, str)
            setattr(hero, field, value.split() if is_list else value)
        for key in (*worn.split(), *(hero.sack if "sack" in fields else ())):
            if name := goods(game.pack)[key].deck:
                open_deck(game, name).out.append(self._card(name, key).shown_to(EVERYONE))
        self.ask_again()

    def go(self, *places, **dice):
        """Steps, each with a movement point that is given for it. Takes the `dice` or `rolls` of `play`."""
        self.play(**dice)
        for place in places:
            self.game.turn.points += 1
            self.ask_again()
            self.play(f"step:{place}")
