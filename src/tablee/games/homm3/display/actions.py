"""Turns each choice of a decision into a gesture."""

from collections.abc import Iterator

from tablee.engine.decisions import Decision, Role
from tablee.games.homm3.choices import Pick, picks_of
from tablee.games.homm3.display.card_actions import CARD_VERBS, card_actions
from tablee.games.homm3.display.card_forecasts import harm_text, play_forecasts
from tablee.games.homm3.display.classic_actions import CLASSIC_VERBS, classic_actions
from tablee.games.homm3.display.effect_text import step_text
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import cell_ids, piece_id
from tablee.games.homm3.display.orders import can_attack, can_demolish, unit_actions
from tablee.games.homm3.display.zones import OFFER, offered_units
from tablee.games.homm3.rules.activation import DEFEND
from tablee.games.homm3.rules.board import GRID, units_in
from tablee.games.homm3.rules.cards.aiming import area
from tablee.games.homm3.rules.cards.power import cast_effect, casting_of, result
from tablee.games.homm3.rules.obstacles import covered_by
from tablee.games.homm3.state import Heroes
from tablee.kit.bits import members
from tablee.kit.piles import faces
from tablee.kit.scene import Action, Forecast, Note, Tone, card_ids
from tablee.kit.words import Words

_UNIT_VERBS = ("move", "attack", "demolish")
_ROUTINE_WINDOWS = ("waiting", "attack")
_BUTTON_SIGNS = {"defend": "defend", "end": "end", "change_die": "reroll", "keep_dice": "die", "dig": "deck"}


def actions(game: Heroes, words: Words, decision: Decision) -> Iterator[Action]:
    choices = picks_of(decision)
    if any(choice.verb in _UNIT_VERBS for choice in choices):
        yield from unit_actions(game, words, choices)
    yield from card_actions(game, words, decision.seat, [c for c in choices if c.verb in CARD_VERBS])
    for choice in choices:
        if choice.verb in CLASSIC_VERBS:
            yield from classic_actions(game, words, decision, choice)
        elif choice.verb not in _UNIT_VERBS + CARD_VERBS:
            yield from _others(game, words, decision, choice)


def _others(game: Heroes, words: Words, decision: Decision, choice: Pick) -> Iterator[Action]:
    ids, player = (choice.id,), game.players[decision.seat]
    match choice.verb:
        case "unit" if decision.question == "leave_out":
            label = words("action.leave_out", unit=game.units[choice.unit].card)
            yield Action(ids, label, (_offered_id(game, decision, choice),))
        case "unit":
            label = words(f"unit.{game.units[choice.unit].card}")
            tone: Tone = "bad" if decision.question == "neutral_target" else "plain"
            yield Action(ids, label, (piece_id(choice.unit),), tone=tone)
        case "hex":
            yield _hex(game, words, decision.question, choice)
        case "place":
            cell, cover = GRID.names[choice.hex], cell_ids(covered_by(game, choice))
            label = words("action.place", token=choice.name, hexes=cover)
            yield Action(
                ids,
                label,
                (cell,),
                icon=icon("obstacle", choice.name, game.pack),
                cover=cover,
                facing=choice.index if len(cover) > 1 else None,
            )
        case "deploy":
            card, cell = game.units[choice.unit].card, GRID.names[choice.hex]
            label, hint = words("action.deploy", unit=card, hex=cell), words("action.deploy.hint")
            yield Action(
                ids,
                label,
                (_offered_id(game, decision, choice), cell),
                icon=icon("unit", card, game.pack),
                hint=hint,
            )
        case "discard":
            yield from _on_copies(words, choice, card_ids(f"hand{decision.seat}", faces(player.hand)))
        case "return_morale":
            yield from _on_copies(words, choice, card_ids(f"morale{decision.seat}", faces(player.morale)))
        case "hero" | "obstacle" | "take" | "keep_morale" | "reject" | "replace":
            yield from _on_copies(words, choice, card_ids(OFFER, faces(player.offer) or [choice.name]))
        case _:
            yield _button(game, words, decision, choice)


def _offered_id(game: Heroes, decision: Decision, choice: Pick) -> str:
    """An army may hold two copies of a card."""
    units = offered_units(game, decision)
    return card_ids(OFFER, (unit.card for unit in units))[units.index(game.units[choice.unit])][1]


def _button(game: Heroes, words: Words, decision: Decision, choice: Pick) -> Action:
    is_ability = choice.verb in ("react", "other")
    sign = "spell" if decision.question == "power" else _BUTTON_SIGNS.get(choice.verb, "pass")
    return Action(
        choices=(choice.id,),
        label=_button_label(game, words, decision.question, choice),
        role=_role(game, decision, choice),
        routine=choice.role == "pass" and decision.question in _ROUTINE_WINDOWS,
        icon=icon("ability", choice.name) if is_ability else icon("sign", sign),
        forecasts=play_forecasts(game, words, decision.seat, choice),
    )


def _role(game: Heroes, decision: Decision, choice: Pick) -> Role:
    """The page makes a pass its main button. That suits the usual end of a move, and not a wasted spell."""
    if decision.question == "finish" and not (can_attack(decision) or can_demolish(decision)):
        usual = "defend" if DEFEND in decision.choices else "end"
        return "pass" if choice.verb == usual else choice.role
    return "act" if decision.question == "power" and result(game) is None else choice.role


def _on_copies(words: Words, choice: Pick, cards: list[tuple[str, str]]) -> Iterator[Action]:
    label = words(f"action.{choice.verb}", name=choice.name)
    return (Action((choice.id,), label, (id,)) for face, id in cards if face == choice.name)


def _hex(game: Heroes, words: Words, question: str, choice: Pick) -> Action:
    cell = GRID.names[choice.hex]
    label = words("action.hex", hex=cell)
    if question not in ("blast", "fireball", "fireball_second"):
        return Action((choice.id,), label, (cell,), cover=(cell,))
    casting, step = casting_of(game), result(game)
    assert step
    hexes = area(question, (*casting.hexes, choice.hex))
    victims = units_in(game, hexes)
    notes = (
        Note(harm_text(game, words, casting.card, step.amount, u), words(f"unit.{u.card}")) for u in victims
    )
    forecast = Forecast(words(f"card.{casting.card}"), notes=tuple(notes))
    return Action(
        (choice.id,), label, (cell,), tone="bad", cover=cell_ids(members(hexes)), forecasts=(forecast,)
    )


def _button_label(game: Heroes, words: Words, question: str, choice: Pick) -> str:
    if choice.verb == "change_die":
        assert game.roll
        key = "action.set_die" if choice.name == "morale.set_plus" else "action.reroll"
        return words(key, face=game.roll.faces[choice.index or 0], cause=words(choice.name))
    if choice.verb == "hold_back":
        effect = cast_effect(game, casting_of(game).card)
        step = next(step for step in effect.steps if step.power == choice.index)
        return words("action.hold_back", text=step_text(words, effect, step))
    if (question, choice.verb) == ("power", "pass") and result(game) is None:
        return words("action.cast_in_vain")
    if choice.verb == "lift" and choice.index is not None:
        return words("action.end_card", card=choice.name)
    # The most particular wording that the catalogue has.
    keys = (
        f"action.{choice.verb}.{choice.name}",
        f"action.{choice.verb}.{question}",
        f"action.{choice.verb}",
    )
    return words(next(key for key in keys if key in words))
