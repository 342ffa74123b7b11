"""Rolling resource and treasure dice (H-1)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Gain, Pack
from tablee.games.homm3.rules.adventure.realm import adventure_of
from tablee.games.homm3.rules.dice import KEEP_DICE
from tablee.games.homm3.rules.morale import dice_allowed, spend
from tablee.games.homm3.state import Heroes, Loot, LootKind
from tablee.kit.piles import holds


def die_faces(pack: Pack, kind: str) -> tuple[Gain, ...]:
    return pack.dice.resource if kind == "resource" else pack.dice.treasure


def loot_allowed(game: Heroes, seat: int, kind: LootKind, count: int) -> int:
    """Negative morale can take a treasure die away, but no resource die."""
    return dice_allowed(game, seat, count) if kind == "treasure" else count


class RollLoot(Step):
    """Gives the faces kept."""

    seat: int
    kind: LootKind
    count: int
    keep: int
    kept: tuple[Gain, ...] = ()

    def start(self, game: Heroes) -> Flow:
        count = loot_allowed(game, self.seat, self.kind, self.count)
        faces = tuple(self._roll(game) for _ in range(count))
        adventure_of(game).loot = Loot(self.kind, faces, self.keep)
        game.emit("loot_rolled", "H-1", seat=self.seat, die=self.kind, faces=faces)
        return self.offer(game)

    def offer(self, game: Heroes) -> Flow:
        return self.ask("loot", self.seat, self.options, then=self.picked, public=True)

    def options(self, game: Heroes, seat: int) -> list[Pick]:
        loot = _loot(game)
        # Of dice that show the same face, the first stands for all.
        dice = [loot.faces.index(face) for face in dict.fromkeys(loot.faces)]
        takes_all = loot.keep >= len(loot.faces)
        choices = [KEEP_DICE] if takes_all else [pick("take_die", index=die) for die in dice]
        if holds(game.players[seat].morale, "reroll"):
            choices += [pick("change_die", "morale.reroll", die) for die in dice]
        return choices

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        loot, printed = _loot(game), die_faces(game.pack, self.kind)
        if choice.index is None:
            return (*self.kept, *(printed[face] for face in loot.faces))
        before, face, after = (
            loot.faces[: choice.index],
            loot.faces[choice.index],
            loot.faces[choice.index + 1 :],
        )
        if choice.verb == "change_die":
            spend(game, self.seat, "reroll")
            loot.faces = (*before, self._roll(game), *after)
            game.emit("loot_rerolled", "H-53", seat=self.seat, die=self.kind, faces=loot.faces)
            return self.offer(game)
        self.kept += (printed[face],)
        loot.faces, loot.keep = before + after, loot.keep - 1
        return self.offer(game) if loot.keep else self.kept

    def leave(self, game: Heroes) -> None:
        adventure_of(game).loot = None

    def _roll(self, game: Heroes) -> int:
        faces = die_faces(game.pack, self.kind)
        return faces.index(game.chance.pick(faces))


def _loot(game: Heroes) -> Loot:
    loot = adventure_of(game).loot
    assert loot
    return loot
