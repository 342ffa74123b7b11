"""The names and faces of hordes, portals and bosses."""

from collections.abc import Iterator, Sequence

from tablee.games.kingdom_rush.backs import read_back
from tablee.games.kingdom_rush.display.icons import icon, stat
from tablee.games.kingdom_rush.display.marks import trait_notes
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.bosses import ON_TRACK, lives_left
from tablee.games.kingdom_rush.rules.kingdom import toll
from tablee.games.kingdom_rush.rules.trays import visible
from tablee.games.kingdom_rush.rules.volleys import level_needed
from tablee.games.kingdom_rush.scenarios.time_mages import MAGES
from tablee.games.kingdom_rush.state import Kingdom, Tray
from tablee.games.kingdom_rush.tables import BOSSES, HORDES, LIVES
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, ours
from tablee.kit.words import Words


def back_name(words: Words, back: str) -> str:
    kind, number = read_back(back)
    return words(f"back.{kind}", n=number)


def shown_as(pack: Pack, boss: str) -> str:
    """The boss whose name and picture it has."""
    return boss if pack.look(BOSSES.id, boss).name("en") else pack.bosses[boss].figure


def foe_name(pack: Pack, words: Words, card: str) -> str:
    """As a sentence names it, from its card alone."""
    if card in pack.lives:
        return words(
            f"the.{shown_as(pack, next(id for id, boss in pack.bosses.items() if card in boss.lives))}"
        )
    kind, number = read_back(pack.hordes[card].back)
    return words(f"the.{kind}", n=number)


def effects_text(words: Words, effects: Sequence[str]) -> str:
    return " ".join(words(f"power.{effect}") for effect in effects) or words("power.none")


def tray_face(game: Kingdom, words: Words, tray: Tray) -> Face:
    pack, language = game.pack, words.language
    if tray.boss:
        face = BOSSES.dressed(_boss_face(game, words, tray), pack, language, tray.boss)
        return LIVES.dressed(face, pack, language, tray.card)
    printed = tray.layout
    return _horde_face(
        pack,
        words,
        tray.card,
        tray.cells,
        bounty=0 if printed.haunted else game.rules.bounty(game, tray),
        hearts=toll(printed, visible(game, tray)),
        level=level_needed(pack, tray) if tray.portal_level else None,
        has_portal_tile=bool(tray.portal_tile),
        is_below=tray.below,
    )


@remembered
def _horde_face(
    pack: Pack,
    words: Words,
    card: str,
    cells: str,
    *,
    bounty: int,
    hearts: int,
    level: int | None,
    has_portal_tile: bool,
    is_below: bool,
) -> Face:
    """Only a portal asks a level of the towers."""
    kind, number = read_back(pack.hordes[card].back)
    notes = list(trait_notes(pack, words, cells))
    stats = [stat(words, "bounty", bounty, "K-32", sign="crystals")]
    if level is None:
        stats.append(stat(words, "toll", hearts, "K-40", "bad", "hearts"))
    else:
        rule = "K-87" if has_portal_tile else "K-30"
        notes[:0] = [
            Note(words("face.portal", n=level), icon=icon("back", "portal"), rule=rule),
            Note(words("face.fatal"), icon=icon("sign", "warning"), rule="K-44"),
        ]
    if is_below:
        notes.insert(0, Note(words("refusal.below"), icon=icon("mark", "flight"), rule="K-84"))
    shown = kind if level is None else "portal"
    face = Face(
        title=words("foe.portal_horde" if has_portal_tile else f"foe.{kind}"),
        icon=icon("back", shown),
        kind=shown,
        subtitle=words("face.level" if kind == "portal" else "face.wave", n=number) if number else "",
        stats=tuple(stats),
        notes=tuple(notes),
        footnotes=(Note(words("foot.horde"), rule="K-32"), ours(words, "horde", "K-114")),
    )
    return HORDES.dressed(face, pack, words.language, card)


def _boss_face(game: Kingdom, words: Words, tray: Tray) -> Face:
    boss = game.pack.bosses[tray.boss]
    retaliation = effects_text(words, game.pack.lives[tray.card].retaliation)
    return Face(
        title=words(f"boss.{shown_as(game.pack, tray.boss)}"),
        icon=icon("boss", boss.figure, game.pack),
        kind="boss",
        subtitle=words("kind.boss"),
        stats=(stat(words, "lives", f"{lives_left(game, tray)}/{len(boss.lives)}", "K-75"),),
        notes=(
            *_powers(game, words, tray),
            Note(retaliation, words("face.retaliation"), icon("sign", "retaliation"), "K-75"),
            *trait_notes(game.pack, words, tray.cells),
        ),
        footnotes=(
            Note(words("foot.boss"), rule="K-74"),
            Note(words("foot.boss_moves"), rule="K-73"),
            Note(words("face.fatal"), rule="K-44"),
            ours(words, "boss", "K-116"),
        ),
    )


def _powers(game: Kingdom, words: Words, tray: Tray) -> Iterator[Note]:
    boss, each_round = game.pack.bosses[tray.boss], words("face.each_round")
    if boss.routine:
        yield Note(effects_text(words, boss.routine), each_round, rule="K-97")
    if actions := {id: card for id, card in game.pack.boss_actions.items() if card.boss == tray.boss}:
        yield Note(words("power.deck"), each_round, icon("sign", "hidden"), "K-77")
        for id, card in actions.items():
            title = words("face.copies", name=words(f"boss_action.{id}"), n=card.copies)
            yield Note(effects_text(words, card.effects), title, rule="K-117")
    if tray.boss in MAGES:
        steps, tiles = game.pack.figures.mage_steps, game.pack.tokens.portal_tiles
        yield Note(words("power.time_mage", n=tiles, steps=steps, more=steps + 1), each_round, rule="K-89")
        if tray.route == ON_TRACK:
            yield Note(words("power.track"), rule="K-86")
    elif boss.figure == "young_mage":
        yield Note(words("power.portal", n=game.pack.tokens.portal_tiles), rule="K-98")
