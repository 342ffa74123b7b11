"""The faces of the bosses and the allies that stand on the map."""

from collections.abc import Iterator

from tablee.games.euthia import tables
from tablee.games.euthia.display.faces.paths import journey_figure_face
from tablee.games.euthia.display.faces.payoffs import payoff_notes
from tablee.games.euthia.display.faces.void import supreme_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import slashed
from tablee.games.euthia.display.wording import cost_text, effects_text
from tablee.games.euthia.pack.scenarios import TOWERS_TO_FELL
from tablee.games.euthia.plots import HydraHunt, Journey, Uprising
from tablee.games.euthia.scenarios.arcane_dimension.herald import HERALD_REACH, ORBS, PORTAL_FARE
from tablee.games.euthia.scenarios.head_hunter import hydra, vial
from tablee.games.euthia.scenarios.soul_reaper import strongholds
from tablee.games.euthia.scenarios.stampede.behemoth import preferred_level
from tablee.games.euthia.scenarios.underworld import AURA_WOUNDS
from tablee.games.euthia.scenarios.underworld.allies import BEHEMOTH_DAMAGE, GOLEM_DAMAGE
from tablee.games.euthia.scenarios.underworld.risen import FARRUGA_WOUNDS, RISEN, tokens_left, tokens_to_fell
from tablee.games.euthia.state import World
from tablee.kit.scene import Face, Gauge, Note, ours
from tablee.kit.words import Words


def _is_ally(game: World, name: str) -> bool:
    return name in ("golem", "herald", "pegasus") or (name == "behemoth" and isinstance(game.plot, Uprising))


def figure_face(game: World, words: Words, name: str) -> Face:
    if isinstance(game.plot, Journey) and name != "pegasus":
        return journey_figure_face(game, words, name)
    for colour, tower in game.pack.magic_towers.items():
        if tower.figure == name:
            return supreme_face(game, words, colour, weakened=colour in game.sheet.weakened)
    notes, subtitle = tuple(_notes(game, words, name)), ""
    if name == hydra.HYDRA:
        subtitle = words(
            "figure.hydra.card", n=game.story(HydraHunt).card + 1, most=len(game.pack.hydra.cards)
        )
    face = Face(
        words(f"figure.{name}"),
        icon("figure", name),
        "ally" if _is_ally(game, name) else "boss",
        subtitle,
        notes=notes,
        footnotes=(ours(words, "figure", notes[0].rule),),
    )
    return tables.RISEN.dressed(face, game.pack, words.language, name)


def figure_health(game: World, words: Words, name: str) -> Gauge | None:
    if name == hydra.HYDRA:
        return Gauge(vial.remaining_health(game), hydra.thresholds(game)[-1], words("stat.health"))
    if name == strongholds.ADRAGHOR and strongholds.is_barrier_broken(game):
        return stronghold_health(game, words, name)
    if name in RISEN:
        return Gauge(tokens_left(game, name), tokens_to_fell(game, name), words("figure.risen.gauge"))
    return None


def stronghold_health(game: World, words: Words, target: str) -> Gauge:
    """Of a Tower by its colour, or of Adraghor."""
    left, full = strongholds.remaining_health(game, target), strongholds.full_health(game, target)
    return Gauge(left, full, words("stat.health"))


def _notes(game: World, words: Words, name: str) -> Iterator[Note]:
    pack, text = game.pack, f"figure.{name}.text"
    match name:
        case "behemoth" if _is_ally(game, name):
            yield Note(words("figure.behemoth.ally", n=BEHEMOTH_DAMAGE), rule="S-132")
        case "behemoth":
            yield Note(words(text, level=preferred_level(max(1, game.round))), rule="S-37")
        case "golem":
            yield Note(words(text, damage=slashed(GOLEM_DAMAGE[1:])), rule="S-132")
        case "pegasus":
            yield Note(words(text, n=pack.figures.flight), rule="E-93")
        case "herald":
            fare = cost_text(pack, words, PORTAL_FARE)
            yield Note(words(text, reach=HERALD_REACH, fare=fare, orbs=ORBS), rule="S-139")
        case "demon":
            yield Note(words(text), rule="S-104")
        case "hydra":
            card = hydra.card_of(game)
            yield Note(words(text, move=card.move, level=hydra.ferocity_level(game)), rule="S-69")
            yield Note(words("figure.hydra.area", n=card.area), rule="S-65")
            yield counterattack_note(game, words)
        case "adraghor" if strongholds.is_barrier_broken(game):
            yield Note(words(text), rule="S-94")
            yield from payoff_notes(pack, words, name, "S-94")
        case "adraghor":
            towers, health = TOWERS_TO_FELL, strongholds.HEALTH_PER_ESSENCE
            yield Note(words("figure.adraghor.shielded", towers=towers, health=health), rule="S-92")
        case _:
            risen = pack.risen[name]
            yield Note(words(text, aura=AURA_WOUNDS, farruga=FARRUGA_WOUNDS), rule="S-124")
            yield from payoff_notes(pack, words, name, "S-122")
            spoils, top = (effects_text(pack, words, gains) for gains in (risen.spoils, risen.top_spoils))
            yield Note(words("figure.risen.spoils", spoils=spoils, top=top, n=risen.top_tokens), rule="S-133")


def counterattack_note(game: World, words: Words) -> Note:
    card = hydra.card_of(game)
    tribute = effects_text(game.pack, words, f"{card.discard} 1")
    return Note(words("figure.hydra.counter", n=card.counter, card=tribute, more=card.otherwise), rule="S-76")
