"""The faces of prizes, Silver and Gold cards, requests, personal quests, elementals and Colonies."""

from collections.abc import Iterator

from tablee.games.euthia.display.faces.enemies import reward_note
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import sentence, spans
from tablee.games.euthia.display.wording import cost_text, effects_text, site_name
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.tables import ELEMENTALS, PRIZES, QUESTS, REQUESTS
from tablee.games.euthia.vocabulary import CARD_KINDS, effects
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, Stat, ours
from tablee.kit.words import Words, capital

_PRIZES = {
    "bounty": ("elite", "E-71"),
    "treasure": ("token", "E-30"),
    "ritual": ("token", "E-92"),
    "cemetery": ("token", "S-1"),
    "journey": ("token", "S-180"),
}
"""The frame and the rule of each kind."""
_PICTURED = ("gold", "gem", "essence", "treasure", "item")


@remembered
def prize_face(pack: Pack, words: Words, key: str) -> Face:
    prize = pack.prizes[key]
    text, kind = sentence(effects_text(pack, words, prize.effects)), prize.deck.rstrip("123")
    if kind in CARD_KINDS:
        face = Face(
            words(f"card.{key}"),
            icon("card", key, pack),
            "silver" if kind == "silver" else "gold",
            capital(words(f"deck.{kind}", n=1)),
            notes=(
                Note(words("card.spent", n=pack.figures.card_bonus[kind]), rule="E-58"),
                Note(text, words("card.played"), rule="E-64"),
            ),
            footnotes=(ours(words, "card", "E-58"),),
        )
        return PRIZES.dressed(face, pack, words.language, key)
    frame, rule = _PRIZES[kind]
    face = Face(
        pack.look("prizes", key).name(words.language)
        or words(f"prize.{kind}", level=prize.deck.removeprefix(kind)),
        _picture(kind, prize.effects),
        frame,
        notes=(Note(text, rule=rule),),
        footnotes=(ours(words, "card", rule),),
    )
    return PRIZES.dressed(face, pack, words.language, key)


def _picture(kind: str, gains: str) -> str:
    """Journey rewards are chosen side by side, so each shows what it gives."""
    verbs = [each.verb for each in effects(gains) if kind == "journey" and each.verb in _PICTURED]
    return icon("sign", verbs[-1]) if verbs else icon("site" if kind == "ritual" else "sign", kind)


@remembered
def request_face(pack: Pack, words: Words, key: str) -> Face:
    request = pack.requests[key]
    deck = request.deck
    if deck == "purification":
        kind, rule, title, picture = deck, "S-4", words("request.purification"), icon("sign", deck)
    elif deck.endswith("_tower"):
        kind, rule, title = "tower", "S-54", words(f"tower.{deck.removesuffix('_tower')}")
        picture = icon("site", kind)
    else:
        kind, rule, title, picture = (
            "encounter",
            "E-75",
            words(f"encounter.{deck}"),
            icon("encounter", deck, pack),
        )
    face = Face(
        title,
        picture,
        "encounter" if kind == "encounter" else "scenario",
        "" if kind == deck else words(f"request.{kind}"),
        notes=(
            Note(sentence(cost_text(pack, words, request.cost)), words("heading.asks"), rule=rule),
            reward_note(pack, words, request.reward, rule),
        ),
        footnotes=(Note(words(f"request.{kind}.text"), rule=rule), ours(words, "card", rule)),
    )
    return REQUESTS.dressed(face, pack, words.language, key)


@remembered
def quest_face(pack: Pack, words: Words, key: str, done: int | None = None) -> Face:
    quest, picture, stats = pack.quests[key], icon("sign", "quest"), []
    if done is not None:
        count = f"{min(done, quest.least)}/{quest.least}"
        stats.append(
            Stat(picture, words("personal.progress"), count, "good" if done >= quest.least else "plain")
        )
    face = Face(
        words(f"quest.{key}"),
        picture,
        "quest",
        words(f"personal.{quest.deck}"),
        tuple(stats),
        (
            Note(words(f"measure.{quest.measure}", n=quest.least), rule="E-76"),
            reward_note(pack, words, quest.reward, "E-76"),
        ),
        (Note(words("personal.text"), rule="E-76"), ours(words, "card", "E-76")),
    )
    return QUESTS.dressed(face, pack, words.language, key)


def section_limits(pack: Pack, name: str) -> tuple[int, ...]:
    return tuple(section.least for section in pack.elementals[name][1:])


def section_text(pack: Pack, words: Words, name: str, index: int) -> str:
    return effects_text(pack, words, pack.elementals[name][index].effects)


@remembered
def elemental_face(pack: Pack, words: Words, name: str) -> Face:
    rule = "S-149" if name == "entity" else "E-41"
    notes = tuple(
        Note(sentence(section_text(pack, words, name, index)), words("heading.roll", span=span), rule=rule)
        for index, span in enumerate(spans(words, section_limits(pack, name)))
    )
    footnotes = (ours(words, "figure", rule),)
    face = Face(site_name(words, name), icon("site", name), "scenario", notes=notes, footnotes=footnotes)
    return ELEMENTALS.dressed(face, pack, words.language, name)


def meal_notes(pack: Pack, words: Words, colony: int) -> Iterator[Note]:
    """What a Colony's card pays for each food."""
    card = pack.colonies[colony]
    trophies = {f"trophy{level}": reward for level, reward in sorted(card.trophies.items())}
    for food, reward in ({"carcass": card.carcass} | trophies).items():
        meal = capital(cost_text(pack, words, f"1 {food}"))
        yield Note(sentence(effects_text(pack, words, reward)), meal, rule="S-43")
