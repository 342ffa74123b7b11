"""The gestures that play a hand card, a scroll or a morale card."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from tablee.games.homm3.choices import Pick
from tablee.games.homm3.display.belongings import scroll_ids
from tablee.games.homm3.display.card_forecasts import PLAY_VERBS, chain_reach, play_forecasts
from tablee.games.homm3.display.effect_text import option_text
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import cell_ids, piece_id, spoken
from tablee.games.homm3.rules.cards.uses import is_hostile
from tablee.games.homm3.state import NO_UNIT, Heroes
from tablee.kit.piles import faces
from tablee.kit.scene import Action, Forecast, Note, Tone, card_ids
from tablee.kit.words import Words

CARD_VERBS = (*PLAY_VERBS, "cycle", "power", "morale")


def card_actions(game: Heroes, words: Words, seat: int, choices: Sequence[Pick]) -> Iterator[Action]:
    player = game.players[seat]
    held = card_ids(f"hand{seat}", faces(player.hand)) + card_ids(f"morale{seat}", faces(player.morale))
    yield from _from(game, words, seat, held, [each for each in choices if each.verb != "scroll"])
    yield from _from(game, words, seat, scroll_ids(game, seat), [c for c in choices if c.verb == "scroll"])


def _from(
    game: Heroes, words: Words, seat: int, held: list[tuple[str, str]], choices: Sequence[Pick]
) -> Iterator[Action]:
    in_clash = (game.clash.attacker, game.clash.target) if game.clash else ()
    for name, group in groupby(sorted(choices, key=lambda choice: choice.name), lambda choice: choice.name):
        ways = list(group)
        # A unit is picked on the board, unless the strike names it or some way to play needs none.
        units = {way.unit for way in ways}
        on_board = NO_UNIT not in units and not units.issubset(in_clash)
        for way in ways:
            label, forecasts = _label(game, words, way), play_forecasts(game, words, seat, way)
            if way.verb == "play" and game.pack.cards[name].options[way.index or 0].expert:
                forecasts = _with_expert_price(game, words, seat, forecasts)
            if way.unit != NO_UNIT and (on_board or len(units - {NO_UNIT}) > 1 or not game.clash):
                label = words("action.aimed", text=label, target=spoken(game.units[way.unit]))
            is_cast = way.verb in PLAY_VERBS and game.pack.cards[name].options[way.index or 0].steps
            cover = cell_ids(unit.hex for unit in chain_reach(game, name, way.unit)) if is_cast else ()
            yield from (
                Action(
                    choices=(way.id,),
                    label=label,
                    picks=(id, piece_id(way.unit)) if on_board else (id,),
                    role=way.role,
                    icon=icon("morale" if way.verb == "morale" else "card", name, game.pack),
                    tone=_tone(game, way),
                    hint=words("action.aim.hint") if on_board else "",
                    cover=cover,
                    forecasts=forecasts,
                )
                for face, id in held
                if face == name
            )


def _label(game: Heroes, words: Words, way: Pick) -> str:
    if way.verb == "morale":
        return words(f"action.bonus.{way.index}" if way.name == "bonus" else f"morale.{way.name}")
    if way.verb not in PLAY_VERBS:
        return words(f"action.{way.verb}")
    if game.pack.cards[way.name].kind == "spell":
        return words("action.cast", card=way.name)
    return option_text(game.pack, words, way.name, way.index or 0)


def _with_expert_price(
    game: Heroes, words: Words, seat: int, forecasts: tuple[Forecast, ...]
) -> tuple[Forecast, ...]:
    """A phone keeps the hero's counts out of sight."""
    text = words("forecast.expert", n=game.players[seat].expert_uses)
    *others, last = forecasts or (Forecast(""),)
    return *others, replace(last, notes=(*last.notes, Note(text, icon=icon("sign", "expert"), rule="H-11")))


def _tone(game: Heroes, way: Pick) -> Tone:
    if way.unit == NO_UNIT:
        return "plain"
    is_harmful = way.verb in PLAY_VERBS and is_hostile(game.pack.cards[way.name].options[way.index or 0])
    return "bad" if is_harmful else "good"
