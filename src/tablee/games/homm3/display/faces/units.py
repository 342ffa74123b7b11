"""The faces of unit cards."""

from collections.abc import Iterator

from tablee.games.homm3.display.icons import icon, stat
from tablee.games.homm3.display.signs import provenance, small_print
from tablee.games.homm3.display.ways import Way, is_idle
from tablee.games.homm3.pack import Ability, Pack, Side, UnitCard
from tablee.games.homm3.rules.siege import ARROW_TOWER
from tablee.games.homm3.tables import UNITS
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, Stat
from tablee.kit.words import Words, signed

_STAT_RULES = {"attack": "H-24", "defense": "H-24", "health": "H-16", "initiative": "H-82"}
_TYPE_RULES = {"ground": "H-20", "flying": "H-20", "ranged": "H-83"}
# The abilities that a retaliation does not trigger (H-18), where a player might expect it to.
_OWN_ATTACK_ONLY = frozenset(
    {
        *("second_shot", "may_reroll", "reroll_once", "no_penalty", "drain", "cloud", "attack_on_faces"),
        *("die_bonus", "draw_on_faces", "pierce", "hates", "paralyse_on_faces", "breath", "sum_two_dice"),
        *("best_of_two", "knockback", "ignore_own_die", "dispel", "death_stare", "poison", "two_targets"),
        *("side_bite", "dig_spell_on_attack"),
    }
)


def side_stats(words: Words, side: Side) -> tuple[Stat, ...]:
    return tuple(stat(words, name, getattr(side, name), rule) for name, rule in _STAT_RULES.items())


@remembered
def unit_face(pack: Pack, words: Words, unit_id: str, side_name: str, way: Way = "skirmish") -> Face:
    """The side may be one that a cloak lays on the card (H-34)."""
    card = pack.units[unit_id]
    side = card.sides.get(side_name) or _cloak_side(pack, unit_id, side_name)
    if unit_id == ARROW_TOWER:
        subtitle = words("face.tower_kind", tier=card.tier, type=side.type)
        notes = [Note(words("face.tower"), rule="H-102")]
        footnotes = [
            Note(words("foot.tower"), rule="H-102"),
            Note(words("foot.tower_ruling"), rule="H-103", ours=True),
        ]
    else:
        subtitle = words("face.unit", side=side_name, tier=card.tier, type=side.type)
        notes = [
            ability_note(words, name, ability, is_idle(name, way)) for name, ability in side.abilities.items()
        ]
        footnotes = list(_footnotes(words, card, side_name, side, way))
    return Face(
        title=words(f"unit.{unit_id}"),
        icon=icon("unit", unit_id, pack),
        kind=card.faction,
        subtitle=subtitle,
        stats=side_stats(words, side),
        notes=(*notes, *UNITS.own_notes(pack, words.language, unit_id)),
        footnotes=(*footnotes, provenance(pack, words, UNITS, unit_id)),
    )


def _cloak_side(pack: Pack, unit_id: str, side_name: str) -> Side:
    cloaks = (option.cloak for card in pack.cards.values() for option in card.options if option.cloak)
    return next(cloak.side for cloak in cloaks if (cloak.unit, cloak.becomes) == (unit_id, side_name))


def ability_note(words: Words, name: str, ability: Ability, muted: bool = False) -> Note:
    key = f"ability.{name}.on_faces"
    stocks = (("gold", ability.gold), ("valuables", ability.valuables))
    text = words(
        key if ability.faces and key in words else f"ability.{name}.text",
        n=ability.n,
        unit=ability.unit,
        faces=words.one_of([signed(face) for face in ability.faces]),
        income=", ".join(words(f"gain.{stock}", n=n) for stock, n in stocks if n),
    )
    return Note(text, words(f"ability.{name}"), icon("ability", name), muted=muted)


def _footnotes(words: Words, card: UnitCard, side_name: str, side: Side, way: Way) -> Iterator[Note]:
    kind = side.type
    yield Note(words(f"type.{kind}.text"), words(f"type.{kind}"), icon("sign", kind), _TYPE_RULES[kind])
    if side_name not in card.sides:
        yield Note(words("foot.cloaked"), rule="H-34", ours=True)
    elif side_name == "pack":
        yield Note(words("foot.pack"), rule="H-16")
    for name, other in card.sides.items():
        if name != side_name:
            yield Note(_summary(words, other), words("foot.side", side=name), icon("sign", "flip"), "H-15")
    for name in side.abilities:
        title = words(f"ability.{name}")
        if name in _OWN_ATTACK_ONLY:
            yield Note(words("foot.own_attack"), title, rule="H-18")
        if is_idle(name, way):
            yield Note(words("foot.idle_ability", way=way), title, ours=True)
        yield from small_print(words, f"ability.{name}", title=title)


def _summary(words: Words, side: Side) -> str:
    figures = words("foot.side.text", type=side.type, **{name: getattr(side, name) for name in _STAT_RULES})
    notes = (ability_note(words, name, ability) for name, ability in side.abilities.items())
    return " ".join((figures, *(words("phrase.titled", title=n.title, text=n.text) for n in notes)))
