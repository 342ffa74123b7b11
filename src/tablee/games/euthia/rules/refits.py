"""Rearranging the hero board, and sacks that overflow (E-24, E-48, E-50)."""

from msgspec.structs import replace

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack import Pack, goods, tagged
from tablee.games.euthia.rules.acts import Act, act_of
from tablee.games.euthia.rules.belongings import health_with, lacking, lose, overflows, refit, unset, wearing
from tablee.games.euthia.rules.outfit import outfit_of, tile_of_kind
from tablee.games.euthia.rules.uses import use_choices
from tablee.games.euthia.state import Board, Hero, World
from tablee.kit.picks import Pick, pick

MOST_REFITS = 12
"""In a turn, of those that can be undone and done again for ever."""
REFITS = ("wear", "stow", "unset")


def refit_choices(pack: Pack, hero: Hero, refits: int) -> list[Pick]:
    choices = drop_choices(pack, hero) if hero.sack else []
    board = hero.board
    if hero.pouch:
        filled = dict(board.sockets)
        hosts = [key for key in (*board.tiles, *board.worn) if pack.items[key].socket and key not in filled]
        choices += [pick("set", f"{stone}:{host}") for host in hosts for stone in dict.fromkeys(hero.pouch)]
    if refits < MOST_REFITS:
        choices += wear_choices(pack, hero) if hero.sack else ()
        choices += [pick("stow", key) for key in board.worn if _allows(pack, hero, lacking(board, key), 1)]
    return choices


def drop_choices(pack: Pack, hero: Hero) -> list[Pick]:
    """E-77."""
    artefacts = tagged(pack).get("artefact", ())
    return [pick("drop", key) for key in dict.fromkeys(hero.sack) if key not in artefacts]


def wear_choices(pack: Pack, hero: Hero) -> list[Pick]:
    items = goods(pack)
    return [
        pick("wear", key)
        for key in dict.fromkeys(hero.sack)
        if items[key].kind in hero.slots
        and key not in hero.board.worn
        and health_with(pack, hero, wearing(pack, hero.board, key)) > 0
    ]


def unset_choices(pack: Pack, hero: Hero) -> list[Pick]:
    board = hero.board
    return [
        pick("unset", host) for host, _ in board.sockets if health_with(pack, hero, unset(board, host)) > 0
    ]


def _allows(pack: Pack, hero: Hero, board: Board, more_items: int) -> bool:
    fits = len(hero.sack) + more_items <= outfit_of(pack, hero, board).sacks
    return fits and health_with(pack, hero, board) > 0


class Wear(Act):
    verb = "wear"

    def start(self, game: World) -> None:
        hero = game.heroes[self.seat]
        hero.sack.remove(self.name)
        if old := tile_of_kind(game.pack, hero.board.worn, game.pack.items[self.name].kind):
            hero.sack.append(old)
        refit(game, hero, wearing(game.pack, hero.board, self.name))
        game.emit("worn", "E-47", seat=self.seat, item=self.name)


class Stow(Act):
    verb = "stow"

    def start(self, game: World) -> None:
        hero = game.heroes[self.seat]
        refit(game, hero, lacking(hero.board, self.name))
        hero.sack.append(self.name)
        game.emit("stowed", "E-47", seat=self.seat, item=self.name)


class Drop(Act):
    verb = "drop"

    def start(self, game: World) -> None:
        lose(game, game.heroes[self.seat], self.name)
        game.emit("dropped", "E-48", seat=self.seat, item=self.name)


class SetStone(Act):
    """Named `ruby:steel_helmet`."""

    verb = "set"

    def start(self, game: World) -> None:
        hero, (stone, host) = game.heroes[self.seat], self.name.split(":")
        hero.pouch.remove(stone)
        refit(game, hero, replace(hero.board, sockets=(*hero.board.sockets, (host, stone))))
        game.emit("stone_set", "E-50", seat=self.seat, stone=stone, item=host)


class UnsetStone(Act):
    verb = "unset"

    def start(self, game: World) -> None:
        hero = game.heroes[self.seat]
        stone = dict(hero.board.sockets)[self.name]
        hero.pouch.append(stone)
        refit(game, hero, unset(hero.board, self.name))
        game.emit("stone_unset", "E-50", seat=self.seat, stone=stone, item=self.name)


class MakeRoom(Step):
    seat: int

    def start(self, game: World) -> Flow:
        if not overflows(game.pack, game.heroes[self.seat]):
            return None
        return self.ask("overflow", self.seat, self.choices, then=self.take)

    def choices(self, game: World, seat: int) -> list[Pick]:
        pack, hero = game.pack, game.heroes[seat]
        spare = outfit_of(pack, hero).sacks

        def makes_room(key: str) -> bool:
            board = wearing(pack, hero.board, key)
            return len(board.worn) - len(hero.board.worn) + outfit_of(pack, hero, board).sacks > spare

        return [
            *drop_choices(pack, hero),
            *(choice for choice in wear_choices(pack, hero) if makes_room(choice.name)),
            *(choice for choice in use_choices(game, seat, ("heal",)) if choice.name in hero.sack),
        ]

    def take(self, game: World, choice: Pick) -> Flow:
        return self.do(act_of(self.seat, choice), then=self.start)


def tidying(game: World) -> list[Step]:
    # Every hero has at least one sack.
    return [
        MakeRoom(seat)
        for seat, hero in enumerate(game.heroes)
        if len(hero.sack) > 1 and overflows(game.pack, hero)
    ]
