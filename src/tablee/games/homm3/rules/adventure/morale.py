"""The positive morale cards that can be played between an Adventure's rolls (H-53, H-56)."""

from tablee.engine.secrecy import Pile, only
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import PASS, Pick, pick
from tablee.games.homm3.rules.adventure.decks import discard_adventure, draw_adventures
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of, units_of
from tablee.games.homm3.rules.damage import lift_paralysis
from tablee.games.homm3.rules.morale import GainPositiveMorale, is_full, spend
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import holds, kinds, take

SWAP = pick("morale", "swap_adventure")


def morale_plays(game: Heroes, seat: int) -> list[Pick]:
    morale = game.players[seat].morale
    if not morale:
        return []
    choices = [SWAP] * (holds(morale, SWAP.name) and any(_swappable(game, seat)))
    if holds(morale, "lift_paralysis"):
        choices += [pick("morale", "lift_paralysis", unit=u.id) for u in units_of(game, seat) if u.paralysed]
    return choices


def play_morale(game: Heroes, seat: int, choice: Pick) -> list[Step]:
    spend(game, seat, choice.name)
    if choice is SWAP:
        return [SwapAdventure(seat)]
    lift_paralysis(game, game.units[choice.unit])
    return []


def _swappable(game: Heroes, seat: int) -> tuple[Pile, ...]:
    """Only the seat that is picking is asked anything while cards are being drafted."""
    realm = realm_of(game, seat)
    return adventure_of(game).drawn, realm.taken, realm.saved


class SwapAdventure(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        is_alone = sum(map(len, _swappable(game, self.seat))) == 1
        return self.ask("swap_adventure", self.seat, self.cards, then=self.picked, public=is_alone)

    def cards(self, game: Heroes, seat: int) -> list[Pick]:
        return [
            pick("swap", face) for face in kinds([card for pile in _swappable(game, seat) for card in pile])
        ]

    def picked(self, game: Heroes, choice: Pick) -> None:
        pile = next(pile for pile in _swappable(game, self.seat) if holds(pile, choice.name))
        discarded = take(pile, choice.name)
        pile += draw_adventures(game, 1, only(self.seat))
        discard_adventure(game, self.seat, discarded, "adventure_swapped", "H-53")


class GainMoraleInTown(Step):
    """One positive morale. A player who holds all the cards allowed may first play one to make room."""

    seat: int

    def start(self, game: Heroes) -> Flow:
        if not is_full(game, self.seat):
            return self.gain(game)
        return self.ask("make_room", self.seat, self.plays, then=self.picked, public=True)

    def plays(self, game: Heroes, seat: int) -> list[Pick]:
        return [*morale_plays(game, seat), PASS]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        return self.do(*(() if choice is PASS else play_morale(game, self.seat, choice)), then=self.gain)

    def gain(self, game: Heroes) -> Flow:
        return self.do(GainPositiveMorale(self.seat))
