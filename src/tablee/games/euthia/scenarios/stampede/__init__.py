"""Course Folle: feed Behemoth's young in four Colonies, while she tramples the land (S-34 to S-47)."""

from collections.abc import Collection, Sequence

from tablee.engine.steps import Step
from tablee.games.euthia.hexes import Hex, tile_of
from tablee.games.euthia.pack.scenarios import STAMPEDE
from tablee.games.euthia.plots import Colony, Herd
from tablee.games.euthia.rules.general.ranks import ranked_shares
from tablee.games.euthia.rules.general.trampling import trample
from tablee.games.euthia.rules.land import chapter_at
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.scenarios.stampede.behemoth import BEHEMOTH, move_behemoth
from tablee.games.euthia.scenarios.stampede.colonies import Protect, colony_at, feeding_choices
from tablee.games.euthia.state import Ground, World
from tablee.kit.picks import Pick

COLONIES_REPUTATION = (0, 1, 3, 6, 10)
RANK_REPUTATION = (5, 3, 1, 0)


def colony_scores(colonies: Collection[Colony], seat: int) -> dict[str, int]:
    """An unsaved Colony counts among those helped, but pays no rank (S-47)."""
    return {
        "colonies": COLONIES_REPUTATION[sum(colony.tokens[seat] > 0 for colony in colonies)],
        "ranks": sum(ranked_shares(each.tokens, RANK_REPUTATION)[seat] for each in colonies if each.saved),
    }


class Stampede(SpecialRules):
    page = STAMPEDE
    rule = "S-34"
    barring = (BEHEMOTH,)
    carcass_is_item = True

    def new_plot(self, game: World) -> Herd:
        return Herd()

    def is_met(self, game: World) -> bool:
        return sum(colony.saved for colony in game.story(Herd).colonies.values()) == len(game.pack.colonies)

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        for place in tile_of(anchor):
            if game.land[place].site == "colony":
                game.story(Herd).colonies[chapter_at(game, place)] = Colony(
                    place, [0] * (len(game.heroes) + 1)
                )
        for place in tile_of(anchor):
            ground = game.land[place]
            if ground.site == "mountain" and ground.monster and BEHEMOTH not in game.figures:
                game.figures[BEHEMOTH] = place
                game.emit("appeared", "S-36", figure=BEHEMOTH, hex=place)
                trample(game, place)
                move_behemoth(game)

    def before_turn(self, game: World) -> None:
        if BEHEMOTH in game.figures:
            move_behemoth(game)

    def offers(self, game: World, seat: int) -> list[Pick]:
        return feeding_choices(game, seat)

    def may_use_portal(self, game: World, seat: int, place: Hex) -> bool:
        return game.land[place].site != "colony" or colony_at(game, place).tokens[seat] > 0

    def after_victory(self, game: World, seats: list[int], place: Hex, before: Ground) -> Sequence[Step]:
        return () if before.trampled else [Protect(seats[0], place)]

    def tallies(self, game: World, seat: int) -> dict[str, int]:
        return colony_scores(game.story(Herd).colonies.values(), seat)
