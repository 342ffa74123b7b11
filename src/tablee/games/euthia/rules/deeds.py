"""What a hero has done towards a personal quest (E-76)."""

from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.state import Hero


def note_deed(hero: Hero, *deeds: str) -> None:
    for deed in deeds:
        hero.deeds[deed] = hero.deeds.get(deed, 0) + 1


def note_blow(hero: Hero, damage: int) -> None:
    hero.deeds["blow"] = max(damage, hero.deeds.get("blow", 0))


def stones(hero: Hero) -> list[str]:
    """Gems and essences, loose or set."""
    return [*hero.pouch, *(stone for _, stone in hero.board.sockets)]


def progress(pack: Pack, hero: Hero, measure: str) -> int:
    match measure:
        case "gems" | "gem_kinds":
            gems = [key for key in stones(hero) if pack.items[key].kind == "gem"]
            return len(gems if measure == "gems" else set(gems))
        case "armour":
            return sum("armour" in pack.items[key].tags for key in hero.board.worn)
        case "abilities":
            return sum(pack.items[key].kind == "ability" for key in hero.board.tiles)
        case "set_pieces":
            return outfit_of(pack, hero).set_pieces
        case "max_health":
            return outfit_of(pack, hero).max_health
    return hero.deeds.get(measure, 0)
