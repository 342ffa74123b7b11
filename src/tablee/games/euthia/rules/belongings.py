"""Gaining and parting with items, and changing the hero board (E-45 to E-50)."""

from msgspec.structs import replace

from tablee.games.euthia.pack import Pack, goods
from tablee.games.euthia.rules.decks import put_back
from tablee.games.euthia.rules.outfit import outfit_of, tile_of_kind
from tablee.games.euthia.state import Board, Hero, World


def without(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(each for each in keys if each != key)


def health_with(pack: Pack, hero: Hero, board: Board) -> int:
    return hero.health + outfit_of(pack, hero, board).max_health - outfit_of(pack, hero).max_health


def refit(game: World, hero: Hero, board: Board) -> None:
    hero.health, hero.board = health_with(game.pack, hero, board), board
    if "familiars" not in board.tiles:
        hero.familiar = None
    if "servants" not in board.tiles:
        hero.servants = []
    if "tome" not in board.tiles:
        hero.tome = 0


def meet_familiar(hero: Hero) -> None:
    """E-97."""
    if hero.familiar and hero.familiar.hex == hero.hex:
        hero.familiar.hex = ""


def wearing(pack: Pack, board: Board, key: str) -> Board:
    """In place of whatever is in its slot."""
    worn = without(board.worn, tile_of_kind(pack, board.worn, pack.items[key].kind))
    return replace(board, worn=tuple(sorted((*worn, key))))


def lacking(board: Board, key: str) -> Board:
    """With that tile or piece of equipment out of its slot."""
    return replace(board, tiles=without(board.tiles, key), worn=without(board.worn, key))


def unset(board: Board, host: str) -> Board:
    return replace(board, sockets=tuple(socket for socket in board.sockets if socket[0] != host))


def board_after_losing(hero: Hero, key: str) -> Board:
    """A copy that is loose or in a sack goes first, and leaves the board as it is."""
    board = hero.board
    if key in hero.sack or key in hero.pouch:
        return board
    hosts = [host for host, stone in board.sockets if stone == key]
    if not hosts:
        return lacking(board, key)
    return unset(board, min(hosts, key=lambda host: host in board.worn or host in board.tiles))


def can_lose(pack: Pack, hero: Hero, key: str) -> bool:
    board = board_after_losing(hero, key)
    return board is hero.board or health_with(pack, hero, board) > 0


def receive(game: World, hero: Hero, key: str) -> None:
    """Equipment is put on if its slot is open and empty. Sacks may overflow until the next `MakeRoom`."""
    kind = goods(game.pack)[key].kind
    if kind == "gaar":
        hero.gaar = min(game.pack.figures.most_gaar, hero.gaar + 1)
    elif kind in ("gem", "essence"):
        hero.pouch.append(key)
    elif kind in hero.slots and not tile_of_kind(game.pack, hero.board.worn, kind):
        refit(game, hero, wearing(game.pack, hero.board, key))
    else:
        hero.sack.append(key)


def lose(game: World, hero: Hero, key: str) -> None:
    """To its discards."""
    part_with(game, hero, key)
    if deck := goods(game.pack)[key].deck:
        put_back(game, deck, key)


def part_with(game: World, hero: Hero, key: str) -> None:
    """With the last copy, its gem comes loose and its Damaged Armour token goes (S-178)."""
    if key in hero.sack:
        hero.sack.remove(key)
    elif key in hero.pouch:
        hero.pouch.remove(key)
    else:
        refit(game, hero, board_after_losing(hero, key))
    if key in hero.sack or key in hero.board.worn:
        return
    if stone := dict(hero.board.sockets).get(key):
        hero.board = unset(hero.board, key)
        hero.pouch.append(stone)
    if key in hero.board.damaged:
        hero.board = replace(hero.board, damaged=without(hero.board.damaged, key))


def overflows(pack: Pack, hero: Hero) -> bool:
    """Artefacts alone never do, since none can be dropped."""
    is_full = len(hero.sack) > outfit_of(pack, hero).sacks
    return is_full and any(goods(pack)[key].kind != "artefact" for key in hero.sack)
