"""One line of the notation as an army, which may yet be impossible."""

import re

from msgspec.structs import replace

from tablee.games.homm3.army.army import NO_HERO, PRESET, Army
from tablee.games.homm3.army.names import Names, echo, plain_words
from tablee.games.homm3.army.refusal import UnreadableError, refuse
from tablee.games.homm3.pack import Pack

FIELDS = (
    *("hero", "faction", "level", "units", "hand", "deck", "discard"),
    *("expert", "gold", "morale", "buildings", "cubes"),
)
TOKENS = {"positive": 1, "negative": -1}
SIDES = ("few", "pack", "neutral")
LONGEST_TEXT = 4000

_COUNTED = re.compile(
    r"(?:([0-9]{1,2})\s*(?:[x×*]\s|[×*]|\s))?\s*(.*?)(?:\s[x×*]\s?([0-9]{1,2}))?", re.DOTALL
)


def read_army(pack: Pack, text: str) -> Army:
    fields = _fields(text)
    tokens, morale_cards = _morale(pack, fields.get("morale", ""))
    army = Army(
        hero=_hero(pack, fields.get("hero", "")),
        faction=_faction(pack, fields.get("faction", "")),
        level=_number(fields, "level"),
        units=tuple(_unit(pack, item) for item in _items(fields["units"])) if "units" in fields else None,
        hand=_cards(pack, fields, "hand"),
        deck=_cards(pack, fields, "deck"),
        discard=_cards(pack, fields, "discard") or (),
        expert_uses=_number(fields, "expert"),
        gold=_number(fields, "gold") or 0,
        morale_token=tokens,
        morale_cards=morale_cards,
        cubes=_number(fields, "cubes") or 0,
    )
    return _with_buildings(pack, _with_allegiance(pack, army), fields.get("buildings", ""))


def factions(pack: Pack) -> list[str]:
    return list(dict.fromkeys(hero.faction for hero in pack.heroes.values()))


def _fields(text: str) -> dict[str, str]:
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(refuse("too_long", "", most=LONGEST_TEXT))
    fields: dict[str, str] = {}
    if plain_words(text) == [PRESET]:
        return fields
    for part in filter(str.strip, re.split(r"[;\n]", text)):
        name, *values = re.split(r"[=:]", part)
        if len(values) != 1:
            raise UnreadableError(refuse("syntax", "", text=echo(part)))
        field = Names(None, "army.field", FIELDS).find(name, "")[0]
        if field in fields:
            raise UnreadableError(refuse("field_twice", field))
        fields[field] = values[0].strip()
    return fields


def _is_none(text: str) -> bool:
    return bool(Names(None, "army.word", [NO_HERO]).matching(text))


def _items(text: str) -> list[str]:
    """A list's names, each as many times as it is counted."""
    items = []
    for part in filter(str.strip, [] if _is_none(text) else text.split(",")):
        counted = _COUNTED.fullmatch(" ".join(part.split()).lower())
        assert counted
        items += [counted[2]] * int(counted[1] or counted[3] or 1)
    return items


def _number(fields: dict[str, str], field: str) -> int | None:
    if not (text := fields.get(field)):
        return None
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise UnreadableError(refuse("not_a_number", field, text=echo(text)))
    return int(text)


def _hero(pack: Pack, text: str) -> str:
    if _is_none(text):
        return NO_HERO
    return text and Names(pack, "hero", pack.heroes).find(text, "hero")[0]


def _faction(pack: Pack, text: str) -> str:
    return text and Names(pack, "faction", factions(pack)).find(text, "faction")[0]


def _cards(pack: Pack, fields: dict[str, str], field: str) -> tuple[str, ...] | None:
    if field not in fields:
        return None
    names = Names(pack, "card", pack.cards)
    return tuple(names.find(item, field)[0] for item in _items(fields[field]))


def _unit(pack: Pack, item: str) -> tuple[str, str]:
    """With no side named, a card shows its first: Few, or a neutral's only one."""
    words, side = plain_words(item), ""
    for place in (0, -1):
        if not side and len(words) > 1 and (sides := Names(pack, "side", SIDES).matching(words[place])):
            side = sides[0]
            del words[place]
    if side and words[0] in ("of", "de", "d"):
        del words[0]
    cards = Names(pack, "unit", pack.units).find(" ".join(words), "units")
    card = min(cards, key=lambda id: (side or "few") not in pack.units[id].sides)
    return card, side or next(iter(pack.units[card].sides))


def _morale(pack: Pack, text: str) -> tuple[int, tuple[str, ...]]:
    tokens, cards = [], []
    for item in _items(text):
        if token := Names(pack, "army.word", TOKENS).matching(item):
            tokens.append(TOKENS[token[0]])
        else:
            cards.append(Names(pack, "morale", pack.morale).find(item, "morale")[0])
    if len(tokens) > 1:
        raise UnreadableError(refuse("one_token", "morale"))
    return sum(tokens), tuple(cards)


def _with_allegiance(pack: Pack, army: Army) -> Army:
    """A specialty implies its hero, and a hero or a unit its faction."""
    cards = (*(army.hand or ()), *(army.deck or ()), *army.discard)
    hero = army.hero or next((pack.cards[id].hero for id in cards if pack.cards[id].hero), "")
    implied = [army.faction, pack.heroes[hero].faction if hero in pack.heroes else ""]
    implied += [pack.units[id].faction for id, _ in army.units or ()]
    return replace(army, hero=hero, faction=next((each for each in implied if each in factions(pack)), ""))


def _with_buildings(pack: Pack, army: Army, text: str) -> Army:
    """Every town has a Citadel, so such a name means that of the army's faction."""
    named = {item: Names(pack, "building", pack.buildings).find(item, "buildings") for item in _items(text)}
    telling = (pack.buildings[ids[0]].faction for ids in named.values() if len(ids) == 1)
    faction = army.faction or next(telling, "")
    if named and not faction:
        raise UnreadableError(refuse("whose_building", "buildings", text=echo(next(iter(named)))))
    buildings = (min(ids, key=lambda id: pack.buildings[id].faction != faction) for ids in named.values())
    return replace(army, faction=faction, buildings=tuple(dict.fromkeys(buildings)))
