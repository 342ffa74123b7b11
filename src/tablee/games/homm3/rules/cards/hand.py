"""Cards that act on hands, decks and morale."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.cards.uses import Play, use, when
from tablee.games.homm3.rules.cards.windows import Window
from tablee.games.homm3.rules.deck import Dig, KeepOne, can_draw, discard_at_random, draw, shuffle_discards_in
from tablee.games.homm3.rules.dice import RollDice
from tablee.games.homm3.rules.morale import (
    GainNegativeMorale,
    GainPositiveMorale,
    has_morale,
    has_positive,
    is_full,
    search_depth,
)
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import kinds, move

_has_cards_to_draw = when(lambda game, play: can_draw(game, play.seat) or play.effect.discard_cost)


@use("draw", aims=_has_cards_to_draw)
@use("after_own_cast", at=("cast",), aims=_has_cards_to_draw)
def only_draw(game: Heroes, play: Play) -> None:
    """Every card makes its draw after its effect, and these have no other."""


@use("enemy_discards", aims=when(lambda game, play: game.players[1 - play.seat].hand))
def enemy_discards(game: Heroes, play: Play) -> None:
    discard_at_random(game, 1 - play.seat, 1)


@use("no_escape", at=("opening",), aims=when(lambda game, play: game.scenario.may_surrender(1 - play.seat)))
def shackle(game: Heroes, play: Play) -> None:
    game.players[1 - play.seat].is_shackled = True


@use("draw_two_keep_one", aims=_has_cards_to_draw)
def draw_and_keep_one(game: Heroes, play: Play) -> Step:
    return KeepOne(play.seat, play.effect.search)


@use("dig_any", aims=_has_cards_to_draw)
def dig_any(game: Heroes, play: Play) -> Step:
    return Dig(play.seat, play.effect.search, at_once=1)


@use("search_own_deck", aims=_has_cards_to_draw)
def search_own_deck(game: Heroes, play: Play) -> Step:
    return SearchOwnDeck(play.seat, play.effect.search)


class SearchOwnDeck(Step):
    seat: int
    count: int

    def start(self, game: Heroes) -> Flow:
        return self.do(KeepOne(self.seat, search_depth(game, self.seat, self.count)), then=self.shuffle)

    def shuffle(self, game: Heroes) -> None:
        shuffle_discards_in(game, self.seat)


def _discarded_spells(game: Heroes, seat: int) -> list[str]:
    return [face for face in kinds(game.players[seat].discard) if game.pack.cards[face].kind == "spell"]


@use("recover_spell", aims=when(lambda game, play: _discarded_spells(game, play.seat)))
def recover_spell(game: Heroes, play: Play) -> Step:
    return RecoverSpell(play.seat)


class RecoverSpell(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.ask("recover", self.seat, self.spells, then=self.picked, public=True)

    def spells(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("take", face) for face in _discarded_spells(game, seat)]

    def picked(self, game: Heroes, choice: Pick) -> None:
        player = game.players[self.seat]
        move(player.discard, choice.name, player.hand)
        game.emit("took", "H-9", seat=self.seat, card=choice.name)
        shuffle_discards_in(game, self.seat)


@use("morale", aims=when(lambda game, play: play.effect.draw or has_morale(game, play.seat)))
def raise_morale(game: Heroes, play: Play) -> Step:
    draw(game, play.seat, play.effect.draw)
    return GainMoraleInCombat(play.seat)


class GainMoraleInCombat(Step):
    """A player who holds all the positive morale allowed may first play one to make room (H-56)."""

    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.do(Window("room", (self.seat,) * is_full(game, self.seat)), GainPositiveMorale(self.seat))


@use("spoil_morale", aims=when(lambda game, play: has_positive(game, 1 - play.seat)))
def spoil_morale(game: Heroes, play: Play) -> Step:
    return GainNegativeMorale(1 - play.seat)


@use("gamble_morale", aims=when(lambda game, play: has_morale(game, play.seat)))
def gamble_morale(game: Heroes, play: Play) -> Step:
    return GambleMorale(play.seat)


class GambleMorale(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.do(RollDice(self.seat, "morale", (0,)), then=self.rolled)

    def rolled(self, game: Heroes, faces: tuple[int, ...]) -> Flow:
        return self.do(GainMoraleInCombat(self.seat)) if faces == (0,) else None
