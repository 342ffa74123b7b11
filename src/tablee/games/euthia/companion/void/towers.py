"""The Magic Towers: their draw, the boss of each, and chapter IV (S-195 to S-199)."""

from tablee.games.euthia.companion.void.notebook import VoidLedger, draw_cards
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.scenarios.void import PAGES
from tablee.kit.companion import Badge, Button, Item, Remark, Row, Talk, Text, text

PRIEST = "priest"
SHOWN_TOWER = "blue"
"""The only Magic Tower card whose minions the booklet gives."""


def drawn(game: VoidLedger) -> list[str]:
    return [colour for colour in COLOURS if game.towers.get(colour)]


def boss_of(game: VoidLedger, colour: str) -> str:
    """Its figure, once the players have read it: our copy of the booklet has lost the pairing."""
    return str(game.card_says(_pairing(colour)) or "")


def side(game: VoidLedger, colour: str) -> str:
    return "green" if game.weakened.get(colour) else "red"


def side_badge(game: VoidLedger, colour: str) -> Badge:
    return Badge(text(f"void.side.{side(game, colour)}"), tone="good" if game.weakened.get(colour) else "bad")


def draw_button(game: VoidLedger) -> list[Button]:
    if len(drawn(game)) < game.players:
        return [Button(text("keep.void.towers.draw"), draw_towers, icon=icon("site", "tower"))]
    if not all(boss_of(game, colour) for colour in drawn(game)):
        return [Button(text("keep.void.towers.name"), name_bosses, icon=icon("site", "tower"))]
    return []


def draw_towers(game: VoidLedger, talk: Talk) -> None:
    names: dict[str, Text] = {colour: text(f"tower.{colour}") for colour in COLOURS}
    colours = draw_cards(game, talk, "towers", names, game.players, "S-195")
    game.towers = {colour: colour in colours for colour in COLOURS}
    if game.page == PAGES[-1]:
        _recall_chapter_iv(game, talk, {colour: names[colour] for colour in colours})
    name_bosses(game, talk)


def _recall_chapter_iv(game: VoidLedger, talk: Talk, names: dict[str, Text]) -> None:
    """Towers that are entered so late belong to a campaign begun on paper."""
    deeds = {**names, PRIEST: text("keep.void.priest.help")}
    done = talk.several(text("keep.void.towers.recall"), deeds, rule="S-198")
    game.weakened, game.priest_helped = {colour: colour in done for colour in names}, PRIEST in done


def name_bosses(game: VoidLedger, talk: Talk) -> None:
    figures: dict[str, Text] = {
        tower.figure: text(f"figure.{tower.figure}") for tower in game.pack.magic_towers.values()
    }
    for colour in drawn(game):
        if is_new := not boss_of(game, colour):
            guess = game.pack.magic_towers[colour].figure
            talk.note(text("keep.void.towers.guess", figure=guess), "S-195", ours=True)
        figure = talk.printed_pick(_pairing(colour), dict(sorted(figures.items())), "S-195")
        if is_new and [boss_of(game, each) for each in COLOURS].count(figure) > 1:
            talk.doubt(text("keep.void.towers.twice", figure=figure), "S-195")
        game.say(_pair(game, colour), "S-195")


def check_towers(game: VoidLedger, talk: Talk) -> None:
    talk.check(len(drawn(game)), None, game.players, "S-195")


def liberate_tower(game: VoidLedger, talk: Talk, colour: str) -> None:
    game.weakened[colour] = True
    game.emit("keep.void.tower.liberated", "S-198", colour=colour)


def help_priest(game: VoidLedger, talk: Talk) -> None:
    game.priest_helped = True
    game.emit("keep.void.priest.helped", "S-199")


def summary(game: VoidLedger) -> list[Remark]:
    """Each boss that is known, with the side that it shows."""
    return [
        Remark(_pair(game, colour), "S-195", icon=icon("figure", figure))
        for colour in drawn(game)
        if (figure := boss_of(game, colour))
    ]


def items(game: VoidLedger) -> list[Item]:
    helped = Button(text("keep.void.priest.help"), help_priest, short=text("keep.paths.done"), tone="good")
    priest = Row(
        text("void.priest"),
        subtitle=text("keep.void.priest.text"),
        icon=icon("encounter", "priest"),
        state="done" if game.priest_helped else "",
        buttons=[] if game.priest_helped else [helped],
    )
    return [*(_tower_row(game, colour) for colour in drawn(game)), priest]


def _tower_row(game: VoidLedger, colour: str) -> Row:
    is_free, figure = game.weakened.get(colour), boss_of(game, colour)
    label, short = text("keep.void.tower.liberate", colour=colour), text("keep.void.tower.act")
    minions = text(f"keep.void.tower.minions.{'shown' if colour == SHOWN_TOWER else 'card'}")
    return Row(
        text(f"tower.{colour}"),
        subtitle=figure and text(f"figure.{figure}"),
        icon=icon("site", "tower"),
        state="done" if is_free else "",
        badges=[side_badge(game, colour)],
        buttons=[] if is_free else [Button(label, liberate_tower, (colour,), short=short, tone="good")],
        items=[Remark(minions, "S-198")],
    )


def _pair(game: VoidLedger, colour: str) -> Text:
    return text(
        "keep.void.towers.drawn", colour=colour, figure=boss_of(game, colour), side=side(game, colour)
    )


def _pairing(colour: str) -> Text:
    return text("keep.void.towers.pairing", colour=colour)
