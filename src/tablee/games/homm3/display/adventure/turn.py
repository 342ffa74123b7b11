"""The gestures of a turn in town, with what to know before making them."""

from collections.abc import Iterator, Sequence

from tablee.engine.decisions import Role
from tablee.games.homm3.choices import Pick
from tablee.games.homm3.display.adventure.fights import card_forecasts
from tablee.games.homm3.display.adventure.ids import SPELL_BOOK, lot_id, unit_lot_id
from tablee.games.homm3.display.faces.units import unit_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.reward_text import offer_text, resources_text
from tablee.games.homm3.pack import Effect
from tablee.games.homm3.rules.adventure.realm import adventure_of, built, realm_of, units_of
from tablee.games.homm3.rules.adventure.recruiting import reinforcing_price
from tablee.games.homm3.rules.adventure.town import SPELL_SEARCH, constructions, spell_price
from tablee.games.homm3.rules.adventure.turn import END_TURN, IN_ONE_GO, resources_of
from tablee.games.homm3.rules.resources import covers
from tablee.games.homm3.rules.units import abilities
from tablee.games.homm3.state import NO_UNIT, Heroes
from tablee.kit.piles import faces
from tablee.kit.scene import Action, Forecast, Note, card_ids
from tablee.kit.words import Words, capital

PURCHASES = ("build", "recruit", "reinforce", "spell_book")


def turn_actions(game: Heroes, words: Words, seat: int, choices: Sequence[Pick]) -> Iterator[Action]:
    for choice in choices:
        if choice == END_TURN:
            yield _end(game, words, seat, choices)
            continue
        label, forecasts = turn_label(game, words, seat, choice), tuple(_forecasts(game, words, seat, choice))
        role: Role = "idle" if _is_outdone(game, choice, choices) else "act"
        for thing in _things(game, seat, choice) or [""]:
            yield Action((choice.id,), label, (thing,) if thing else (), role, forecasts=forecasts)


def turn_label(game: Heroes, words: Words, seat: int, choice: Pick) -> str:
    pack, name, number = game.pack, choice.name, choice.index or 0
    match choice.verb:
        case "build":
            return words("town.do.build", price=resources_text(words, pack.buildings[name].cost))
        case "recruit":
            return words("town.do.recruit", price=resources_text(words, pack.units[name].recruit))
        case "reinforce":
            price = reinforcing_price(game, game.units[choice.unit])
            return words("town.do.reinforce", price=resources_text(words, price))
        case "spell_book":
            wisdom = pack.cards[name].options[number] if name else None
            cost, n = (
                resources_text(words, spell_price(game, seat, wisdom)),
                wisdom.search if wisdom else SPELL_SEARCH,
            )
            text = words("town.do.spell_book", price=cost, n=n)
            return words("phrase.titled", title=aside_name(game, words, choice), text=text) if name else text
        case "visit":
            return capital(offer_text(words, pack.buildings[name].effects["own_turn"].one_of[number]))
        case "cash":
            effect = pack.cards[name].options[number]
            key = "town.do.cash.expert" if effect.expert else "town.do.cash"
            return words(key, amount=resources_text(words, resources_of(effect)))
        case "morale" if choice.unit != NO_UNIT:
            return words("town.do.wake", unit=game.units[choice.unit].card)
        case "morale":
            return words(f"town.do.{name}")
    return words(f"town.do.{choice.verb}")


def aside_name(game: Heroes, words: Words, choice: Pick) -> str:
    """Of the set-aside card that a choice uses."""
    is_expert = game.pack.cards[choice.name].options[choice.index or 0].expert
    return words("town.as_expert", card=choice.name) if is_expert else words(f"card.{choice.name}")


def first_dwelling(game: Heroes, seat: int) -> str | None:
    """If the seat has none and could build it now. The starting stock pays for only one building."""
    if built(game, seat, "dwelling"):
        return None
    names = (choice.name for choice in constructions(game, seat))
    return next((name for name in names if game.pack.buildings[name].kind == "dwelling"), None)


def _is_outdone(game: Heroes, choice: Pick, choices: Sequence[Pick]) -> bool:
    """A set-aside card leaves the game whichever way it is cashed (H-67), so the lesser gain is a slip."""

    def effect(way: Pick) -> Effect:
        return game.pack.cards[way.name].options[way.index or 0]

    others = (effect(each) for each in choices if each.verb == "cash" and each.name == choice.name)
    return choice.verb == "cash" and any(
        other.expert <= effect(choice).expert
        and resources_of(other) != resources_of(effect(choice))
        and covers(resources_of(other), resources_of(effect(choice)))
        for other in others
    )


def _things(game: Heroes, seat: int, choice: Pick) -> list[str]:
    """What may be clicked to make the choice."""
    realm = realm_of(game, seat)
    piles = {
        # Of two copies, the rules play the one just taken.
        "venture": {"taken": realm.taken, "saved": realm.saved},
        "cash": {"aside": realm.aside},
        "morale": {"morale": game.players[seat].morale},
    }
    match choice.verb:
        case "build" | "recruit" | "visit":
            return [lot_id(seat, choice.name)]
        case "reinforce":
            return [unit_lot_id(game, game.units[choice.unit])]
        case "spell_book":
            return [lot_id(seat, SPELL_BOOK)]
        case "peek":
            spies = (unit for unit in units_of(game, seat) if choice.verb in abilities(game, unit))
            return [unit_lot_id(game, unit) for unit in spies]
    for zone, pile in piles.get(choice.verb, {}).items():
        if ids := [id for face, id in card_ids(f"{zone}{seat}", faces(pile)) if face == choice.name]:
            return ids
    return []


def _forecasts(game: Heroes, words: Words, seat: int, choice: Pick) -> Iterator[Forecast]:
    population = realm_of(game, seat).population
    if choice.verb == "venture":
        yield from card_forecasts(game, words, seat, choice.name)
    is_other_building = choice.verb == "build" and game.pack.buildings[choice.name].kind != "dwelling"
    if is_other_building and (dwelling := first_dwelling(game, seat)):
        yield Forecast("", notes=(_warning(words("town.warn.no_dwelling", building=dwelling), "H-40"),))
    if choice.verb == "cash" and any(option.discount for option in game.pack.cards[choice.name].options):
        yield Forecast("", notes=(_warning(words("town.warn.discount"), "H-66"),))
    if choice.verb == "reinforce":
        pack = unit_face(game.pack, words, game.units[choice.unit].card, "pack", "adventure")
        figures = Note(" · ".join(f"{stat.label} {stat.value}" for stat in pack.stats))
        yield Forecast(words("side.pack"), notes=(figures, *pack.notes))
    if population == "ready" and choice.verb in ("recruit", "reinforce"):
        yield Forecast("", notes=(Note(words("town.warn.one_go"), rule="H-40"),))
    if population == "in_use" and choice.verb not in IN_ONE_GO:
        yield Forecast("", notes=(_warning(words("town.warn.recruiting"), "H-40"),))


def _end(game: Heroes, words: Words, seat: int, choices: Sequence[Pick]) -> Action:
    verbs = {choice.verb for choice in choices}
    warnings = tuple(_end_warnings(game, words, seat, verbs))
    return Action(
        choices=(END_TURN.id,),
        label=words("town.do.save_and_end" if realm_of(game, seat).taken else "town.do.end"),
        role="act" if warnings or "venture" in verbs else "pass",
        icon=icon("sign", "end"),
        forecasts=(Forecast("", notes=warnings),) if warnings else (),
    )


def _end_warnings(game: Heroes, words: Words, seat: int, verbs: set[str]) -> Iterator[Note]:
    adventure, realm = adventure_of(game), realm_of(game, seat)
    if realm.taken and realm.saved:
        yield _warning(words("town.warn.discard", card=realm.saved[0].face), "H-62")
    elif "venture" in verbs and not realm.taken:  # Otherwise the button says that it saves the card.
        yield _warning(words("town.warn.unplayed"), "H-58")
    if adventure.round < adventure.last_round:
        return
    if not units_of(game, seat):
        yield _warning(words("town.warn.no_unit"), "H-50")
    if verbs.intersection((*PURCHASES, "cash")):
        yield _warning(
            words("town.warn.unspent", stock=resources_text(words, game.players[seat].stock)), "H-64"
        )


def _warning(text: str, rule: str) -> Note:
    return Note(text, icon=icon("town", "warning"), rule=rule)
