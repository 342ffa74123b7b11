"""The plain picks as gestures: a button, a territory or a card."""

from collections.abc import Iterator

from tablee.engine.decisions import Decision
from tablee.engine.steps import Step
from tablee.games.clash_of_rage.choices import DECLINE, DONE, FORGE, RESTOCK, number_of
from tablee.games.clash_of_rage.display.action_end import end_of_action
from tablee.games.clash_of_rage.display.forecasts import attack_forecast, warning
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.ids import FORGE_CARD, hand_cards, offer_card, panel_id
from tablee.games.clash_of_rage.display.names import place_name, troops_name, unit_name
from tablee.games.clash_of_rage.display.offers import offered_as
from tablee.games.clash_of_rage.display.signs import squads_of, unit_icon
from tablee.games.clash_of_rage.rules.control import available
from tablee.games.clash_of_rage.rules.equipping import forging_price
from tablee.games.clash_of_rage.rules.stones import Recruit
from tablee.games.clash_of_rage.rules.tactics import Reinforce, crystal_income, units_on
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Forecast, Note, Party
from tablee.kit.words import Words

# The picture of each verb that only points at a territory.
_PLACINGS = {
    "settle": ("ground", "bastion"),
    "portal": ("ground", "own_portal"),
    "quake": ("ground", "quake"),
    "rift": ("ground", "rift"),
    "automatons": ("unit", "automaton"),
    "vasconis": ("unit", "vasconis"),
}
# The page puts a pass forward, and binds it to a key.
_SELDOM_DECLINED = ("kept_card", "trophy", "zombify", "vasconis")


def answers(
    game: Realm, words: Words, decision: Decision, step: Step | None, choice: Pick
) -> Iterator[Action]:
    side, ids, question = game.side_of(decision.seat), (choice.id,), decision.question
    label = f"action.{choice.verb}"
    if choice == DONE:
        yield end_of_action(game, words, side, question)
    elif choice == DECLINE:
        role = "act" if question in _SELDOM_DECLINED else choice.role
        yield Action(ids, words(f"{label}.{question}"), role=role, icon=icon("sign", "decline"))
    elif choice == RESTOCK:
        yield _restock(game, words, is_first=question == "action")
    elif choice == FORGE:
        for picks in ((), (FORGE_CARD,)):
            yield Action(ids, words(label, n=forging_price(game, side)), picks, icon=icon("sign", "forge"))
    elif choice.verb == "tactic":
        yield _tactic(game, words, side, choice)
    elif choice.verb in ("reward", "grudge"):
        seat, card = number_of(choice), offer_card(offered_as(choice))
        text = words(label, reward=choice.name, seat=seat)
        yield Action(ids, text, (card, panel_id(seat)), tone="good", hint=words("hint.gift"))
    elif choice.verb in ("clan", "stake", "draw", "disarm", "replace"):
        text = words(label, name=choice.name, n=(choice.number or 0) + 1)
        yield Action(ids, text, (offer_card(offered_as(choice)),), icon=icon("sign", "ready"))
    elif choice.verb in ("recruit", "trophy"):
        kind, owner = number_of(choice), game.fight.camps(side)[1].side if choice.verb == "trophy" else side
        text = words(label, unit=unit_name(game, words, owner, kind))
        cover = (step.at,) if isinstance(step, Recruit) else ()
        yield Action(ids, text, icon=unit_icon(game, owner, kind), cover=cover)
    elif choice.verb == "tile":
        at, tile = choice.name, game.board.tiles[game.board.tile_of[choice.name]]
        yield Action(ids, words(label, at=at), (at,), icon=icon("sign", "reserve"), cover=tile)
    elif choice.name:
        yield _on_the_map(game, words, ELVES if question == "elf_zombie" else side, step, choice)
    else:
        yield Action(ids, words(label), icon=icon("sign", choice.verb))


def _restock(game: Realm, words: Words, *, is_first: bool) -> Action:
    """As an action's first move it costs the march too, and cannot be taken back."""
    return Action(
        (RESTOCK.id,),
        words("action.restock", n=game.pack.figures.restock_price),
        icon=icon("sign", "restock"),
        forecasts=(Forecast(words("warning"), notes=(warning(words, "restock", "C-17"),)),)
        if is_first
        else (),
    )


def _on_the_map(game: Realm, words: Words, side: SideId, step: Step | None, choice: Pick) -> Action:
    at, ids = choice.name, (choice.id,)
    unit = "" if choice.number is None else unit_name(game, words, side, choice.number)
    label = words(f"action.{choice.verb}", at=place_name(game, words, at), unit=unit)
    match choice.verb:
        case "place":
            assert isinstance(step, Reinforce)
            party = Party(squads_of(game, words, side, step.left), 1, sum(step.left))
            return Action(ids, label, (at,), icon=icon("sign", "reserve"), tone="good", party=party)
        case "fight":
            forecasts = (attack_forecast(game, words, side, at),)
            return Action(ids, label, (at,), icon=icon("sign", "attack"), tone="bad", forecasts=forecasts)
        case "revive":
            return Action(ids, label, (at,), icon=unit_icon(game, side, number_of(choice)), tone="good")
    return Action(ids, label, (at,), icon=icon(*_PLACINGS[choice.verb]))


def _tactic(game: Realm, words: Words, seat: int, choice: Pick) -> Action:
    card, notes = choice.name, tuple(_beyond_the_card(game, words, seat, choice.name))
    return Action(
        (choice.id,),
        words("action.tactic", card=card),
        (dict(hand_cards(game, seat))[card],),
        icon=icon("tactic", card, game.pack),
        forecasts=(Forecast("", notes=notes),) if notes else (),
    )


def _beyond_the_card(game: Realm, words: Words, seat: int, card: str) -> Iterator[Note]:
    """Where a turn would bring more, or less, than the card shows."""
    shown = units_on(game.pack, game.sides[seat].clan, card)
    if not game.rules.gives_units(game):
        yield warning(words, "no_units", "C-80")
    elif (troops := available(game, seat, shown)) != shown:
        key = "reserve" if any(troops) else "reserve.empty"
        yield warning(words, key, "C-5", troops=troops_name(game, words, seat, troops))
    if crystals := crystal_income(game, seat):
        yield Note(words("tactic.crystals", n=crystals), icon=icon("sign", "crystals"), rule="C-13")
