"""One side's assault: retreat or stratagems, the roll, the casualties (C-27 to C-34)."""

from enum import IntEnum

from tablee.engine.decisions import Choice
from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.choices import ROLL, TO_THE_END, Group, group
from tablee.games.clash_of_rage.rules import wounds
from tablee.games.clash_of_rage.rules.camps import automatons_with, fighters, force_of, is_over, kill, report
from tablee.games.clash_of_rage.rules.control import add_automatons, move_army, refuges
from tablee.games.clash_of_rage.rules.profiles import Force, profile_of
from tablee.games.clash_of_rage.rules.special import rewards_of
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.troops import Troops, kinds_in
from tablee.kit.picks import Pick, pick


class Die(IntEnum):
    BLANK = 0
    WOUND = 1
    BLANK_AGAIN = 2
    WOUND_ON_REROLL = 3


def roll(game: Realm, force: Force) -> list[Die]:
    def wounding() -> bool:
        return game.chance.below(wounds.DIE_FACES) < game.pack.figures.wound_faces

    dice = [Die.WOUND if wounding() else Die.BLANK for _ in range(force.dice)]
    blanks = [index for index, die in enumerate(dice) if die == Die.BLANK]
    for index in blanks[: force.rerolls]:
        dice[index] = Die.WOUND_ON_REROLL if wounding() else Die.BLANK_AGAIN
    return dice


def retreats(game: Realm, side: SideId) -> list[Territory]:
    if not game.rules.allows_retreat or not game.fight.camps(side)[1].assaults:
        return []
    kinds = profile_of(game, side).kinds
    all_fly = all(kinds[kind].flies for kind in kinds_in(fighters(game, side)))
    return refuges(game, side, (game.board.adjacent if all_fly else game.board.on_foot)[game.fight.territory])


def decides(game: Realm, side: SideId) -> bool:
    return game.is_played(side) and not game.fight.camps(side)[0].to_the_end


class Assault(Step):
    side: SideId
    moment: int = 0
    """That of the last stratagem played."""

    def start(self, game: Realm) -> Flow:
        if is_over(game):
            return None
        if not decides(game, self.side):
            return self._strike(game)
        return self.ask("assault", game.seat_of(self.side), self.choices, then=self.act, public=True)

    def choices(self, game: Realm, seat: int) -> list[Pick]:
        others = [] if self.moment else [pick("retreat", to) for to in retreats(game, self.side)]
        for reward in rewards_of(game, self.side):
            if reward.moment > self.moment and game.sides[self.side].tokens[reward.key]:
                others += reward.stratagems(game, self.side)
        return [ROLL, TO_THE_END, *others] if others else [ROLL]

    def act(self, game: Realm, choice: Pick) -> Flow:
        if choice.verb == "retreat":
            return self._retreat(game, choice.name)
        if reward := game.scenario.book.rewards.get(choice.verb):
            self.moment = reward.moment
            game.sides[self.side].tokens[reward.key] -= 1
            return self.do(*reward.play_stratagem(game, self.side, choice), then=self.start)
        game.fight.camps(self.side)[0].to_the_end = choice == TO_THE_END
        return self._strike(game)

    def _retreat(self, game: Realm, to: Territory) -> Flow:
        here, troops = game.fight.territory, fighters(game, self.side)
        automatons = automatons_with(game, self.side) if to in game.board.on_foot[here] else 0
        move_army(game, self.side, here, to, troops, automatons)
        report(game, "retreated", "C-34", side=self.side, to=to, squads=(*troops, automatons))
        return None

    def _strike(self, game: Realm) -> Flow:
        camp, enemy = game.fight.camps(self.side)
        force, shields = force_of(game, self.side), force_of(game, enemy.side).shields
        camp.assaults += 1
        camp.rage_tokens += wounds.rage_gained(force, camp.assaults, game.pack.figures.first_weary_assault)
        dice = roll(game, force)
        faces = dice.count(Die.WOUND) + dice.count(Die.WOUND_ON_REROLL)
        dealt = wounds.wounds_dealt(faces, force.skulls, camp.rage_tokens + camp.grudges, shields)
        report(
            game,
            "assault",
            "C-29",
            side=self.side,
            number=camp.assaults,
            dice=tuple(map(int, dice)),
            skulls=force.skulls,
            shields=shields,
            wounds=dealt,
        )
        destroyed, left = wounds.absorb(automatons_with(game, enemy.side), dealt)
        if destroyed:
            add_automatons(game, enemy.side, game.fight.territory, -destroyed)
            report(game, "automatons_destroyed", "C-51", side=enemy.side, count=destroyed)
        return self.do(Casualties(enemy.side, left)) if left else None


class Casualties(Step):
    side: SideId
    wounds: int

    def start(self, game: Realm) -> Flow:
        if decides(game, self.side):
            return self.ask("losses", game.seat_of(self.side), self.choices, then=self.lose, public=True)
        healths = profile_of(game, self.side).healths
        return self._remove(game, wounds.weakest_losses(healths, fighters(game, self.side), self.wounds))

    def choices(self, game: Realm, seat: int) -> list[Choice]:
        legal = wounds.legal_losses(
            profile_of(game, self.side).healths, fighters(game, self.side), self.wounds
        )
        choices: list[Choice] = [group(*losses) for losses in legal]
        return [*choices, TO_THE_END] if len(choices) > 1 else choices

    def lose(self, game: Realm, choice: Choice) -> Flow:
        if isinstance(choice, Group):
            return self._remove(game, choice.troops)
        game.fight.camps(self.side)[0].to_the_end = True
        return self.start(game)

    def _remove(self, game: Realm, losses: Troops) -> Flow:
        if not any(losses):
            return None
        kill(game, self.side, losses)
        crystals = 0
        if self.side == ELVES and game.rules.elves_yield_crystals:
            crystals = sum(losses) * game.pack.figures.elf_crystals
            game.sides[game.fight.camps(ELVES)[1].side].crystals += crystals
        report(game, "casualties", "C-31", side=self.side, losses=losses, crystals=crystals)
        return None
