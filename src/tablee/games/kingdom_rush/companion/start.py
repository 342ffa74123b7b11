"""From the set-up to the first round."""

from tablee.games.kingdom_rush.backs import COLOURS
from tablee.games.kingdom_rush.companion.diagram import printed_space
from tablee.games.kingdom_rush.companion.foes import add_foe, remove_foe
from tablee.games.kingdom_rush.companion.heroes import choose_heroes
from tablee.games.kingdom_rush.companion.hordes import check_hordes, listed_hordes
from tablee.games.kingdom_rush.companion.notebook import (
    BLACKBURN,
    DUEL,
    ESCORT,
    LILITH,
    STORM,
    TIME_MAGES,
    Chronicle,
)
from tablee.games.kingdom_rush.companion.path import MOST_TOKENS, ask_path, path_of
from tablee.games.kingdom_rush.companion.printed import MOST, ask_figures, for_chapter, known_figures
from tablee.games.kingdom_rush.companion.storm import check_stacks, shuffle_storm
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.rules.escort import ESCORT_TOKEN
from tablee.games.kingdom_rush.scenarios.time_mages import MAGES
from tablee.kit.companion import Block, Button, Item, Remark, Talk, text

BOSSES = {DUEL: (BLACKBURN,), TIME_MAGES: tuple(MAGES)}
"""Those that are there from the start."""
MOST_STARTING = 8


def read_figures(game: Chronicle, talk: Talk) -> None:
    _tell_figures(game, ask_figures(game, talk))


def _tell_figures(game: Chronicle, figures: dict[str, int]) -> None:
    key = "keep.figures.spells" if figures["spells"] else "keep.figures"
    game.emit(key, "K-51", **figures)


def start(game: Chronicle, talk: Talk, guided: int) -> None:
    battle, figures = game.battle, ask_figures(game, talk)
    _tell_figures(game, figures)
    battle.hearts, battle.crystals = figures["hearts"], figures["crystals"]
    battle.spells_left, battle.portals_left = figures["spells"], figures["portals"]
    choose_heroes(game, talk, min(figures["abilities"], MOST["abilities"]))
    for n in range(1, min(figures["wastelands"], MOST["wastelands"]) + 1):
        token = talk.printed(for_chapter(game, "wasteland", n=n), 1, MOST_TOKENS, "K-80")
        if token in battle.blocked:
            talk.doubt(text("keep.doubt.wasteland", token=token), "K-80")
        battle.blocked[token], battle.opened_in[token] = True, 1
    battle.lives = {boss: len(game.pack.bosses[boss].lives) for boss in BOSSES.get(battle.chapter, ())}
    battle.has_pearl, battle.round = battle.chapter == TIME_MAGES, 1
    if guided:
        follow_path(game, talk)
        _lay_out(game, talk)
    if battle.chapter == STORM:
        shuffle_storm(game, talk)
        game.emit("keep.storm.first_trailblazer", "K-97")
    game.emit("keep.first_round", "K-4")


def follow_path(game: Chronicle, talk: Talk) -> None:
    ask_path(game, talk)
    game.battle.guided = True
    game.emit("keep.path_entered", "")


def drop_path(game: Chronicle, talk: Talk) -> None:
    for foe in list(game.battle.foes.values()):
        remove_foe(game, foe)
    game.battle.guided = False
    game.emit("keep.path_dropped", "")


def _lay_out(game: Chronicle, talk: Talk) -> None:
    if not path_of(game).spaces:
        return
    count = talk.printed(for_chapter(game, "starting"), 0, MOST_STARTING, "K-49")
    for n in range(1, min(count, MOST_STARTING) + 1):
        add_foe(game, "horde", *printed_space(game, talk, for_chapter(game, "horde_start", n=n)))
    if game.battle.chapter == ESCORT:
        add_foe(
            game, LILITH, ESCORT_TOKEN, printed_space(game, talk, for_chapter(game, "lilith_start")).steps
        )
    elif game.battle.chapter == DUEL:
        add_foe(game, BLACKBURN, *printed_space(game, talk, for_chapter(game, "blackburn_start")))


def start_buttons() -> list[Button]:
    return [
        Button(text("keep.start.guided"), start, (1,), icon=icon("sign", "move"), tone="good"),
        Button(text("keep.start"), start, (0,)),
    ]


def start_blocks(game: Chronicle) -> list[Block]:
    items: list[Item] = [Remark(text("keep.start.help"), icon=icon("sign", "move"))]
    if None in known_figures(game).values():
        items.append(Button(text("keep.read_figures"), read_figures, icon=icon("sign", "hearts")))
    if game.battle.chapter == STORM:
        checks: list[Item] = [Remark(text("keep.check.stacks.help"), "K-96")]
        checks.append(Button(text("keep.check.stacks"), check_stacks))
    else:
        doubts = {each.colour for each in listed_hordes(game) if each.doubtful}
        checks = [Remark(text("keep.check.help"), "K-53")] if doubts else []
        for colour in COLOURS.values():
            label = text("keep.check.doubtful" if colour in doubts else "keep.check", colour=colour)
            checks.append(Button(label, check_hordes, (colour,), icon=icon("back", colour)))
    return [
        Block(text("keep.before"), items),
        Block(
            text("keep.check.title"), checks, icon=icon("sign", "cards"), folded=isinstance(checks[0], Button)
        ),
    ]
