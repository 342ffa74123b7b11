"""Which hand cards may be played at a moment (H-10 to H-14)."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from tablee.engine.decisions import Role
from tablee.engine.secrecy import Card
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Effect, HeroCard, Pack
from tablee.games.homm3.rules.cards.power import wants_power
from tablee.games.homm3.rules.cards.uses import ANY_TIME, Moment, Play, Use, is_hostile, use_name, use_of
from tablee.games.homm3.rules.deck import can_draw
from tablee.games.homm3.state import NO_UNIT, OFF_BOARD, Heroes, UnitId
from tablee.kit.content import per_pack
from tablee.kit.piles import kinds

# Effects that come with a draw, and may be played for the draw alone (H-28).
_DRAW_ALONE = ("attack", "defense", "power", "heal", "lift_paralysis")


class _Option(NamedTuple):
    number: int
    card: HeroCard
    effect: Effect
    use: Use | None
    """None to play it just for its draw."""


def may_cast(game: Heroes, seat: int) -> bool:
    player = game.players[seat]
    return player.spells_left > 0 or player.free_spells > 0


def card_plays(game: Heroes, seat: int, moment: Moment) -> list[Pick]:
    player = game.players[seat]
    if player.cards_played >= game.pack.figures.most_cards:
        return []
    by_card = _options_by_moment(game.pack)[moment]
    choices = []
    for id in _faces_of(*player.hand):
        for number, card, effect, use in by_card.get(id, ()):
            if use is None:
                if can_draw(game, seat):
                    choices.append(pick("cycle", id, number, NO_UNIT, OFF_BOARD, "idle"))
            elif (
                effect.discard_cost < len(player.hand)
                and (player.expert_uses or not effect.expert)
                and (card.kind != "spell" or moment == "opening_spell" or may_cast(game, seat))
            ):
                for unit in use.aims(game, Play(seat, id, card, effect)):
                    role = _role(game, seat, moment, use, effect, unit)
                    choices.append(pick("play", id, number, unit, OFF_BOARD, role))
    if moment == "power" and (
        spells := [id for id in _faces_of(*player.hand) if game.pack.cards[id].kind == "spell"]
    ):
        role = "act" if wants_power(game) else "idle"
        choices += [pick("power", id, role=role) for id in spells]
    return choices


@lru_cache(maxsize=1 << 8)
def _faces_of(*hand: Card) -> list[str]:
    """A hand goes through several windows before it changes."""
    return kinds([*hand])


def scroll_plays(game: Heroes, seat: int, moment: Moment) -> list[Pick]:
    by_card = _options_by_moment(game.pack)[moment]
    return [
        pick("scroll", id, number, unit, role=_role(game, seat, moment, use, effect, unit))
        for id in kinds(game.players[seat].scrolls)
        for number, card, effect, use in by_card.get(id, ())
        if use
        for unit in use.aims(game, Play(seat, id, card, effect, from_scroll=True))
    ]


def _role(game: Heroes, seat: int, moment: Moment, use: Use, effect: Effect, unit: UnitId) -> Role:
    if moment == "power":
        return "act" if wants_power(game) else "idle"
    is_own = unit != NO_UNIT and game.units[unit].seat == seat
    if effect.target == "any_unit" and is_own == is_hostile(effect):
        return "idle"
    if use.at is not ANY_TIME or moment in ("orders", "opening_spell"):
        return "act"
    return "act" if is_own and use.bears_on(game, game.units[unit]) else "idle"


@per_pack
def _options_by_moment(pack: Pack) -> dict[Moment, dict[str, list[_Option]]]:
    table: dict[Moment, dict[str, list[_Option]]] = defaultdict(lambda: defaultdict(list))
    for id, card in pack.cards.items():
        for number, effect in enumerate(card.options):
            if use := use_of(effect):
                moments = use.moments(effect)
                if card.kind == "spell" and "orders" in moments:
                    moments += ("opening_spell",)
                for moment in moments:
                    table[moment][id].append(_Option(number, card, effect, use))
        first = card.options[0]
        if first.draw and use_name(first) in _DRAW_ALONE:
            for moment in ANY_TIME:
                table[moment][id].append(_Option(0, card, first, None))
    return table
