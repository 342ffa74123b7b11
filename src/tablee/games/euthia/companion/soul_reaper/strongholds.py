"""Revealing the Towers and the Lair, their minions, and their fall (S-84, S-85, S-91 to S-93, S-97)."""

from tablee.games.euthia.companion.draws import pick_by_compass
from tablee.games.euthia.companion.soul_reaper.notebook import LAIR, ReaperLedger
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.rules.general.ranks import rank_of, ranked_shares
from tablee.games.euthia.scenarios.soul_reaper.strongholds import CORRUPTED_BY_SPAWN
from tablee.kit.companion import Talk, text

CURRENCIES = ("reputation", "gold")


def read_health(game: ReaperLedger, talk: Talk, place: str) -> None:
    if place == LAIR:
        talk.printed(game.essences_label, rule="S-82")
    talk.printed(game.health_label(place), 1, rule="S-93" if place == LAIR else "S-88")


def reveal(game: ReaperLedger, talk: Talk, place: str) -> None:
    game.revealed[place] = True
    if (place == LAIR) == game.is_barrier_broken:
        read_health(game, talk, place)
        spawn(game, place)
    elif place == LAIR:
        game.emit("keep.lair.inert", "S-93", ours=1)
    else:
        game.emit("keep.tower.voided", "S-92", colour=place, ours=1)


def spawn(game: ReaperLedger, place: str) -> None:
    game.adraghor = place
    game.emit("keep.adraghor.spawns", "S-84", place=place)
    game.emit("keep.reaper.corrupts", "S-84", n=CORRUPTED_BY_SPAWN)
    game.emit("keep.corruption.ties", "S-20")


def cleared(game: ReaperLedger, talk: Talk, place: str) -> None:
    game.emit("keep.reaper.cleared", "S-95" if place == LAIR else "S-85", place=place)
    spawn(game, place)


def fell(game: ReaperLedger, talk: Talk, colour: str) -> None:
    """A Tower's damage has just reached its health."""
    game.emit("keep.tower.fell", "S-91", colour=colour)
    if game.is_barrier_broken:
        _break_barrier(game, talk)
    elif game.adraghor == colour and game.targets:
        refuges = {each: text(f"tower.{each}") for each in game.targets}
        game.adraghor = pick_by_compass(game, talk, text("keep.adraghor.refuge"), refuges, "S-91")
        game.emit("keep.adraghor.flees", "S-91", place=game.adraghor)
    elif game.adraghor == colour:
        game.adraghor = ""
        game.emit("keep.adraghor.leaves", "S-91")


def _break_barrier(game: ReaperLedger, talk: Talk) -> None:
    game.emit("keep.barrier.broken", "S-92")
    for colour in COLOURS:
        if game.revealed[colour] and not game.has_fallen(colour):
            game.emit("keep.tower.voided", "S-92", colour=colour)
    share_rewards(game, talk)
    if game.revealed[LAIR]:
        spawn(game, LAIR)
    else:
        game.adraghor = ""
        game.emit("keep.adraghor.waits", "S-93")


def share_rewards(game: ReaperLedger, talk: Talk) -> None:
    """The Barrier's, and then the other side of Adraghor's card."""
    holders = sorted(
        (seat for seat in game.seats if game.tokens[seat] > 0), key=lambda seat: -game.tokens[seat]
    )
    rep, gold = (ranked_shares(game.tokens, column) for column in _read_rewards(game, talk, len(holders)))
    for seat in holders:
        rank = rank_of(game.tokens, seat)
        game.emit("keep.barrier.share", "S-92", seat=seat, rank=rank, rep=rep[seat], gold=gold[seat])
    if len(holders) < game.players:
        game.emit("keep.barrier.unranked", "S-26", ours=1)
    read_health(game, talk, LAIR)
    game.emit("keep.adraghor.flipped", "S-93", n=game.essences or 0, health=game.health(LAIR) or 0)


def _read_rewards(game: ReaperLedger, talk: Talk, ranks: int) -> list[list[int]]:
    """The reputation of the first ranks, and their gold."""
    cells = [(rank, currency) for rank in range(1, ranks + 1) for currency in CURRENCIES]
    said = talk.printed_numbers(
        text("keep.barrier.read"),
        {(n, c): text(f"keep.barrier.{c}.printed", rank=n, players=game.players) for n, c in cells},
        "S-92",
        short={(n, c): text(f"keep.barrier.{c}", rank=n) for n, c in cells},
    )
    return [[said[cell] for cell in cells if currency in cell] for currency in CURRENCIES]


def decay(game: ReaperLedger, talk: Talk) -> None:
    """In solo, as a round starts."""
    for colour in COLOURS:
        if colour not in game.targets:
            continue
        read_health(game, talk, colour)
        if game.health_left(colour) == 1:
            talk.note(text("keep.tower.crumbles.ruling"), "S-97", ours=True)
            if not talk.yes(text("keep.tower.crumbles", colour=colour), "S-97"):
                continue
        game.damage[colour] += 1
        game.emit("keep.tower.decayed", "S-97", colour=colour, left=game.health_left(colour))
        if game.has_fallen(colour):
            fell(game, talk, colour)
