"""Resolving a Combat card (H-70 to H-72)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Row
from tablee.games.homm3.rules.adventure.gains import card_reward
from tablee.games.homm3.rules.adventure.morale import morale_plays, play_morale
from tablee.games.homm3.rules.adventure.necromancy import Necromancy
from tablee.games.homm3.rules.adventure.odds import parties, strength
from tablee.games.homm3.rules.adventure.realm import adventure_of
from tablee.games.homm3.rules.damage import lift_paralysis
from tablee.games.homm3.rules.dice import PLUS, RollDice
from tablee.games.homm3.rules.morale import spend
from tablee.games.homm3.rules.pickers import PickUnit, ids
from tablee.games.homm3.state import NO_UNIT, Fight, Heroes, Unit
from tablee.kit.piles import holds

ROLL_DICE = pick("roll", role="pass")
BONUS = pick("morale", "bonus")


def send(party: tuple[Unit, ...]) -> Pick:
    """`send:3:u1` names the second unit, then the first."""
    first, second = (*ids(party), NO_UNIT, NO_UNIT)[:2]
    return pick("send", index=None if second == NO_UNIT else second, unit=first)


def party_of(game: Heroes, choice: Pick) -> tuple[Unit, ...]:
    return tuple(game.units[id] for id in (choice.unit, choice.index) if id is not None and id != NO_UNIT)


def fight_of(game: Heroes) -> Fight:
    fight = adventure_of(game).fight
    assert fight
    return fight


def levels_of(game: Heroes) -> tuple[Row, ...]:
    return game.pack.adventures[adventure_of(game).resolving].levels


def level_of(game: Heroes) -> Row:
    return levels_of(game)[fight_of(game).level or 0]


class AdventureCombat(Step):
    """Against the card being resolved."""

    seat: int
    is_won: bool = False

    def start(self, game: Heroes) -> Flow:
        adventure_of(game).fight = Fight(self.seat)
        return self.ask("fight_level", self.seat, self.levels, then=self.chose_level)

    def levels(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("level", index=n) for n in range(len(levels_of(game)))]

    def chose_level(self, game: Heroes, choice: Pick) -> Flow:
        fight_of(game).level = choice.index
        return self.ask("fight_units", self.seat, self.parties, then=self.chose_party, public=True)

    def parties(self, game: Heroes, seat: int) -> list[Pick]:
        return [send(party) for party in parties(game, seat)]

    def chose_party(self, game: Heroes, choice: Pick) -> Flow:
        fight_of(game).units = units = ids(party_of(game, choice))
        card, power = adventure_of(game).resolving, level_of(game).least
        game.emit("fight_began", "H-70", seat=self.seat, adventure=card, n=power, units=units)
        return self.get_ready(game) if units else self.rolled(game, ())

    def get_ready(self, game: Heroes) -> Flow:
        return self.ask("fight_roll", self.seat, self.last_plays, then=self.played, public=True)

    def last_plays(self, game: Heroes, seat: int) -> list[Pick]:
        wakings = [play for play in morale_plays(game, seat) if play.unit in fight_of(game).units]
        return [*[BONUS] * holds(game.players[seat].morale, BONUS.name), *wakings, ROLL_DICE]

    def played(self, game: Heroes, choice: Pick) -> Flow:
        fight = fight_of(game)
        if choice is ROLL_DICE:
            enough = level_of(game).least - self._strength(game)
            roll = RollDice(self.seat, "adventure", (PLUS,), len(fight.units), enough=enough)
            return self.do(roll, then=self.rolled)
        if choice is BONUS:
            fight.bonus += spend(game, self.seat, BONUS.name)
            return self.get_ready(game)
        return self.do(*play_morale(game, self.seat, choice), then=self.get_ready)

    def rolled(self, game: Heroes, faces: tuple[int, ...]) -> Flow:
        units, power = fight_of(game).units, level_of(game).least
        total = self._strength(game) + sum(faces)
        if faces and spend(game, self.seat, "minus_one"):
            total -= 1
        self.is_won = total >= power
        game.emit("fight_won" if self.is_won else "fight_lost", "H-70", seat=self.seat, total=total, n=power)
        for id in units:
            lift_paralysis(game, game.units[id])
        return self.do(PickUnit(self.seat, "stun", () if self.is_won else units), then=self.reward)

    def reward(self, game: Heroes, stunned: Unit | None = None) -> Flow:
        if stunned:
            # Abilities do not apply here, so no unit is immune.
            stunned.paralysed = True
            game.emit("stunned", "H-70", unit=stunned.id)
        card = adventure_of(game).resolving
        basic = game.pack.adventures[card].reward
        steps = [card_reward(self.seat, basic, card)] if basic else []
        if self.is_won:
            steps += [card_reward(self.seat, level_of(game), card), Necromancy(self.seat)]
        adventure_of(game).fight = None
        return self.do(*steps)

    def _strength(self, game: Heroes) -> int:
        fight = fight_of(game)
        return strength(game, [game.units[id] for id in fight.units]) + fight.bonus
