"""Chapter III: win the Legends' artefacts, and bring them to Pegasus (E-77, S-191 to S-194, S-241, S-246)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex, centre_of
from tablee.games.euthia.pack import tiles_of
from tablee.games.euthia.pack.void import LEGEND_CHAPTER
from tablee.games.euthia.plots import Legends
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.attacks import Strike, Struck
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.decks import display, take_top
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.towers import centre_site
from tablee.games.euthia.rules.guards import LoneMonsterCombat, bounty_of, next_bounty
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.land import hexes_of, hold_tile, label_at
from tablee.games.euthia.scenarios.void.chapter import Chapter, HeldCombat
from tablee.games.euthia.scenarios.void.team import Team, for_team
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

GUARDIAN_LEVEL = 2
ATTEMPT = pick("attempt")


def is_guarded(game: Team, revealed: int) -> bool:
    """Whether the Legend tile that brings their number to this has a guardian."""
    return revealed <= for_team(game, game.pack.void.guardians)


def may_attempt(game: World, seat: int, key: str) -> bool:
    legend = game.pack.legends[key]
    if key in game.story(Legends).taken:
        return False
    if legend.trial == "pay":
        return can_pay(game.pack, game.heroes[seat], legend.cost)
    return has_action(game, seat, "combat") if legend.trial == "combat" else key not in game.turn.done


class GuardianCombat(HeldCombat):
    """The elite stays on the tile until it is defeated."""

    def reward(self, game: World, key: str) -> str:
        return game.pack.prizes[bounty_of(game, GUARDIAN_LEVEL)].effects

    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        del game.story(Legends).guardians[label_at(game, game.fight.hex)]
        game.fight.foes[0].drawn = True
        hold_tile(game, game.fight.hex, held=False)
        next_bounty(game, GUARDIAN_LEVEL)
        return ()


class TheLegends(Chapter):
    page = "void3"
    rule = "S-191"
    held_combat = GuardianCombat

    def new_plot(self, game: World) -> Legends:
        keys = list(game.pack.legends)
        game.chance.shuffle(keys)
        return Legends(sorted(keys[: for_team(game, game.pack.void.legends)]))

    def is_met(self, game: World) -> bool:
        return len(game.story(Legends).closed) == len(game.story(Legends).chosen)

    def extra_tiles(self, game: World) -> Sequence[str]:
        tiles = tiles_of(game.pack, "legend", LEGEND_CHAPTER)
        return [key for key in tiles if game.pack.tiles[key].label in game.story(Legends).chosen]

    def lay_out(self, game: World) -> None:
        display(game, f"bounty{GUARDIAN_LEVEL}", 1)

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        if centre_site(game, anchor) != "legend":
            return
        revealed = len(hexes_of(game, ("legend",)))
        if is_guarded(game, revealed) and (elite := take_top(game, f"elite{GUARDIAN_LEVEL}")):
            legend = label_at(game, anchor)
            game.story(Legends).guardians[legend] = elite
            hold_tile(game, anchor, held=True)
            game.emit("guardian_placed", "S-193", legend=legend, enemy=elite, hex=centre_of(anchor))

    def holders(self, game: World, place: Hex) -> Sequence[str]:
        return [game.story(Legends).guardians[label_at(game, place)]]

    def offers(self, game: World, seat: int) -> list[Pick]:
        hero = game.heroes[seat]
        if game.figures.get("pegasus") == hero.hex:
            return [
                pick("entrust", key)
                for key, legend in game.pack.legends.items()
                if legend.artefact in hero.sack
            ]
        is_there = game.land[hero.hex].site == "legend"
        return [ATTEMPT] if is_there and may_attempt(game, seat, label_at(game, hero.hex)) else []


class AttemptLegend(Act):
    verb = "attempt"

    def start(self, game: World) -> Flow:
        here = game.heroes[self.seat].hex
        self.name = label_at(game, here)
        legend = game.pack.legends[self.name]
        game.emit("legend_attempted", "S-194", seat=self.seat, legend=self.name)
        if legend.trial == "pay":
            return self.do(Pay(self.seat, legend.cost, "S-194"), then=self.take)
        if legend.trial == "combat":
            spend_action(game, self.seat, "combat")
            return self.do(LoneMonsterCombat(self.seat, legend.n), then=self.after_combat)
        game.turn.done.append(self.name)
        return self.do(Strike(self.seat, here, self.name, legend.n), then=self.after_strike)

    def after_combat(self, game: World, is_won: bool) -> None:
        if is_won:
            self.take(game)

    def after_strike(self, game: World, struck: Struck) -> None:
        legend = game.pack.legends[self.name]
        if struck.damage >= legend.n:
            self.take(game)
        else:
            hurt(game, self.seat, legend.wounds, "legend", "S-194")

    def take(self, game: World) -> None:
        artefact = game.pack.legends[self.name].artefact
        game.story(Legends).taken.append(self.name)
        game.heroes[self.seat].sack.append(artefact)
        game.emit("received", "E-77", seat=self.seat, item=artefact)


class Entrust(Act):
    """Named for the Legend whose artefact goes to Pegasus."""

    verb = "entrust"

    def start(self, game: World) -> Flow:
        legend = game.pack.legends[self.name]
        game.heroes[self.seat].sack.remove(legend.artefact)
        game.story(Legends).closed.append(self.name)
        game.emit("legend_closed", "S-194", seat=self.seat, legend=self.name)
        return self.do(Gain(self.seat, legend.reward, "S-194"))
