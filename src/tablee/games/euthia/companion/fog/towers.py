"""The Towers, the waves of corruption that spread from them, and the Lair (S-53, S-57 to S-60)."""

from tablee.games.euthia.companion.corruption import tie_button
from tablee.games.euthia.companion.fog.notebook import FogLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.scenarios.fog import (
    LAIR_REWARD,
    QUEST_PLACES,
    quest_deck_size,
    wave_size,
    wave_tower,
)
from tablee.games.euthia.vocabulary import amount
from tablee.kit.companion import Block, Button, Field, Remark, Row, Talk, Text, text

AMBIGUOUS_PLAYERS = 2
"""Two lines of the booklet's table name this count (S-225)."""


def tower_steps(game: FogLedger, colour: str) -> Text:
    return text("keep.fog.tower", colour=colour, n=quest_deck_size(game.players), shown=QUEST_PLACES)


def reveal_tower(game: FogLedger, talk: Talk, colour: str) -> None:
    game.towers[colour] = True
    game.say(tower_steps(game, colour), "S-53")


def reveal_lair(game: FogLedger, talk: Talk) -> None:
    seat = talk.seat(text("keep.fog.lair.ask"), rule="S-60")
    game.lair_found = True
    game.emit("keep.fog.lair", "S-60", seat=seat, n=amount(LAIR_REWARD, "rep"))


def spread(game: FogLedger, talk: Talk, wave: int) -> None:
    """Wave 1 looks at chapter II, and so on."""
    chapter = NUMERALS[wave + 1]
    is_past = any(game.towers[colour] for colour in COLOURS[wave + 1 :])
    is_revealed = is_past or talk.yes(text("keep.wave.ask", chapter=chapter), "S-58")
    if is_revealed:
        game.towers |= dict.fromkeys(COLOURS[: wave + 1], True)
    if not (colour := wave_tower(wave, game.revealed)):
        game.emit("keep.wave.no_tower", "S-59", ours=1)
        return
    n = wave_size(game.players, is_revealed)
    game.emit("keep.wave.revealed" if is_revealed else "keep.wave.hidden", "S-58", chapter=chapter, n=n)
    if game.players == AMBIGUOUS_PLAYERS and not is_revealed:
        game.emit("keep.wave.ambiguous", "S-225")
    game.emit("keep.wave.place", "S-59", n=n, colour=colour)
    game.emit("keep.corruption.ties", "S-20")


def wave_warning(game: FogLedger) -> list[Remark]:
    if game.round + 1 not in game.wave_rounds:
        return []
    chapter = NUMERALS[game.wave_rounds.index(game.round + 1) + 2]
    few, many = wave_size(game.players, True), wave_size(game.players, False)
    warning = text("keep.wave.warning", chapter=chapter, few=few, many=many)
    return [Remark(warning, "S-58", icon=icon("sign", "wave"), ours=game.players == AMBIGUOUS_PLAYERS)]


def towers_block(game: FogLedger) -> Block:
    rows, is_out = [], text("keep.revealed")
    for colour in COLOURS:
        reveal = Button(
            text("keep.tower.reveal", colour=colour), reveal_tower, (colour,), short=text("keep.reveal")
        )
        rows.append(_row(text(f"tower.{colour}"), "tower", reveal, Field(is_out, game.towers, colour)))
    is_out = text("keep.lair.revealed")
    reveal = Button(text("keep.lair.reveal"), reveal_lair, short=text("keep.reveal"))
    rows.append(_row(text("site.lair"), "lair", reveal, Field(is_out, game, "lair_found")))
    return Block(text("keep.towers"), [*rows, tie_button()], icon=icon("site", "tower"))


def _row(title: Text, site: str, reveal: Button, is_out: Field) -> Row:
    if is_out.read():
        return Row(title, subtitle=text("keep.on_the_map"), icon=icon("site", site), items=[is_out])
    return Row(title, icon=icon("site", site), buttons=[reveal], items=[is_out])
