"""What stands on the path, and its names."""

from tablee.engine.events import Value
from tablee.games.kingdom_rush.companion.notebook import LILITH, NOWHERE, Chronicle, Foe
from tablee.games.kingdom_rush.companion.path import Path, Space
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.marching import priority

TRAY_ICONS = {
    "horde": icon("mark", "plain"),
    "ghost": icon("back", "ghost"),
    "portal": icon("back", "portal"),
}


def add_foe(game: Chronicle, kind: str, token: int, steps: int) -> Foe:
    battle = game.battle
    foe = battle.foes[battle.next_foe] = Foe(battle.next_foe, kind, token, steps)
    battle.next_foe += 1
    return foe


def remove_foe(game: Chronicle, foe: Foe) -> None:
    unseat(game, foe)
    game.battle.foes.pop(foe.id, None)


def riders(game: Chronicle, foe: Foe) -> tuple[int, ...]:
    """The seats whose heroes stand on it."""
    heroes = enumerate(game.battle.heroes)
    return tuple(seat for seat, hero in heroes if hero.standing_on == foe.id != NOWHERE and hero.health > 0)


def unseat(game: Chronicle, foe: Foe) -> tuple[int, ...]:
    seats = riders(game, foe)
    for seat in seats:
        game.battle.heroes[seat].standing_on = NOWHERE
    return seats


def place_of(path: Path, foe: Foe) -> Space:
    return path.space(foe.token, foe.steps)


def foes_at(game: Chronicle, path: Path, space: Space) -> list[Foe]:
    """The top one first."""
    there = [foe for foe in game.battle.foes.values() if place_of(path, foe) == space]
    return sorted(there, key=lambda foe: not foe.on_top)


def taken(game: Chronicle, path: Path) -> list[Space]:
    return [place_of(path, foe) for foe in game.battle.foes.values()]


def is_below(game: Chronicle, path: Path, foe: Foe) -> bool:
    return foes_at(game, path, place_of(path, foe))[0] is not foe


def in_order(game: Chronicle, path: Path) -> list[Foe]:
    """As they activate."""

    def key(foe: Foe) -> tuple[int, int, bool]:
        top = foes_at(game, path, place_of(path, foe))[0]
        return priority(foe.steps, top.token, below=top is not foe)

    return sorted(game.battle.foes.values(), key=key)


def named(path: Path, foe: Foe) -> dict[str, Value]:
    """The arguments by which a message names it."""
    return {"foe": "portal_horde" if foe.portal_tile else foe.kind, "space": path.name(place_of(path, foe))}


def foe_icon(pack: Pack, foe: Foe) -> str:
    if not foe.is_tray:
        return icon("hero" if foe.kind == LILITH else "boss", foe.kind, pack)
    if foe.flight and not foe.is_portal:
        return icon("mark", "flight")
    return TRAY_ICONS["portal" if foe.is_portal else foe.kind]
