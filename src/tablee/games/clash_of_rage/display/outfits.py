"""Putting cards on unit types, with what each would change."""

from collections.abc import Iterator

from tablee.games.clash_of_rage.choices import Fit
from tablee.games.clash_of_rage.display.forecasts import warning
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.ids import offer_card, unit_card, worn_cards
from tablee.games.clash_of_rage.display.names import type_name
from tablee.games.clash_of_rage.display.signs import VALUE_RULES, unit_icon
from tablee.games.clash_of_rage.pack import Pack, Values
from tablee.games.clash_of_rage.rules.control import units_on_map
from tablee.games.clash_of_rage.rules.equipping import forging_draws, forging_price
from tablee.games.clash_of_rage.rules.odds import wound_faces
from tablee.games.clash_of_rage.rules.profiles import loadout_after, loadout_of, profile_of
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import Kind
from tablee.kit import piles
from tablee.kit.memory import remembered
from tablee.kit.scene import Action, Forecast, Note, card_ids
from tablee.kit.words import Words, decimal


def fittings(game: Realm, words: Words, side: SideId, choice: Fit, *, offered: bool) -> Iterator[Action]:
    """One for each copy of the card. A card on offer opens a menu of the unit types."""
    key = "buy" if choice.source == "market" else "fit"
    label = words(
        f"action.{key}{'.replacing' if choice.replaces else ''}",
        card=choice.card,
        units=type_name(game, words, side, choice.kind),
        price=game.pack.equipment[choice.card].price,
        old=choice.replaces,
    )
    target = unit_card(side, choice.kind)
    forecasts, picture = tuple(_forecasts(game, words, side, choice)), unit_icon(game, side, choice.kind)
    gestures = (
        [(offer_card(choice.card),)] if offered else [(id, target) for id in _copies(game, side, choice)]
    )
    for picks in gestures:
        yield Action(
            (choice.id,),
            label,
            picks,
            icon=picture,
            tone="good",
            hint="" if offered else words("hint.fit"),
            forecasts=forecasts,
        )


def _copies(game: Realm, side: SideId, choice: Fit) -> list[str]:
    if choice.source == "worn":
        cards = worn_cards(game, side, choice.worn_by)
    else:
        cards = card_ids(choice.source, piles.faces(game.market if choice.source == "market" else game.loose))
    return [id for card, id in cards if card == choice.card]


def _forecasts(game: Realm, words: Words, side: SideId, choice: Fit) -> Iterator[Forecast]:
    loadout, on_map = loadout_of(game, side), units_on_map(game, side)
    before, after = profile_of(game, side, loadout), profile_of(game, side, loadout_after(loadout, choice))
    kinds: list[Kind] = [choice.kind, choice.worn_by] if choice.source == "worn" else [choice.kind]
    for kind in kinds:
        notes = _changes(game.pack, words, before.kinds[kind], after.kinds[kind])
        if choice.replaces and choice.source != "worn":
            notes += (warning(words, "displaced", "C-18", card=choice.replaces),)
        title = words("fit.title", units=type_name(game, words, side, kind), n=on_map[kind])
        yield Forecast(title, notes=notes)


@remembered
def _changes(pack: Pack, words: Words, before: Values, after: Values) -> tuple[Note, ...]:
    notes = []
    for name in VALUE_RULES:
        old, new = getattr(before, name), getattr(after, name)
        if old != new:
            key = "fit.change" if name != "flies" else "fit.flies" if new else "fit.grounded"
            notes.append(Note(words(key, value=name, old=old, new=new), icon=icon("sign", name)))
    old, new = (decimal(words, _mean_wounds(pack, each)) for each in (before, after))
    if old != new:
        notes.append(Note(words("fit.wounds", old=old, new=new), icon=icon("sign", "dice"), rule="C-29"))
    return tuple(notes) or (Note(words("fit.same")),)


def _mean_wounds(pack: Pack, values: Values) -> float:
    """Of the type alone, in its first assault."""
    chances = wound_faces(min(values.power, pack.figures.most_dice), values.rerolls, pack.figures.wound_faces)
    return sum(hits * chance for hits, chance in chances) + values.skulls + values.rage


def forging_note(game: Realm, words: Words, seat: int) -> Note:
    """What the seat could forge, or why it cannot."""
    price, crystals = forging_price(game, seat), game.sides[seat].crystals
    draws = forging_draws(game, seat)
    if price is None:
        key = "no_forge" if game.legendaries else "no_card"
    elif game.orders and game.mover == seat and game.orders.has_forged:
        key = "done"
    else:
        key = "poor" if crystals < price else "ready" if draws > 1 else "ready.one"
    return Note(words(f"forging.{key}", price=price, crystals=crystals, n=draws), rule="C-19")
