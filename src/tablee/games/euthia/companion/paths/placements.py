"""Where the Stone Head, the Ghost, a runestone and the mini-boss go (S-158, S-170, S-172)."""

from tablee.games.euthia.companion.draws import draw_compass, draw_site
from tablee.games.euthia.companion.paths.journey import LANDMARKS, RUNESTONE
from tablee.games.euthia.companion.paths.notebook import PathsLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.paths import HAUNTS
from tablee.games.euthia.scenarios.paths.bosses import MINI_BOSS
from tablee.kit.companion import Answer, Talk, text


def place_landmarks(game: PathsLedger, talk: Talk) -> None:
    several = text("keep.site.free.several")
    counts = {
        "one": Answer(text("keep.site.free.one")),
        "tile": Answer(several),
        "several": Answer(several, icon("sign", "compass"), detail=text("keep.site.by_phone")),
    }
    for figure, site in HAUNTS.items():
        count = talk.pick(text("keep.paths.landmarks.count", figure=figure, site=site), counts, "S-158")
        game.emit(
            f"keep.paths.landmarks.{'one' if count == 'one' else 'several'}",
            "S-158",
            figure=figure,
            site=site,
        )
        if count == "several":
            draw_compass(game, talk)
        elif count == "tile":
            game.emit("keep.compass.own", "S-9")
    game.placed[LANDMARKS] = True
    game.emit("keep.paths.landmarks.placed", "S-158")


def place_runestone(game: PathsLedger, talk: Talk) -> None:
    if draw_site(game, talk, spares_tokens=False):
        game.placed[RUNESTONE] = True
        game.emit("keep.paths.runestone.placed", "S-170")


def complete_runestone(game: PathsLedger, talk: Talk, number: int) -> None:
    game.runestones_done, game.placed[RUNESTONE] = number, False
    needed = game.task("runestones").least
    game.emit("keep.paths.runestone.done", "S-170", n=number, needed=needed)
    if number < needed:
        game.emit("keep.paths.runestone.next", "S-171")
    else:
        game.emit("keep.paths.runestone.last", "S-170")


def place_mini_boss(game: PathsLedger, talk: Talk) -> None:
    if draw_site(game, talk, spares_tokens=False):
        game.placed[MINI_BOSS] = True
        game.emit("keep.paths.mini_boss.placed", "S-172")
