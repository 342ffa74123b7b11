"""What a hero has done towards a personal quest (E-76)."""

from collections import Counter
from collections.abc import Iterable

from tablee.games.euthia.pack import Pack, goods
from tablee.games.euthia.pack.base import DEEDS
from tablee.games.euthia.rules.hands import cards_held
from tablee.games.euthia.rules.outfit import HERO_SLOTS, outfit_of
from tablee.games.euthia.state import Hero, World

FULL_ARMOUR = 4


def note_deed(game: World, seat: int, *deeds: str) -> None:
    tally(game.heroes[seat].deeds, deeds)
    game.rules.on_deeds(game, deeds)


def tally(counts: dict[str, int], deeds: Iterable[str]) -> None:
    for deed in deeds:
        counts[deed] = counts.get(deed, 0) + 1


def note_blow(hero: Hero, damage: int) -> None:
    hero.deeds["blow"] = max(damage, hero.deeds.get("blow", 0))


def stones(hero: Hero) -> list[str]:
    """Gems and essences, loose or set."""
    return [*hero.pouch, *(stone for _, stone in hero.board.sockets)]


def progress(pack: Pack, hero: Hero, measure: str) -> int:
    return hero.deeds.get(measure, 0) if measure in DEEDS else holding(pack, hero, measure)


def holding(pack: Pack, hero: Hero, measure: str) -> int:
    """One of `HOLDINGS`."""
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
        case "set_owned":
            items = goods(pack)
            sets = Counter(items[key].set for key in {*hero.board.worn, *hero.sack} if items[key].set)
            return max(sets.values(), default=0)
        case "attire":
            armour = holding(pack, hero, "armour")
            return min(FULL_ARMOUR, armour) + len(hero.board.worn) - armour
        case "hero_slots":
            return sum(slot in hero.slots for slot in HERO_SLOTS)
        case "goldcards":
            return cards_held(hero, "goldcard")
        case "max_health":
            return outfit_of(pack, hero).max_health
    return hero.gaar if measure == "gaar" else hero.reputation
