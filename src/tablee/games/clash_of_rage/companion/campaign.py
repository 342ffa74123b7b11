"""The scenario deck and the ledger of winners, rewards, Grudges and kept cards (C-40 to C-44)."""

from collections.abc import Iterator

from tablee.games.clash_of_rage.companion.aftermath import record
from tablee.games.clash_of_rage.companion.elves import elf_sheet
from tablee.games.clash_of_rage.companion.notebook import NO_ONE, Ledger
from tablee.games.clash_of_rage.companion.wording import anyone, effect, name, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.games.clash_of_rage.scenarios.campaign import preparatory
from tablee.games.clash_of_rage.scenarios.final_battle import FinalBattle
from tablee.kit.companion import Answer, Badge, Block, Button, Field, Item, Remark, Row, Tab, Talk, Text, text


def unplayed(game: Ledger) -> list[str]:
    return [key for key in preparatory(BOOK, len(game.seats)) if key not in (*game.played, game.chapter)]


def to_come(game: Ledger) -> int:
    """The scenarios still face down, above the last."""
    return max(0, min(game.length - len(game.played) - bool(game.chapter), len(unplayed(game))))


def reveal(game: Ledger, talk: Talk, played: int) -> None:
    waiting = unplayed(game) if to_come(game) else []
    _open(game, next((card.face for card in reversed(game.deck) if card.face in waiting), FinalBattle.key))


def name_scenario(game: Ledger, talk: Talk, played: int) -> None:
    chapter = _pick_scenario(talk, "keep.deck.which", [*unplayed(game), FinalBattle.key])
    if (chapter == FinalBattle.key) == bool(to_come(game)):
        talk.doubt(text("keep.deck.length", n=game.length, played=played), "C-40")
    _open(game, chapter)


def add_played(game: Ledger, talk: Talk, played: int) -> None:
    chapter = _pick_scenario(talk, "keep.past.which", unplayed(game))
    record(game, chapter, talk.seat(text("keep.end.who"), rule="C-43"))


def _pick_scenario(talk: Talk, ask: str, keys: list[str]) -> str:
    return talk.pick(
        text(ask), {key: Answer(text(f"scenario.{key}"), icon("scenario", key)) for key in keys}, "C-40"
    )


def _open(game: Ledger, chapter: str) -> None:
    game.open(chapter)
    game.emit("keep.deck.revealed", "C-40", chapter=chapter)


def recount_grudges(game: Ledger, talk: Talk) -> None:
    for seat, player in enumerate(game.players):
        lost = sum(winner != seat for winner in game.played.values())
        if player.grudges != lost and not game.tallies[seat].out:
            player.grudges = lost
            game.emit("keep.grudges.recounted", "C-43", seat=seat, n=lost)


def deck_buttons(game: Ledger) -> list[Button]:
    played = (len(game.played),)
    return [
        Button(text("keep.deck.reveal"), reveal, played, icon=sign("cards")),
        Button(text("keep.deck.name"), name_scenario, played),
    ]


def paper_button(game: Ledger) -> list[Button]:
    add = Button(text("keep.past.add"), add_played, (len(game.played),), icon=sign("special"))
    return [add] if unplayed(game) else []


def clans_block(game: Ledger) -> Block:
    return Block(text("keep.clans"), [_clan_row(game, seat) for seat in game.seats], icon=sign("reserve"))


def _one_each(game: Ledger, talk: Talk) -> None:
    clans = [player.clan for player in game.players if player.clan]
    if len(set(clans)) < len(clans):
        talk.doubt(text("keep.clan.taken"), "C-39")


def _clan_row(game: Ledger, seat: int) -> Row:
    player, rewards = game.players[seat], game.rewards_of(seat)
    clans = {"": text("keep.clan.none"), **{clan: text(f"clan.{clan}") for clan in game.pack.clans}}
    badges = [Badge(text("keep.grudges"), str(player.grudges), sign("grudges"))]
    badges += [Badge(text(f"reward.{each.key}"), icon=icon("reward", each.key)) for each in rewards]
    if player.kept:
        badges.append(Badge(text("keep.kept.field"), player.kept, sign("weapon")))
    return Row(
        name(seat),
        subtitle=clans[player.clan] if player.clan else "",
        icon=icon("clan", player.clan, game.pack) if player.clan else "",
        seat=seat,
        badges=badges,
        items=[
            *(effect(game, reward) for reward in rewards),
            Field(text("keep.clan"), player, "clan", options=clans, then=_one_each),
            Field(text("keep.grudges"), player, "grudges", rule="C-44", icon=sign("grudges")),
            *([Field(text("keep.kept.field"), player, "kept", rule="C-41")] if game.is_campaign else ()),
        ],
    )


def _history(game: Ledger) -> Iterator[Item]:
    for chapter, winner in game.played.items():
        options = anyone(game, "keep.past.unplayed")
        field = Field(text("keep.winner"), game.winners, chapter, options=options, then=recount_grudges)
        title, subtitle = text(f"scenario.{chapter}"), text("keep.past.won", seat=winner)
        yield Row(title, subtitle=subtitle, icon=icon("scenario", chapter), seat=winner, items=[field])
    if game.chapter:
        yield Row(text(f"scenario.{game.chapter}"), icon=icon("scenario", game.chapter), state="now")
    if game.chapter != FinalBattle.key:
        yield Remark(deck_left(game), "C-40", icon=sign("cards"))
    yield from paper_button(game)
    most = len(preparatory(BOOK, len(game.seats)))
    yield Field(text("option.length"), game, "length", most=most, rule="C-40")


def deck_left(game: Ledger) -> Text:
    return text("keep.deck.left", n=to_come(game)) if to_come(game) else text("keep.deck.last")


def _handouts(game: Ledger) -> Iterator[Item]:
    yield Remark(text("keep.handouts.help"), "C-87")
    for key, chapter in BOOK.chapters.items():
        if (reward := chapter.reward) and key != game.chapter:
            label, picture = text(f"reward.{reward.key}"), icon("reward", reward.key)
            yield Field(label, game.winners, key, options=anyone(game), icon=picture, missing=NO_ONE)


def ledger_tab(game: Ledger) -> Tab:
    if not game.is_campaign:
        handouts = Block(text("option.rewards"), list(_handouts(game)), icon=sign("trophies"), folded=True)
        return Tab(text("keep.clans"), sign("reserve"), [clans_block(game), handouts])
    history = Block(text("keep.history"), list(_history(game)), icon=sign("cards"))
    elves = Block(text("keep.sheet"), elf_sheet(game), icon=icon("clan", "elves"))
    return Tab(text("keep.tab.campaign"), sign("special"), [clans_block(game), history, elves])
