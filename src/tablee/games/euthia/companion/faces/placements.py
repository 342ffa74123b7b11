"""The abysses and minions that the round track brings (S-108, S-109)."""

from tablee.games.euthia.companion.draws import draw_site
from tablee.games.euthia.companion.faces.notebook import FacesLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.faces import MINION_ROUNDS
from tablee.kit.companion import Button, Field, Remark, Talk, Text, text


def waves(game: FacesLedger) -> dict[str, int]:
    """The round of each kind of minion."""
    minions = game.pack.enemies.items()
    return {key: MINION_ROUNDS[each.level - 1] for key, each in minions if each.kind == "minion"}


def abysses_due(game: FacesLedger) -> dict[str, int]:
    """One that found no site is still due (S-19)."""
    left = {colour: game.abysses_of(colour) - game.abysses[colour] for colour in game.open_colours}
    return {colour: n for colour, n in left.items() if n > 0}


def minions_due(game: FacesLedger) -> dict[str, int]:
    left = {minion: game.players - placed for minion, placed in game.minions.items()}
    return {minion: n for minion, n in left.items() if n > 0 and waves(game)[minion] == game.round}


def calendar(game: FacesLedger) -> list[tuple[int, Text]]:
    abysses = [
        (number, text("keep.abyss.date", n=game.abysses_of(colour)))
        for colour, number in game.abyss_rounds.items()
    ]
    minions = [(n, text("keep.minion.date", minion=key, n=game.players)) for key, n in waves(game).items()]
    return [*abysses, *minions]


def alerts(game: FacesLedger) -> list[Remark]:
    abysses = [
        Remark(
            text("keep.abyss.due", colour=colour, n=n), _order_rule(game, colour), icon=icon("site", "abyss")
        )
        for colour, n in abysses_due(game).items()
    ]
    minions = [
        Remark(text("keep.minion.due", minion=minion, n=n), "S-109", icon=icon("enemy", minion, game.pack))
        for minion, n in minions_due(game).items()
    ]
    return [*abysses, *minions]


def _order_rule(game: FacesLedger, colour: str) -> str:
    """The booklet agrees with itself only on the first colour."""
    return "S-226" if game.yellow_first and colour != game.open_colours[0] else "S-108"


def buttons(game: FacesLedger) -> list[Button]:
    """For the next piece, which each names, so that two phones do not both place it."""
    by_hand = Button(text("keep.faces.by_hand"), placed_by_hand, icon=icon("do", "done"))
    if colour := next(iter(abysses_due(game)), ""):
        args = (colour, game.abysses[colour])
        return [Button(text("keep.abyss.place"), place_abyss, args, icon=icon("site", "abyss")), by_hand]
    if minion := next(iter(minions_due(game)), ""):
        args = (minion, game.minions[minion])
        return [
            Button(text("keep.minion.place"), place_minion, args, icon=icon("enemy", minion, game.pack)),
            by_hand,
        ]
    return []


def place_abyss(game: FacesLedger, talk: Talk, colour: str, _placed: int) -> None:
    if draw_site(game, talk):
        game.abysses[colour] += 1
        game.emit("keep.abyss.placed", "S-108", colour=colour)


def place_minion(game: FacesLedger, talk: Talk, minion: str, _placed: int) -> None:
    game.minions[minion] += 1
    if draw_site(game, talk):
        game.emit("keep.minion.placed", "S-109", minion=minion)


def placed_by_hand(game: FacesLedger, talk: Talk) -> None:
    game.abysses |= {colour: game.abysses_of(colour) for colour in abysses_due(game)}
    game.minions |= dict.fromkeys(minions_due(game), game.players)
    game.emit("keep.faces.all_placed", "S-17")


def fields(game: FacesLedger) -> list[Field]:
    abysses = [
        Field(text("keep.abyss.count", colour=c), game.abysses, c, most=game.abysses_of(c), rule="S-108")
        for c in game.abysses
    ]
    minions = [
        Field(text("keep.minion.count", minion=key), game.minions, key, most=game.players, rule="S-109")
        for key in game.minions
    ]
    order = Field(text("keep.abyss.yellow_first"), game, "yellow_first", rule="S-226")
    return [order, *abysses, *minions]
