"""Income, and the astrologers' gift (H-37, H-38, H-59)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Gain, Resources
from tablee.games.homm3.rules.adventure.loot import RollLoot
from tablee.games.homm3.rules.adventure.realm import income, realm_of, units_of
from tablee.games.homm3.rules.resources import RESOURCES, added, amounts, earn
from tablee.games.homm3.rules.units import abilities
from tablee.games.homm3.state import Heroes

ROLL = pick("roll")


class CollectIncome(Step):
    seat: int

    def start(self, game: Heroes) -> None:
        player, due = game.players[self.seat], income(game, self.seat)
        player.stock = added(player.stock, due)
        game.emit("income", "H-37", seat=self.seat, **amounts(due))
        for unit in units_of(game, self.seat):
            if ability := abilities(game, unit).get("income"):
                earn(
                    game,
                    self.seat,
                    Resources(gold=ability.gold, valuables=ability.valuables),
                    "H-37",
                    f"unit.{unit.card}",
                )


def can_raise(game: Heroes, seat: int, resource: str) -> bool:
    return realm_of(game, seat).income[resource] < len(game.pack.economy.income[resource]) - 1


def raise_income(game: Heroes, seat: int, resource: str) -> None:
    if not can_raise(game, seat, resource):
        game.emit("income_capped", "H-42", seat=seat, resource=resource)
        return
    realm_of(game, seat).income[resource] += 1
    game.emit("income_raised", "H-38", seat=seat, resource=resource, n=getattr(income(game, seat), resource))


def _raises(game: Heroes, seat: int) -> list[Pick]:
    return [pick("raise", name, role="act" if can_raise(game, seat, name) else "idle") for name in RESOURCES]


class RaiseIncome(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.ask("raise_income", self.seat, self.tracks, then=self.picked)

    def tracks(self, game: Heroes, seat: int) -> list[Pick]:
        return _raises(game, seat)

    def picked(self, game: Heroes, choice: Pick) -> None:
        raise_income(game, self.seat, choice.name)


class ConsultAstrologers(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.ask("astrologer", self.seat, self.options, then=self.picked)

    def options(self, game: Heroes, seat: int) -> list[Pick]:
        return [*_raises(game, seat), ROLL]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        if choice is ROLL:
            return self.do(RollLoot(self.seat, "resource", 1, 1), then=self.rolled)
        raise_income(game, self.seat, choice.name)
        return None

    def rolled(self, game: Heroes, faces: tuple[Gain, ...]) -> None:
        resource = next(name for name, amount in amounts(faces[0]).items() if amount)
        raise_income(game, self.seat, resource)
        bonus = Resources(**{resource: getattr(game.pack.economy.astrologer_bonus, resource)})
        earn(game, self.seat, bonus, "H-59", "cause.astrologers")
