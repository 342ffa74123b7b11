"""Chapter II: fill three ritual hexes with gems and essences (S-188 to S-190)."""

from collections.abc import Iterable, Mapping, Sequence, Set

from tablee.engine.steps import Flow
from tablee.games.euthia.hexes import Hex, tile_of
from tablee.games.euthia.pack import Pack, tagged
from tablee.games.euthia.pack.void import RITES
from tablee.games.euthia.plots import Rites
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.costs import Pay, payable
from tablee.games.euthia.scenarios.void.chapter import Chapter
from tablee.games.euthia.scenarios.void.team import Team, for_team
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

Altars = Mapping[Hex, Sequence[str]]


def needs_of(game: Team) -> dict[str, int]:
    """Of each ritual, by kind."""
    return {"gem": for_team(game, game.pack.void.gems), "essence": for_team(game, game.pack.void.essences)}


def lacks(pack: Pack, needs: Mapping[str, int], stones: Sequence[str]) -> dict[str, int]:
    return {kind: n - sum(pack.items[key].kind == kind for key in stones) for kind, n in needs.items()}


def fitting(types: Set[str], held: Iterable[str], taken: Iterable[str]) -> list[str]:
    """Of these gems, or essences: more of what a hex holds, or else any that no other hex has taken."""
    return sorted(types & set(held) or types - set(taken))


def welcome(pack: Pack, needs: Mapping[str, int], altars: Altars, place: Hex) -> list[str]:
    """What may still go on that hex."""
    taken, found = {key for stones in altars.values() for key in stones}, []
    for kind, n in lacks(pack, needs, altars[place]).items():
        found += fitting(tagged(pack)[kind], altars[place], taken) if n else []
    return found


def rites_done(game: World) -> int:
    altars = game.story(Rites).altars.values()
    return sum(not any(lacks(game.pack, needs_of(game), stones).values()) for stones in altars)


class TheRites(Chapter):
    page = "void2"
    rule = "S-188"

    def new_plot(self, game: World) -> Rites:
        return Rites()

    def is_met(self, game: World) -> bool:
        return rites_done(game) >= RITES

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        game.story(Rites).altars |= {
            place: [] for place in tile_of(anchor) if game.land[place].site == "ritual"
        }

    def offers(self, game: World, seat: int) -> list[Pick]:
        hero, altars = game.heroes[seat], game.story(Rites).altars
        if hero.hex not in altars:
            return []
        stones = welcome(game.pack, needs_of(game), altars, hero.hex)
        return [pick("enshrine", key) for key in stones if payable(game.pack, hero, key)]


class Enshrine(Act):
    verb = "enshrine"

    def start(self, game: World) -> Flow:
        return self.do(Pay(self.seat, f"1 {self.name}", "S-190"), then=self.place)

    def place(self, game: World) -> None:
        here = game.heroes[self.seat].hex
        stones = game.story(Rites).altars[here]
        stones.append(self.name)
        if not any(lacks(game.pack, needs_of(game), stones).values()):
            game.emit("rite_completed", "S-188", seat=self.seat, hex=here, n=rites_done(game))
