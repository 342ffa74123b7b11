"""Brouillard de Nécromancie: earn Spyglasses at the Towers, and find the Lair with them (S-48 to S-60)."""

from collections.abc import Container, Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import START, Hex, tile_of, tiles_around
from tablee.games.euthia.pack.base import COLOURS, POSTS
from tablee.games.euthia.pack.scenarios import FOG
from tablee.games.euthia.plots import Fog
from tablee.games.euthia.rules.acts import DONE
from tablee.games.euthia.rules.decks import display, open_deck
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.cemeteries import dig_grave
from tablee.games.euthia.rules.general.corruption import corrupt_nearest
from tablee.games.euthia.rules.general.towers import cast_out, centre_site, towers
from tablee.games.euthia.rules.land import ELEMENTALS, label_at
from tablee.games.euthia.rules.quests import meet_request, request_choices
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.rules.territory import open_positions, pool_of, reveal
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

SPYGLASS = "spyglass"
QUEST_PLACES = 2
TILE_REWARD = "rep 1, gold 2"
LAIR_REWARD = "rep 2"


def wave_size(players: int, is_chapter_revealed: bool) -> int:
    """S-58, S-225."""
    return 1 if is_chapter_revealed else max(2, players)


def wave_tower(wave: int, revealed: Container[str]) -> str:
    """The colour that it spreads from (S-59). Empty if a ritual tile has kept even the blue Tower hidden."""
    return next((colour for colour in reversed(COLOURS[:wave]) if colour in revealed), "")


def wave_rounds(game: World) -> tuple[int, ...]:
    return game.setup.wave_rounds(game.difficulty, len(game.heroes))


def spyglass_points(unspent: int, is_lair_found: bool) -> int:
    """S-60."""
    return unspent * is_lair_found


def quest_deck_size(players: int) -> int:
    """S-53."""
    return players + 2


def quest_deck(colour: str) -> str:
    return f"{colour}_tower"


class FogOfNecromancy(SpecialRules):
    page = FOG
    rule = "S-48"

    def new_plot(self, game: World) -> Fog:
        return Fog()

    def is_met(self, game: World) -> bool:
        return game.story(Fog).lair_found

    def lay_out(self, game: World) -> None:
        for anchor in tiles_around(START):
            reveal(game, anchor, None)

    def explore(self, game: World, seat: int) -> Sequence[Step]:
        return [Spy(seat)]

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        if centre_site(game, anchor) == "lair":
            game.story(Fog).lair_found = True
            game.emit("lair_found", "S-60", hex=anchor)
        elif centre_site(game, anchor) == "tower":
            name = quest_deck(label_at(game, anchor))
            deck, size = open_deck(game, name), quest_deck_size(len(game.heroes))
            deck.draw, deck.out, deck.once = deck.draw[:size], deck.draw[size:], True
            display(game, name, QUEST_PLACES)
            for place in tile_of(anchor):
                dig_grave(game, place)

    def on_arrival(self, game: World, seat: int) -> Sequence[Step]:
        return [VisitTower(seat)] if game.land[game.heroes[seat].hex].site == "tower" else ()

    def start_round(self, game: World) -> Sequence[Step]:
        if game.round not in wave_rounds(game):
            return ()
        wave, revealed = wave_rounds(game).index(game.round) + 1, towers(game)
        if not (colour := wave_tower(wave, revealed)):
            return ()
        is_revealed = all(tile.pool != pool_of(wave + 1) for tile in game.stack)
        count = wave_size(len(game.heroes), is_revealed)
        game.emit(
            "wave", "S-58", wave=wave, chapter=wave + 1, revealed=int(is_revealed), n=count, colour=colour
        )
        corrupt_nearest(game, revealed[colour], count, (*POSTS, *ELEMENTALS))
        return ()

    def tallies(self, game: World, seat: int) -> dict[str, int]:
        return {"spyglasses": spyglass_points(game.heroes[seat].tokens.get(SPYGLASS, 0), self.is_met(game))}


class Spy(Step):
    seat: int

    def start(self, game: World) -> Flow:
        hero = game.heroes[self.seat]
        if not hero.tokens.get(SPYGLASS) or not open_positions(game, hero.hex):
            return None
        return self.ask("spy", self.seat, self.positions, then=self.look, public=True)

    def positions(self, game: World, seat: int) -> list[Pick]:
        return [pick("to", anchor) for anchor in open_positions(game, game.heroes[seat].hex)]

    def look(self, game: World, choice: Pick) -> Flow:
        game.heroes[self.seat].tokens[SPYGLASS] -= 1
        game.emit("spied", "S-52", seat=self.seat)
        reveal(game, choice.name, self.seat)
        finder = [Gain(self.seat, LAIR_REWARD, "S-60")] * (centre_site(game, choice.name) == "lair")
        return self.do(Gain(self.seat, TILE_REWARD, "S-52"), *finder, then=self.start)


class VisitTower(Step):
    seat: int

    def start(self, game: World) -> Flow:
        return self.ask("tower", self.seat, self.quests, then=self.complete, public=True)

    def quests(self, game: World, seat: int) -> list[Pick]:
        return [
            *request_choices(game, seat, "complete", quest_deck(label_at(game, game.heroes[seat].hex))),
            DONE,
        ]

    def complete(self, game: World, choice: Pick) -> Flow:
        if choice is DONE:
            return self.do(cast_out(game, self.seat))
        return self.do(*meet_request(game, self.seat, choice.name, "S-54"), then=self.start)
