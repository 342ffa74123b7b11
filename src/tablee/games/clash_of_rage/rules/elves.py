"""The Elves' garrisons and their improvement (C-7, C-16, C-53)."""

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.rules.control import add_units, reserve, units_on_map
from tablee.games.clash_of_rage.rules.gear import cheapest, draw_equipment, in_the_way
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.games.clash_of_rage.troops import TYPES, Kind, one
from tablee.kit import piles
from tablee.kit.picks import Pick, pick


def post_garrisons(game: Realm) -> None:
    left = reserve(game, ELVES)
    bag = [kind for kind in TYPES for _ in range(left[kind])]
    for territory, ground in game.board.ground.items():
        for _ in range(min(game.setup.garrison(ground), len(bag))):
            add_units(game, ELVES, territory, one(bag.pop(game.chance.below(len(bag)))))


class ImproveElves(Step):
    def start(self, game: Realm) -> Flow:
        if not game.rules.elves_improve:
            return None
        on_map = units_on_map(game, ELVES)
        return self.do(*(ArmElves(kind) for kind in TYPES if on_map[kind]), then=self.end)

    def end(self, game: Realm) -> None:
        game.rules.after_improvement(game)


class ArmElves(Step):
    kind: Kind

    def start(self, game: Realm) -> Flow:
        if (card := draw_equipment(game)) is None:
            return None
        game.loose.append(card)
        return self.ask("elf_weapon", game.order[0], self.choices, then=self.arm, public=True)

    def choices(self, game: Realm, seat: int) -> list[Pick]:
        slot = game.pack.equipment[game.loose[0].face].slot
        return [
            pick("replace", card) for card in cheapest(game, in_the_way(game, ELVES, self.kind, slot)) or [""]
        ]

    def arm(self, game: Realm, choice: Pick) -> None:
        gear = game.sides[ELVES].gear[self.kind]
        if choice.name:
            piles.move(gear, choice.name, game.discards)
        gear.append(game.loose.pop())
        game.emit("elves_improved", "C-16", kind=self.kind, card=gear[-1].face, replaced=choice.name)
