"""Rolling attack dice, for any purpose, with all that can change them (H-26 c to e, H-27, H-57)."""

from typing import Literal

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.morale import dice_allowed, spend, spend_token
from tablee.games.homm3.rules.ongoing import player_effects
from tablee.games.homm3.state import Heroes, Roll
from tablee.kit.piles import holds

Keep = Literal["all", "lower", "higher"]
PLUS, MINUS = 1, -1
KEEP_DICE = pick("keep_dice", role="pass")


def roll_die(game: Heroes) -> int:
    return game.chance.pick(game.pack.dice.attack)


def kept(faces: tuple[int, ...], keep: Keep) -> tuple[int, ...]:
    if keep == "all":
        return faces
    return (min(faces) if keep == "lower" else max(faces),)


class RollDice(Step):
    """Gives the faces kept."""

    seat: int
    purpose: str
    wanted: tuple[int, ...]
    """The faces that the roller hopes for: changing one is legal but not worth a prompt."""
    count: int = 1
    keep: Keep = "all"
    # What the units in a strike do to its dice.
    start_at_minus: bool = False
    reroll_once: tuple[int, ...] = ()
    always_reroll: tuple[int, ...] = ()
    may_reroll: tuple[int, ...] = ()
    charge_reroll: bool = False
    enough: int | None = None
    """A sum at which the roller wants no more."""
    lucky: tuple[int, ...] = ()
    """The dice that Luck has rerolled."""

    def start(self, game: Heroes) -> Flow:
        count = dice_allowed(game, self.seat, self.count)
        faces = tuple(MINUS if self.start_at_minus else roll_die(game) for _ in range(count))
        roll = game.roll = Roll(self.seat, self.purpose, faces)
        game.emit("rolled", "H-1", seat=self.seat, purpose=self.purpose, faces=faces)
        for die in range(count):
            self._reroll_pluses(game, roll, die)
        if spend(game, self.seat, "set_minus"):
            self._turn(game, roll, roll.faces.index(max(roll.faces)), MINUS, "morale.set_minus")
        return self.offer_changes(game)

    def offer_changes(self, game: Heroes) -> Flow:
        """The compulsory rerolls come first, whatever gave the face."""
        assert game.roll
        for die, face in enumerate(game.roll.faces):
            if face in self.reroll_once:
                self.reroll_once = ()
                self._reroll(game, game.roll, die, "ability.reroll_once")
            elif face in self.always_reroll:
                self._reroll(game, game.roll, die, "ability.always_reroll")
        return self.ask("dice", self.seat, self.changes, then=self.changed, public=True)

    def changes(self, game: Heroes, seat: int) -> list[Pick]:
        assert game.roll
        player = game.players[seat]
        faces, morale, has_token = game.roll.faces, player.morale, player.morale_token > 0
        luck = len(player_effects(game, seat, "luck"))
        if not (luck or morale or has_token or self.may_reroll or self.charge_reroll) or player.is_neutral:
            return [KEEP_DICE]
        is_content = all(face in self.wanted for face in kept(faces, self.keep))
        is_content |= self.enough is not None and sum(faces) >= self.enough
        choices = []
        for die, face in enumerate(faces):
            means = {
                "ability.may_reroll": face in self.may_reroll,
                "ability.charge_reroll": self.charge_reroll,
                "card.luck": self.lucky.count(die) < luck,
                "morale.reroll": holds(morale, "reroll"),
                "morale.set_plus": face != PLUS and holds(morale, "set_plus"),
                "token.reroll": has_token,
            }
            is_idle = is_content or face in self.wanted
            choices += [
                pick("change_die", cause, die, role="idle" if is_idle else "act")
                for cause, is_open in means.items()
                if is_open
            ]
        return [*choices, KEEP_DICE]

    def changed(self, game: Heroes, choice: Pick) -> Flow:
        assert game.roll
        if choice.index is None:
            return kept(game.roll.faces, self.keep)
        source, name = choice.name.split(".")
        if source == "morale":
            spend(game, self.seat, name)
        elif source == "token":
            spend_token(game, self.seat, name)
        elif name == "luck":
            self.lucky += (choice.index,)
        elif name == "charge_reroll":
            self.charge_reroll = False
        if name == "set_plus":
            self._turn(game, game.roll, choice.index, PLUS, choice.name)
        else:
            self._reroll(game, game.roll, choice.index, choice.name)
        return self.offer_changes(game)

    def leave(self, game: Heroes) -> None:
        game.roll = None

    def _reroll(self, game: Heroes, roll: Roll, die: int, cause: str) -> None:
        self._turn(game, roll, die, roll_die(game), cause)
        if roll.faces[die] in self.always_reroll:
            self._reroll(game, roll, die, "ability.always_reroll")
        else:
            self._reroll_pluses(game, roll, die)

    def _reroll_pluses(self, game: Heroes, roll: Roll, die: int) -> None:
        if roll.faces[die] == PLUS and spend(game, self.seat, "reroll_plus"):
            self._reroll(game, roll, die, "morale.reroll_plus")

    def _turn(self, game: Heroes, roll: Roll, die: int, face: int, cause: str) -> None:
        was = roll.faces[die]
        roll.faces = (*roll.faces[:die], face, *roll.faces[die + 1 :])
        game.emit("die_changed", "H-27", seat=self.seat, cause=cause, was=was, now=face, faces=roll.faces)
