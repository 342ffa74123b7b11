"""The faces of the cards of a hero's deck."""

from collections.abc import Iterator

from tablee.games.homm3.display.effect_text import effect_text, ladder_text, option_grade
from tablee.games.homm3.display.faces.units import side_stats
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.signs import own_print, provenance, small_print
from tablee.games.homm3.display.ways import Way, is_set_aside, is_usable
from tablee.games.homm3.pack import Effect, HeroCard, Pack
from tablee.games.homm3.tables import CARDS
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words, capital

# The rule that a special effect's small print points to.
_RULES = {
    "recall_spell": "H-13",
    "counter_spell": "H-13",
    "opening_spell": "H-76",
    "initiative": "H-82",
    "paralyse": "H-30",
    "lift_paralysis": "H-30",
    "counterstrike": "H-25",
    "resurrect": "H-32",
    "cloak": "H-34",
    "fire_wall": "H-85",
    "fire_shield": "H-26",
    "ignore_die": "H-26",
    "triple_die": "H-27",
    "search_own_deck": "H-7",
    "spoil_morale": "H-54",
    "gamble_morale": "H-53",
    "guild_discount": "H-41",
    "half_reinforce": "H-40",
    "no_escape": "H-94",
    "skip_neutrals": "H-95",
}
_IDLE_RULES = {"skirmish": "H-74", "adventure": "H-67", "classic": "H-93"}


@remembered
def card_face(pack: Pack, words: Words, card_id: str, way: Way = "skirmish") -> Face:
    """Its first notes are its options, in order."""
    card = pack.cards[card_id]
    cloak = next((option.cloak for option in card.options if option.cloak), None)
    return Face(
        title=words(f"card.{card_id}"),
        icon=icon("card", card_id, pack),
        kind=card.kind,
        subtitle=_subtitle(words, card),
        stats=side_stats(words, cloak.side) if cloak else (),
        notes=(*_notes(words, card, way), *CARDS.own_notes(pack, words.language, card_id)),
        footnotes=tuple(_footnotes(pack, words, card_id, card, way)),
    )


def _subtitle(words: Words, card: HeroCard) -> str:
    kind = words(f"kind.{card.kind}")
    for prefix, name in (("school", card.school), ("hero", card.hero), ("rank", card.rank)):
        if f"{prefix}.{name}" in words:
            return f"{kind} · {words(f'{prefix}.{name}')}"
    return kind


def _notes(words: Words, card: HeroCard, way: Way) -> Iterator[Note]:
    for index, option in enumerate(card.options):
        yield Note(
            capital(effect_text(words, option)),
            title=option_grade(words, card, option) or (words("grade.or") if index else ""),
            icon=icon("sign", option.timing),
            muted=not is_usable(card, option, way),
        )
    for option in card.options:
        if len(option.steps) > 1:
            yield Note(
                ladder_text(words, option, option.steps),
                title=words("face.ladder", powers=" / ".join(str(step.power) for step in option.steps)),
                icon=icon("sign", "power"),
                muted=not is_usable(card, option, way),
            )
    if card.doubled_for:
        # A faction's unit and a neutral one may bear the same name.
        by_name = {words(f"unit.{id}"): id for id in card.doubled_for}
        yield Note(words("face.doubled", units=tuple(by_name.values())))
    if card.kind == "spell":
        yield Note(words("gain.power", n=1), title=words("grade.or"), icon=icon("sign", "instant"))


def _footnotes(pack: Pack, words: Words, card_id: str, card: HeroCard, way: Way) -> Iterator[Note]:
    usable = [option for option in card.options if is_usable(card, option, way)]
    if len(usable) < len(card.options):
        use = "some_idle" if usable else "only_power" if card.kind == "spell" else "only_discard"
        yield Note(words(f"foot.{use}", way=way), rule=_IDLE_RULES[way], ours=True)
    yield from (
        _set_aside_notes(words, usable) if is_set_aside(card, way) else _combat_notes(words, card, usable)
    )
    if card.faction:
        yield Note(words("foot.faction", faction=card.faction), rule="H-8")
    if any(option.expert for option in usable):
        yield Note(words(f"foot.expert.{way}"), words("grade.expert"), icon("sign", "expert"), "H-11")
    for special in dict.fromkeys(option.special for option in usable):
        yield from small_print(words, f"effect.{special}", _RULES.get(special, ""))
    yield from own_print(pack, words, CARDS, card_id)
    yield provenance(pack, words, CARDS, card_id)


def _set_aside_notes(words: Words, usable: list[Effect]) -> Iterator[Note]:
    yield Note(words("foot.set_aside"), words("foot.set_aside.title"), rule="H-66")
    if any(option.movement for option in usable):
        yield Note(words("foot.redraw_offer"), rule="H-61")
    if any(option.discount for option in usable):
        yield Note(words("foot.discount"), rule="H-40")


def _combat_notes(words: Words, card: HeroCard, usable: list[Effect]) -> Iterator[Note]:
    for timing in dict.fromkeys(option.timing for option in usable):
        yield Note(words(f"timing.{timing}.text"), words(f"timing.{timing}"), icon("sign", timing), "H-10")
    general = (
        ("spell", "H-12", card.kind == "spell" and usable),
        ("not_a_spell", "H-12", card.kind != "spell" and any(option.steps for option in usable)),
        ("power", "H-12", any(option.power for option in usable)),
        ("one_attack", "H-28", any(option.attack or option.defense for option in usable)),
        ("draw_alone", "H-28", any(o.draw and (o.attack or o.defense or o.power) for o in usable)),
        ("movement", "H-82", any(option.initiative for option in usable)),
        ("morale", "H-53", any(option.morale for option in usable)),
    )
    yield from (Note(words(f"foot.{key}"), rule=rule) for key, rule, holds in general if holds)
    if any(option.health for option in usable):
        yield Note(words("foot.health"), rule="H-17", ours=True)
    if any(option.heal and option.draw for option in usable):
        yield Note(words("foot.heal_alone"), ours=True)
