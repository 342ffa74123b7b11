"""The visit under way, and a line for each hero."""

from tablee.games.euthia.companion.arcane_dimension import visits
from tablee.games.euthia.companion.arcane_dimension.notebook import DimensionLedger, Visit
from tablee.games.euthia.companion.arcane_dimension.sieges import RULES, besiege, strike
from tablee.games.euthia.companion.heroes import hero_row
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.arcane_dimension.dimension import CRYSTAL_TOKEN, ORB
from tablee.games.euthia.scenarios.arcane_dimension.herald import ENTITY, HERALD
from tablee.games.euthia.scenarios.arcane_dimension.wonders import BRASATH
from tablee.kit.companion import Badge, Block, Button, Field, Item, Remark, Row, text


def blocks(game: DimensionLedger) -> list[Block]:
    rows: list[Item] = [_row(game, seat) for seat in game.seats]
    if not game.herald:
        short = text("keep.herald.appears.short")
        appears = Button(text("keep.herald.appears"), visits.place_herald, short=short)
        name, picture = text(f"figure.{HERALD}"), icon("figure", HERALD)
        rows.insert(0, Row(name, subtitle=text("keep.herald.awaited"), icon=picture, buttons=[appears]))
    heroes = Block(text("keep.travellers"), rows)
    return [_visit_block(game, game.visit), heroes] if game.visit else [heroes]


def next_buttons(visit: Visit) -> list[Button]:
    leave = Button(text("keep.visit.leave"), visits.leave, icon=icon("do", "return"))
    if visit.orbs <= 0:
        return [leave]
    step = Button(text("keep.visit.step"), visits.step, icon=icon("sign", "move"))
    return [*_strikes(visit), step, leave] if visit.siege else [step, leave]


def alert(visit: Visit) -> Remark:
    return Remark(text("keep.visit.due", seat=visit.seat, n=visit.orbs), "S-150", icon=icon("token", ORB))


def _strikes(visit: Visit) -> list[Button]:
    if visit.siege:
        return [Button(text("keep.siege.strike"), strike, icon=icon("do", "smite"))]
    return [Button(text(f"keep.siege.{site}"), besiege, (site,), icon=icon("site", site)) for site in RULES]


def _visit_block(game: DimensionLedger, visit: Visit) -> Block:
    items: list[Item] = [Field(text("keep.orbs"), visit, "orbs", rule="S-142", icon=icon("token", ORB))]
    if siege := visit.siege:
        rule = RULES[siege.site]
        fields = [
            Field(text("keep.siege.damage"), siege, "damage", rule=rule),
            Field(text("keep.siege.toughness"), siege, "toughness", least=1, rule=rule),
        ]
        if siege.site == "barrier":
            fields.append(Field(text("keep.siege.wounds"), siege, "wounds", rule=rule))
        dealt = Badge(text("keep.siege.damage"), f"{siege.damage}/{siege.toughness}", icon("sign", "damage"))
        items.append(
            Row(text(f"site.{siege.site}"), icon=icon("site", siege.site), badges=[dealt], items=fields)
        )
    items += [
        *_strikes(visit),
        Button(text("keep.power"), visits.face_power, icon=icon("sign", "wounds")),
        Button(text("keep.entity"), visits.confront, icon=icon("site", ENTITY)),
    ]
    if game.visitor.slew_brasath_in <= 0:
        items.append(Button(text("keep.brasath"), visits.slay, icon=icon("enemy", BRASATH)))
    items.append(Button(text("keep.visit.die"), visits.die, icon=icon("reference", "death")))
    return Block(
        text("keep.visit", seat=visit.seat), items, icon=icon("site", visits.PORTAL), seat=visit.seat
    )


def _row(game: DimensionLedger, seat: int) -> Row:
    hero, crystal, barrier = game.travellers[seat], icon("token", CRYSTAL_TOKEN), icon("site", "barrier")
    badges = [Badge(text("keep.crystal_tokens"), str(hero.crystal_tokens), crystal)]
    if hero.entity:
        badges.append(Badge(text("keep.entity.badge"), icon=icon("token", ENTITY)))
    if hero.breach:
        badges.append(Badge(text("keep.breach.badge"), icon=barrier, tone="good"))
    if hero.slew_brasath_in > 0:
        won = text("keep.brasath.badge", round=hero.slew_brasath_in)
        badges.append(Badge(won, icon=icon("enemy", BRASATH), tone="good"))
    fields = [
        Field(text("keep.crystal_tokens"), hero, "crystal_tokens", rule="S-146", icon=crystal),
        Field(text("keep.entity.field"), hero, "entity", icon=icon("token", ENTITY)),
        Field(text("keep.breach.field"), hero, "breach", icon=barrier),
        Field(text("keep.brasath.field"), hero, "slew_brasath_in", most=game.round, rule="S-153"),
    ]
    label, short = text("keep.visit.enter", seat=seat), text("keep.visit.enter.short")
    enter = Button(label, visits.enter, (seat,), icon=icon("site", visits.PORTAL), short=short)
    is_inside = game.visit is not None and game.visit.seat == seat
    return hero_row(game, seat, badges=badges, buttons=[] if is_inside else [enter], items=fields)
