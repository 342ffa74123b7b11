"""L'Ascension du Faucheur d'Âmes: fell three Towers, then Adraghor in his Lair (S-80 to S-97)."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.euthia.hexes import Hex, centre_of
from tablee.games.euthia.pack import deck_lists
from tablee.games.euthia.pack.scenarios import SOUL_REAPER
from tablee.games.euthia.plots import Reaping
from tablee.games.euthia.rules.decks import open_deck
from tablee.games.euthia.rules.general.towers import centre_site, towers
from tablee.games.euthia.rules.land import label_at
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.scenarios.soul_reaper.assaults import Aftermath, MeetMinion, may_banish
from tablee.games.euthia.scenarios.soul_reaper.strongholds import (
    ADRAGHOR,
    batter,
    is_barrier_broken,
    lay_waste,
    spawn,
    standing_towers,
)
from tablee.games.euthia.state import Ground, World


class SoulReaper(SpecialRules):
    page = SOUL_REAPER
    rule = "S-80"
    barring = (ADRAGHOR,)

    def new_plot(self, game: World) -> Reaping:
        return Reaping(game.for_players(game.pack.adraghor.essences), [0] * len(game.heroes))

    def is_met(self, game: World) -> bool:
        return game.story(Reaping).slain

    def lay_out(self, game: World) -> None:
        cards = game.pack.evocations
        first = [key for key in deck_lists(game.pack)["evocation1"] if cards[key].players <= len(game.heroes)]
        open_deck(game, "evocation1", first).once = True

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        site, is_broken = centre_site(game, anchor), is_barrier_broken(game)
        if site == ("lair" if is_broken else "tower"):
            spawn(game, centre_of(anchor))
        elif site == "tower":
            game.story(Reaping).fallen.append(label_at(game, anchor))
            lay_waste(game, anchor)

    def start_round(self, game: World) -> Sequence[Step]:
        steps: list[Step] = []
        for colour in towers(game) if game.is_solo else ():
            if colour in standing_towers(game):
                game.emit("tower_decayed", "S-97", colour=colour)
                steps += batter(game, colour, 1)
        return steps

    def is_closed(self, game: World, place: Hex) -> bool:
        return game.land[place].site == "tower" or super().is_closed(game, place)

    def may_avoid_combat(self, game: World, seat: int, place: Hex) -> bool:
        return may_banish(game, seat, place)

    def meet_guard(self, game: World, seat: int) -> Step:
        is_minion = game.land[game.heroes[seat].hex].guard == "figure"
        return MeetMinion(seat) if is_minion else super().meet_guard(game, seat)

    def marks_victory(self, game: World, place: Hex) -> bool:
        return game.land[place].guard != "figure"

    def after_victory(self, game: World, seats: list[int], place: Hex, before: Ground) -> Sequence[Step]:
        return [Aftermath(seats[0], place, tuple(seats[1:]))] if before.guard == "figure" else ()
