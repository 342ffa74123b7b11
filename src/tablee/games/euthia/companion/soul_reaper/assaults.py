"""A strike on a Tower or on Adraghor (S-88 to S-90, S-94, S-96)."""

from tablee.games.euthia.companion.soul_reaper.notebook import LAIR, ReaperLedger
from tablee.games.euthia.companion.soul_reaper.strongholds import fell, read_health
from tablee.games.euthia.rules.attacks import capped
from tablee.games.euthia.scenarios.soul_reaper.assaults import KILL_REWARD
from tablee.games.euthia.vocabulary import amount
from tablee.kit.companion import Talk, text


def assault(game: ReaperLedger, talk: Talk, seat: int, place: str) -> None:
    raw = max(0, talk.number(text("keep.strike.ask"), rule="S-94" if place == LAIR else "S-88"))
    read_health(game, talk, place)
    dealt = capped(raw, game.health_left(place))
    game.damage[place] += dealt
    if dealt < raw:
        game.emit("keep.reaper.capped", "S-27", n=raw - dealt)
    if place == LAIR:
        _hit_adraghor(game, seat, dealt)
    else:
        _hit_tower(game, talk, seat, place, dealt)


def _hit_tower(game: ReaperLedger, talk: Talk, seat: int, colour: str, dealt: int) -> None:
    game.emit("keep.tower.struck", "S-88", seat=seat, colour=colour, n=dealt, left=game.health_left(colour))
    talk.printed(game.essences_label, rule="S-82")
    if not game.essences:
        game.emit("keep.essences.none", "S-89", ours=1)
    elif talk.yes(text("keep.essences.ask", n=dealt), "S-89"):
        game.tokens[seat] += 1
        game.emit("keep.essences.taken", "S-89", seat=seat, left=game.essences)
    game.emit("keep.reaper.teleport", "S-90")
    if game.has_fallen(colour):
        game.emit("keep.tower.prize", "S-91", seat=seat)
        fell(game, talk, colour)
    else:
        game.emit("keep.reaper.if_cleared", "S-85")


def _hit_adraghor(game: ReaperLedger, seat: int, dealt: int) -> None:
    game.emit("keep.adraghor.struck", "S-94", seat=seat, n=dealt, left=game.health_left(LAIR))
    if game.has_fallen(LAIR):
        game.adraghor = ""
        game.emit("keep.killing_blow", "S-96", seat=seat, n=amount(KILL_REWARD, "rep"))
        game.emit("keep.adraghor.felled", "S-96")
        return
    # Of his card's table, the booklet gives only the lowest band.
    lowest, following = game.pack.adraghor.payoffs[:2]
    if dealt < following.least:
        game.emit("keep.adraghor.weak_blow", "S-94", least=following.least, n=lowest.wounds)
    else:
        game.emit("keep.adraghor.wounds", "S-94")
    game.emit("keep.reaper.teleport", "S-94")
    game.emit("keep.reaper.if_cleared", "S-95")
