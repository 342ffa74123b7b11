"""Chapter I: liberate hexes (S-187)."""

from collections.abc import Sequence

from tablee.games.euthia.plots import Liberation
from tablee.games.euthia.scenarios.void.chapter import Chapter
from tablee.games.euthia.scenarios.void.team import for_team
from tablee.games.euthia.state import World


class TheLiberation(Chapter):
    page = "void1"
    rule = "S-187"

    def new_plot(self, game: World) -> Liberation:
        return Liberation()

    def is_met(self, game: World) -> bool:
        return game.story(Liberation).hexes >= for_team(game, game.pack.void.hexes)

    def on_deeds(self, game: World, deeds: Sequence[str]) -> None:
        game.story(Liberation).hexes += deeds.count("liberated")
