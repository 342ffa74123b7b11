"""The faces of all that a hero can own."""

from collections.abc import Iterator

from msgspec.structs import asdict

from tablee.games.euthia.display.faces.usage import use_note
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.signs import band_rows, sentence, slashed
from tablee.games.euthia.display.wording import cost_text, effects_text, item_name
from tablee.games.euthia.pack import Pack, builtin_pack, goods
from tablee.games.euthia.pack.base import Item, Style
from tablee.games.euthia.rules.outfit import CROSSED_ITEM, EQUIPMENT_SLOTS, use_of
from tablee.games.euthia.rules.training import WEAPONS
from tablee.games.euthia.scenarios.head_hunter.vial import RECHARGE_COST, UPGRADE_COST
from tablee.games.euthia.tables import ITEMS
from tablee.games.euthia.vocabulary import effects
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, Stat, ours
from tablee.kit.words import Words, signed

_FRAMES = {
    **dict.fromkeys(("helmet", "cuirass", "greaves", "boots", "gauntlets", "set"), "armour"),
    **dict.fromkeys(("amulet", "ring"), "jewel"),
    **dict.fromkeys(("first_weapon", "knife"), "weapon"),
    "carcass": "trophy",
    "gaar": "token",
    "artefact": "relic",
}
_OWN_RULES = {
    "gaar": "E-56",
    "carcass": "S-43",
    "vial": "S-77",
    "wand": "S-87",
    "brooch": "S-121",
    "deep_delver": "E-28",
    "tome": "E-95",
    "familiars": "E-97",
    "servants": "E-99",
}
_PASSIVE_SIGNS = {"maxhp": "health", "sacks": "sacks", "roll": "dice", "extra": "damage", "block": "shield"}


def _picture(pack: Pack, key: str, hero: str = "") -> str:
    kind = goods(pack)[key].kind
    if kind in WEAPONS and hero in builtin_pack().heroes and not pack.look("items", key).picture:
        return icon(kind, hero)
    return icon("enemy" if kind == "trophy" else "item", key, pack)


def _style(pack: Pack, item: Item, hero: str) -> Style:
    return pack.styles[pack.heroes[hero].style] if hero and item.kind == "weapon" else Style()


def damage_bands(pack: Pack, key: str, hero: str) -> list[int]:
    """Empty for anything but a weapon."""
    item = goods(pack)[key]
    return [sum(pair) for pair in zip(item.bands or (), _style(pack, item, hero).damage, strict=False)]


@remembered
def item_face(pack: Pack, words: Words, key: str, hero: str = "") -> Face:
    """A weapon is shown as this hero wields it."""
    item = goods(pack)[key]
    style, bands = _style(pack, item, hero), damage_bands(pack, key, hero)
    stats = [stat(words, "damage", slashed(bands), "E-53")] if bands else []
    stats += [
        Stat(icon("sign", _PASSIVE_SIGNS[each.verb]), words(f"passive.{each.verb}"), signed(each.n))
        for each in effects(item.passive)
    ]
    notes = [Note(words("goods.damage", rows=band_rows(pack, words, bands)), rule="E-53")] if bands else []
    if any(style.clovers):
        notes.append(
            Note(words("goods.clovers", rows=band_rows(pack, words, style.clovers, zeros=False)), rule="E-55")
        )
    face = Face(
        item_name(pack, words, key, hero),
        _picture(pack, key, hero),
        _FRAMES.get(item.kind, item.kind),
        words(f"{'slot' if item.kind in EQUIPMENT_SLOTS else 'kind'}.{item.kind}", tier=item.tier),
        tuple(stats),
        (*notes, *_powers(pack, words, key, item), *_conditions(pack, words, item)),
        (*[Note(words("goods.socket"), rule="E-50")] * item.socket, *_provenance(words, item)),
    )
    return ITEMS.dressed(face, pack, words.language, key)


def _provenance(words: Words, item: Item) -> Iterator[Note]:
    if item.kind not in ("relic", "carcass", "trophy", "artefact"):
        yield ours(words, "card", "E-49")


def _powers(pack: Pack, words: Words, key: str, item: Item) -> Iterator[Note]:
    if item.use:
        yield use_note(pack, words, use_of(key, item))
    if item.passive:
        when = "set" if item.kind in ("gem", "essence") else "passive"
        yield Note(sentence(effects_text(pack, words, item.passive)), words(f"timing.{when}"), rule="E-49")
    if key in _OWN_RULES:
        text = words(
            f"item.{key}.text",
            gaar_bonus=pack.figures.gaar_bonus,
            most_gaar=pack.figures.most_gaar,
            **asdict(pack.talents),
            recharge=cost_text(pack, words, RECHARGE_COST),
            upgrade=cost_text(pack, words, UPGRADE_COST),
        )
        yield Note(text, rule=_OWN_RULES[key])


def _conditions(pack: Pack, words: Words, item: Item) -> Iterator[Note]:
    match item.kind:
        case "first_weapon":
            yield Note(words("goods.first_weapon"), rule="E-62")
        case "trophy":
            yield Note(words("goods.trophy"), rule="E-68")
        case "artefact":
            yield Note(words("goods.artefact"), rule="S-194")
        case "gem" if item.use:
            yield Note(words("goods.gem"), rule="E-50")
        case "resource":
            sale = {
                "gold": f"gold {item.price}",
                "gem": f"gem {item.gem}",
                "reputation": f"rep {item.reputation}",
            }
            texts = {name: effects_text(pack, words, gains) for name, gains in sale.items()}
            yield Note(words("goods.resource", **texts), rule="E-29")
    if item.set:
        bonus = " ".join(note.text for note in item_face(pack, words, item.set).notes)
        yield Note(bonus, words("goods.set", set=item.set, n=pack.figures.set_pieces), rule="E-52")
    for tag, rule in (("crossed", "E-70"), (CROSSED_ITEM, "S-153"), ("unarmed", "S-147")):
        if tag in use_of("", item).tags:
            yield Note(words(f"goods.{tag}"), rule=rule)
