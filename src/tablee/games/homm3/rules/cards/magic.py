"""Cards that feed, answer or follow a cast (H-12, H-13)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import PASS, Pick
from tablee.games.homm3.rules.cards.playable import card_plays, may_cast
from tablee.games.homm3.rules.cards.power import casting_of
from tablee.games.homm3.rules.cards.uses import Play, use, when
from tablee.games.homm3.rules.cards.windows import play_step
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import move


@use("power", at=("power",))
def add_power(game: Heroes, play: Play) -> None:
    casting = casting_of(game)
    casting.power += play.effect.power
    casting.power_cards += (play.id,)


def _is_weak_enough(game: Heroes, play: Play) -> bool:
    return play.effect.max_power is None or casting_of(game).power <= play.effect.max_power


@use("counter_spell", at=("counter",), aims=when(_is_weak_enough))
def resist(game: Heroes, play: Play) -> None:
    casting_of(game).resisted = True


@use("recall_spell", at=("cast",), aims=when(lambda game, play: not casting_of(game).recalled))
def recall_spell(game: Heroes, play: Play) -> None:
    casting, player = casting_of(game), game.players[play.seat]
    casting.recalled = True
    player.spells_left += play.effect.extra_spells
    returned = casting.power_cards if play.effect.with_power_cards else ()
    if casting.on_table:
        game.ongoing[-1].recalled_by = play.id
        move(player.played, play.id, player.table)
    else:
        returned = (casting.card, *returned)
    for face in returned:
        move(player.played, face, player.hand)
    if returned:
        game.emit("card_returned", "H-13", seat=play.seat, cards=returned)


@use("free_spell")
def free_spell(game: Heroes, play: Play) -> None:
    game.players[play.seat].free_spells += 1


def _has_opening_spell(game: Heroes, play: Play) -> bool:
    return (play.effect.free or may_cast(game, play.seat)) and bool(
        card_plays(game, play.seat, "opening_spell")
    )


@use("opening_spell", at=("opening",), aims=when(_has_opening_spell))
def opening_spell(game: Heroes, play: Play) -> Step:
    return OpeningSpell(play.seat, play.effect.free)


class OpeningSpell(Step):
    seat: int
    free: bool

    def start(self, game: Heroes) -> Flow:
        return self.ask("opening_spell", self.seat, self.spells, then=self.picked)

    def spells(self, game: Heroes, seat: int) -> list[Pick]:
        # The hand held a spell, but a redeal of it may not.
        return card_plays(game, seat, "opening_spell") or [PASS]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        if choice is PASS:
            return None
        game.players[self.seat].free_spells += self.free
        return self.do(play_step(self.seat, choice))
