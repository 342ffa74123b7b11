"""A strike with the Vial of Light, and what follows it, in order (S-74 to S-76, S-79)."""

from tablee.games.euthia.companion.head_hunter.hydra import grow
from tablee.games.euthia.companion.head_hunter.notebook import LANDED, HydraLedger
from tablee.games.euthia.companion.head_hunter.track import food_on, put_food, read_track
from tablee.games.euthia.companion.head_hunter.weakening import claim, claim_fields, owed, read_thresholds
from tablee.games.euthia.companion.heroes import hero_row
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.attacks import capped
from tablee.games.euthia.scenarios.head_hunter import ferocity
from tablee.games.euthia.scenarios.head_hunter.vial import KILL_REWARD
from tablee.games.euthia.vocabulary import amount
from tablee.kit.companion import Badge, Block, Button, Field, Row, Talk, text


def attack(game: HydraLedger, talk: Talk, seat: int) -> None:
    if game.enraged:
        talk.doubt(text("keep.hydra.enraged"), "S-76")
    raw = max(0, talk.number(text("keep.strike.ask"), rule="S-74"))
    health, track = talk.printed(game.health_label, 1, rule="S-74"), read_track(game, talk)
    food, was_owed = food_on(game, track), owed(game, seat)
    weakened = ferocity.strike(track, food, raw)
    dealt = capped(weakened.damage, max(0, health - sum(game.damage)))
    game.damage[seat] += dealt
    left = max(0, health - sum(game.damage))
    game.emit("keep.hydra.struck", "S-74", seat=seat, raw=raw, limits=weakened.limits, n=dealt, left=left)
    if food == len(track) - 1:
        game.emit("keep.hydra.on_red", "S-75")
    put_food(game, track, weakened.food)
    read_thresholds(game, talk)
    if earned := tuple(n for n in owed(game, seat) if n not in was_owed):
        game.emit("keep.weakening.earned", "S-78", seat=seat, thresholds=earned, n=len(earned))
    if not left:
        _slay(game, seat)
        return
    game.emit("keep.hydra.counter", "S-76", seat=seat, level=game.level)
    if weakened.limits:
        game.enraged = True
        game.emit("keep.hydra.will_move", "S-76")
    else:
        grow(game, talk)


def _slay(game: HydraLedger, seat: int) -> None:
    game.enraged = False
    game.emit("keep.hydra.felled", "S-79")
    if not game.is_solo:
        game.emit("keep.killing_blow", "S-79", seat=seat, n=amount(KILL_REWARD, "rep"))
    game.emit("keep.hydra.last_round", "S-224")


def heroes_block(game: HydraLedger) -> Block:
    return Block(text("keep.heroes"), [_row(game, seat) for seat in game.seats], icon=icon("item", "vial"))


def _row(game: HydraLedger, seat: int) -> Row:
    dealt, buttons = game.damage[seat], []
    if game.stage == LANDED and not game.is_slain:
        buttons.append(
            Button(text("keep.hydra.attack", seat=seat), attack, (seat,), short=text("keep.attack"))
        )
    if owed(game, seat):
        buttons.append(
            Button(
                text("keep.weakening.claim", seat=seat),
                claim,
                (seat,),
                short=text("keep.weakening.claim.short"),
            )
        )
    most = None if game.health is None else game.health - sum(game.damage) + dealt
    label, picture = text("keep.damage.dealt"), icon("sign", "damage")
    return hero_row(
        game,
        seat,
        badges=[Badge(label, str(dealt), picture)],
        buttons=buttons,
        items=[
            Field(label, game.damage, seat, most=most, rule="S-27", icon=picture, then=catch_up),
            *claim_fields(game, seat),
        ],
    )


def catch_up(game: HydraLedger, talk: Talk) -> None:
    """Damage that was entered by hand may be enough to have slain her."""
    talk.printed(game.health_label, 1, rule="S-74")
    read_thresholds(game, talk)
