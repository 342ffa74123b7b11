"""The faces of heroes, of their followers and of the tokens that they spend."""

from msgspec.structs import replace

from tablee.games.euthia.display.faces.goods import item_face
from tablee.games.euthia.display.faces.usage import use_note
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.wording import cost_text, effects_text
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.training import hero_tiles
from tablee.games.euthia.rules.uses import gifts
from tablee.games.euthia.scenarios.fog import TILE_REWARD
from tablee.games.euthia.state import Hero
from tablee.games.euthia.tables import HEROES
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Gauge, Note, ours
from tablee.kit.words import Words, capital

_TOKEN_RULES = {
    "spyglass": "S-52",
    "defence": "S-105",
    "protection": "S-113",
    "orb": "S-142",
    "crystal": "S-148",
    "entity": "S-141",
    "move": "E-19",
    "tome": "E-95",
    "clover": "E-55",
    "curse": "S-177",
    "dent": "S-178",
}
_ACTION_RULES = {"mining": "E-27", "trade": "E-32", "combat": "E-59"}


def _starting_tiles(pack: Pack, name: str) -> list[str]:
    return [key for key in hero_tiles(pack)[name] if not pack.items[key].tier]


@remembered
def hero_face(pack: Pack, words: Words, name: str) -> Face:
    sheet = pack.heroes[name]

    def summary(key: str) -> Note:
        face = item_face(pack, words, key, name)
        return replace(face.notes[0] if face.notes else Note(""), title=face.title, icon=face.icon)

    own = [key for key in hero_tiles(pack)[name] if pack.items[key].hero]
    weapon = next(key for key in _starting_tiles(pack, name) if pack.items[key].kind == "weapon")
    notes = [Note(words(blurb))] if (blurb := f"hero.{name}.text") in words else []
    notes += [summary(key) for key in own if not pack.items[key].tier]
    if sheet.dwurt:
        notes.append(Note(words("hero.dwurt", n=pack.figures.dwurt_bonus), rule="E-57"))
    face = Face(
        words(f"hero.{name}"),
        icon("hero", name, pack),
        "hero",
        stats=(stat(words, "health", sheet.health, "E-45"), *item_face(pack, words, weapon, name).stats),
        notes=tuple(notes),
        footnotes=(
            *(summary(key) for key in own if pack.items[key].tier),
            Note(words("hero.slots", slots=sheet.slots), rule="E-47"),
            ours(words, "hero", "E-2"),
        ),
    )
    return HEROES.dressed(face, pack, words.language, name)


@remembered
def familiar_face(pack: Pack, words: Words, kind: str, alignment: str) -> Face:
    use = gifts(pack).familiar[alignment]
    return Face(
        words(f"familiar.{kind}"),
        icon("familiar", kind),
        "familiar",
        words(f"alignment.{alignment}"),
        notes=(
            replace(use_note(pack, words, use), title=words("familiar.near"), rule="E-98"),
            Note(
                words(f"familiar.{kind}.text", reach=pack.talents.stag_reach),
                words("familiar.away"),
                rule="E-98",
            ),
        ),
        footnotes=(Note(words("familiar.limit"), rule="E-98"), ours(words, "card", "E-97")),
    )


@remembered
def servant_face(pack: Pack, words: Words, level: int) -> Face:
    return Face(
        words("use.servant", level=level),
        icon("sign", "servant"),
        "ability",
        notes=tuple(use_note(pack, words, use) for use in gifts(pack).servants[level]),
        footnotes=(ours(words, "card", "E-99"),),
    )


@remembered
def action_face(pack: Pack, words: Words, kind: str) -> Face:
    return Face(
        words(f"actiontoken.{kind}"),
        icon("action", kind),
        "token",
        notes=(
            Note(words(f"actiontoken.{kind}.text"), rule=_ACTION_RULES[kind]),
            Note(words("actiontoken.march", n=pack.figures.movement[kind]), rule="E-18"),
        ),
        footnotes=(ours(words, "card", "E-18"),),
    )


@remembered
def token_face(pack: Pack, words: Words, name: str) -> Face:
    text = words(
        f"token.{name}.text",
        tile_reward=effects_text(pack, words, TILE_REWARD),
        entity_fare=cost_text(pack, words, pack.figures.entity_fare),
        protection=pack.figures.protection,
    )
    title = capital(words(f"token.{name}", n=1))
    return Face(title, icon("token", name), "token", notes=(Note(text, rule=_TOKEN_RULES[name]),))


def health_of(pack: Pack, words: Words, hero: Hero) -> Gauge:
    return Gauge(hero.health, outfit_of(pack, hero).max_health, words("purse.health"))
