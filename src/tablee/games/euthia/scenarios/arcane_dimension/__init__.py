"""La Dimension des Arcanes: cross to a second map, breach its Barrier, slay Brasath (S-134 to S-154)."""

from collections import Counter
from collections.abc import Collection

from tablee.games.euthia.hexes import Hex, is_abroad, tile_of
from tablee.games.euthia.pack.fellowship import Feat
from tablee.games.euthia.pack.scenarios import ARCANE_DIMENSION
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.fellowship.successes import level_reached
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.scenarios.arcane_dimension.dimension import ORB, drift_choices, lay_dimension
from tablee.games.euthia.scenarios.arcane_dimension.herald import ENTITY, HERALD, RETURN, herald_choices
from tablee.games.euthia.scenarios.arcane_dimension.wonders import wonder_choices
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick


def arcane_feats(breaches: int, victories: Collection[int]) -> dict[Feat, int]:
    """From how many heroes have a breach, and the round of each victory over Brasath (S-223)."""
    return {
        "breaches": breaches,
        "slayers": len(victories),
        "slayers_in_a_round": max(Counter(victories).values(), default=0),
    }


class ArcaneDimension(SpecialRules):
    page = ARCANE_DIMENSION
    rule = "S-134"
    single_tokens = (ENTITY,)

    def new_plot(self, game: World) -> Arcana:
        return Arcana()

    def is_met(self, game: World) -> bool:
        return bool(level_reached(game) if game.fellowship else game.story(Arcana).slayers)

    def is_over(self, game: World) -> bool:
        """A team may play on for a higher level (S-237)."""
        return len(game.story(Arcana).slayers) == len(game.heroes) if game.fellowship else self.is_met(game)

    def may_close(self, game: World) -> bool:
        return self.is_met(game)

    def feats(self, game: World) -> dict[Feat, int]:
        arcana = game.story(Arcana)
        return arcane_feats(len(arcana.breached), arcana.slayers.values())

    def lay_out(self, game: World) -> None:
        lay_dimension(game)

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        for place in tile_of(anchor):
            if game.land[place].site == "portal" and HERALD not in game.figures:
                game.figures[HERALD] = place
                game.emit("appeared", "S-138", figure=HERALD, hex=place)

    def offers(self, game: World, seat: int) -> list[Pick]:
        if is_abroad(game.heroes[seat].hex):
            return [*wonder_choices(game, seat), *drift_choices(game, seat), RETURN]
        return herald_choices(game, seat)

    def after_turn(self, game: World, seat: int) -> None:
        # A hero who dies inside is still holding their Orbs.
        game.heroes[seat].tokens.pop(ORB, None)
        game.story(Arcana).siege = None
