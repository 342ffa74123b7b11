"""Banishing a minion, and the strike on its Tower or on Adraghor that may follow (S-86 to S-96)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import START_PORTAL, Hex, centre_of, tile_of
from tablee.games.euthia.plots import Reaping
from tablee.games.euthia.rules.actions import has_action
from tablee.games.euthia.rules.acts import DECLINE
from tablee.games.euthia.rules.attacks import Strike, Struck
from tablee.games.euthia.rules.followers import put_familiar
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.payoffs import payoff_for
from tablee.games.euthia.rules.general.towers import centre_site, has_minions
from tablee.games.euthia.rules.guards import MONSTER, MeetGuard
from tablee.games.euthia.rules.land import alter, label_at, seats_on
from tablee.games.euthia.rules.movement import Enter
from tablee.games.euthia.rules.rolls import HeroRoll, report
from tablee.games.euthia.scenarios.soul_reaper.strongholds import (
    ADRAGHOR,
    batter,
    lay_waste,
    remaining_health,
    spawn,
)
from tablee.games.euthia.state import Roll, World
from tablee.kit.picks import Pick, pick

WAND = "wand"
KILL_REWARD = "rep 2"
BANISH, ASSAULT = pick("banish"), pick("assault")


def may_banish(game: World, seat: int, place: Hex) -> bool:
    is_minion = game.land[place].guard == "figure"
    return (
        is_minion
        and WAND not in game.heroes[seat].exhausted
        and game.figures.get(ADRAGHOR) != centre_of(place)
    )


def target_at(game: World, place: Hex) -> str:
    """Adraghor in the Lair, or else the colour of this tile's Tower."""
    return ADRAGHOR if centre_site(game, place) == "lair" else label_at(game, place)


class MeetMinion(Step):
    seat: int

    def start(self, game: World) -> Flow:
        return self.ask("minion", self.seat, self.choices, then=self.meet, public=True)

    def choices(self, game: World, seat: int) -> list[Pick]:
        place = game.heroes[seat].hex
        return [MONSTER] * has_action(game, seat, "combat") + [BANISH] * may_banish(game, seat, place)

    def meet(self, game: World, choice: Pick) -> Flow:
        if choice is MONSTER:
            return self.do(MeetGuard(self.seat))
        place = game.heroes[self.seat].hex
        return self.do(Banishing(self.seat, game.land[place].monster), Aftermath(self.seat, place))


class Banishing(HeroRoll):
    level: int

    def start(self, game: World) -> Flow:
        game.heroes[self.seat].exhausted.append(WAND)
        game.emit("banished", "S-87", seat=self.seat, hex=game.heroes[self.seat].hex, level=self.level)
        return self.begin(game, Roll(self.seat, "banish", f"minion{self.level}"))

    def resolve(self, game: World, band: int) -> Flow:
        report(game, "roll_read", "S-87", self.seat, band=band)
        game.rolling = None
        alter(game, game.heroes[self.seat].hex, monster=0)
        return self.do(Gain(self.seat, game.pack.adraghor.banishing[self.level][band], "S-87", "banishing"))


class Aftermath(Step):
    """A minion has left this hex."""

    seat: int
    hex: Hex
    partners: tuple[int, ...] = ()
    """One of them may strike in the leader's place (S-220)."""

    def start(self, game: World) -> Flow:
        if game.heroes[self.seat].hex != self.hex:
            return self.respawn(game)
        return self.ask("assault", self.seat, self.choices, then=self.decide)

    def choices(self, game: World, seat: int) -> list[Pick]:
        standing = (each for each in self.partners if game.heroes[each].hex == self.hex)
        return [ASSAULT, *(pick("assault", number=each) for each in standing), DECLINE]

    def decide(self, game: World, choice: Pick) -> Flow:
        if choice is DECLINE:
            return self.respawn(game)
        if choice.number is not None:
            self.seat = choice.number
        target = target_at(game, self.hex)
        name = target if target == ADRAGHOR else f"{target}_tower"
        strike = Strike(self.seat, centre_of(self.hex), name, remaining_health(game, target))
        return self.do(strike, then=self.hit_adraghor if target == ADRAGHOR else self.hit_tower)

    def hit_tower(self, game: World, struck: Struck) -> Flow:
        card, reaping, colour = game.pack.adraghor, game.story(Reaping), target_at(game, self.hex)
        payoff = payoff_for(card.tower_payoffs, struck.damage)
        rewards = [payoff.reward]
        if payoff.essence and reaping.essences:
            reaping.essences -= 1
            reaping.tokens[self.seat] += 1
            rewards.append("essence corrupted")
        if struck.damage == remaining_health(game, colour):
            rewards.append(card.towers[colour].kill)
        effects = ", ".join((*rewards, f"wound {payoff.wounds}"))
        return self.do(
            Gain(self.seat, effects, "S-88", "tower"), Batter(colour, struck.damage), then=self.scatter
        )

    def hit_adraghor(self, game: World, struck: Struck) -> Flow:
        reaping, payoff = game.story(Reaping), payoff_for(game.pack.adraghor.payoffs, struck.damage)
        reaping.damage[ADRAGHOR] = reaping.damage.get(ADRAGHOR, 0) + struck.damage
        if remaining_health(game, ADRAGHOR):
            effects = f"{payoff.reward}, wound {payoff.wounds}"
            return self.do(Gain(self.seat, effects, "S-94", ADRAGHOR), then=self.scatter)
        reaping.slain = True
        game.emit("felled", "S-96", seat=self.seat, figure=ADRAGHOR, hex=game.figures.pop(ADRAGHOR))
        lay_waste(game, self.hex)
        return self.do(Gain(self.seat, f"{payoff.reward}, {KILL_REWARD}", "S-96"))

    def scatter(self, game: World) -> Flow:
        tile = (*tile_of(self.hex), centre_of(self.hex))
        for seat, hero in enumerate(game.heroes):
            if hero.familiar and hero.familiar.hex in tile:
                put_familiar(game, seat, START_PORTAL, "S-90")
        return self.do(
            *(Enter(seat, START_PORTAL, "order") for seat in seats_on(game, tile)), then=self.respawn
        )

    def respawn(self, game: World) -> Flow:
        if game.land[self.hex].site != "void" and not has_minions(game, self.hex):
            spawn(game, centre_of(self.hex))
        return None


class Batter(Step):
    colour: str
    damage: int

    def start(self, game: World) -> Flow:
        return self.do(*batter(game, self.colour, self.damage))
