"""Compass tiles and site tokens, read from the real piles or drawn by the phone (S-9, S-17, S-18)."""

from collections.abc import Mapping

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.general.compass import POINTS, tie_break
from tablee.kit.companion import Answer, Talk, Text, quoted, text

COMPASS_TILES = {
    f"{first}_{arrow}": (first, arrow == "clockwise")
    for first in POINTS
    for arrow in ("clockwise", "anticlockwise")
}
ANOTHER_SITE = "another"
"""Our site tokens are a guess, so a real one may show a type that they lack."""


def draw_compass(game: Ledger, talk: Talk) -> None:
    """Logs which of the tied hexes to take."""
    _compass_verdict(game, talk)


def pick_by_compass(game: Ledger, talk: Talk, ask: Text, answers: Mapping[str, Text], rule: str) -> str:
    """For a choice that the notebook keeps. A lone candidate needs no tile."""
    if len(answers) > 1:
        talk.note(_compass_verdict(game, talk), "S-9")
    return talk.pick(ask, answers, rule)


def _compass_verdict(game: Ledger, talk: Talk) -> Text:
    talk.note(text("keep.draw.our_mix"), "S-9", ours=True)
    (tile,) = talk.dice(text("keep.compass.ask"), list(COMPASS_TILES), rule="S-9", label=_compass_face)
    first, clockwise = COMPASS_TILES[tile]
    verdict = text("keep.compass.drawn", first=first, then=tie_break(first, clockwise))
    game.say(verdict, "S-9")
    return verdict


def _compass_face(tile: str) -> Answer:
    first, clockwise = COMPASS_TILES[tile]
    return Answer(text("keep.compass.face", first=first, then=tie_break(first, clockwise)))


def draw_site(game: Ledger, talk: Talk, spares_tokens: bool = True) -> str:
    """Logs the hex, and gives its type of site. Empty if no token can name one.

    Some placements avoid the players' tokens, and bank any that they must cover.
    """
    sites = list(dict.fromkeys(token.site for token in game.pack.site_tokens.values()))
    while sites:
        talk.note(text("keep.draw.our_mix"), "S-17", ours=True)
        (site,) = talk.dice(
            text("keep.site.ask"), sites, rule="S-17", label=_site_face, others=[ANOTHER_SITE]
        )
        if choose_hex(game, talk, _site_name(site), spares_tokens):
            return site
        game.emit("keep.site.redrawn", "S-17", site=quoted(_site_name(site)))
        sites = [each for each in sites if each != site]
    game.emit("keep.site.exhausted", "S-19")
    return ""


def _site_name(site: str) -> Text:
    return text("keep.site.another" if site == ANOTHER_SITE else f"site.{site}")


def _site_face(site: str) -> Answer:
    picture = icon("sign", "site_token") if site == ANOTHER_SITE else icon("site", site)
    return Answer(_site_name(site), picture)


def choose_hex(game: Ledger, talk: Talk, site: str | Text, spares_tokens: bool = True) -> bool:
    """Among the hexes of one type, or of those that a text names. False if none is free."""
    site = quoted(text(f"site.{site}") if isinstance(site, str) else site)
    scope = "keep.site.unmarked" if spares_tokens else "keep.site.free"
    answers = {}
    for marked in ("", "_marked") if spares_tokens else ("",):
        several = text(f"{scope}.several{marked}")
        answers[f"one{marked}"] = Answer(text(f"{scope}.one{marked}"))
        # Those who turn their own Compass tile are asked nothing more.
        answers[f"tile{marked}"] = Answer(several)
        answers[f"several{marked}"] = Answer(
            several, icon("sign", "compass"), detail=text("keep.site.by_phone")
        )
    answers["none"] = Answer(text(f"{scope}.none"))
    count = talk.pick(text("keep.site.count", site=site), answers, "S-17")
    if count == "none":
        return False
    game.emit(f"{scope}.{count.replace('tile', 'several')}.taken", "S-18", site=site)
    if count.startswith("several"):
        draw_compass(game, talk)
    elif count.startswith("tile"):
        game.emit("keep.compass.own", "S-9")
    return True
