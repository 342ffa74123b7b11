"""The main tab: a line for each place, and one for each hero."""

from tablee.games.euthia.companion.corruption import tie_button
from tablee.games.euthia.companion.heroes import hero_row
from tablee.games.euthia.companion.soul_reaper.assaults import assault
from tablee.games.euthia.companion.soul_reaper.notebook import LAIR, PLACES, ReaperLedger
from tablee.games.euthia.companion.soul_reaper.strongholds import cleared, read_health, reveal, share_rewards
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.soul_reaper.strongholds import ADRAGHOR, HEALTH_PER_ESSENCE
from tablee.kit.companion import Badge, Block, Button, Field, Item, Remark, Row, Talk, Text, text


def place_name(place: str) -> Text:
    return text("site.lair" if place == LAIR else f"tower.{place}")


def places_block(game: ReaperLedger) -> Block:
    items: list[Item] = [_place_row(game, place) for place in PLACES]
    if game.is_barrier_broken:
        items.append(Button(text("keep.barrier.rewards"), share_rewards, icon=icon("site", "barrier")))
    return Block(text("keep.towers"), [*items, tie_button()], icon=icon("site", "tower"))


def _place_row(game: ReaperLedger, place: str) -> Row:
    title, picture = place_name(place), icon("site", LAIR if place == LAIR else "tower")
    is_out = text("keep.lair.revealed" if place == LAIR else "keep.revealed")
    items = [Field(is_out, game.revealed, place)]
    if not game.revealed[place]:
        label = text("keep.lair.reveal") if place == LAIR else text("keep.tower.reveal", colour=place)
        return Row(
            title,
            icon=picture,
            buttons=[Button(label, reveal, (place,), short=text("keep.reveal"))],
            items=items,
        )

    def catch_up(game: ReaperLedger, talk: Talk) -> None:
        read_health(game, talk, place)

    health = game.health(place)
    items.append(Field(text("keep.damage"), game.damage, place, most=health, rule="S-27", then=catch_up))
    if place not in game.targets:
        is_inert = place == LAIR and not game.has_fallen(LAIR)
        state = text("keep.lair.shut" if is_inert else "keep.reaper.void")
        return Row(title, subtitle=state, icon=picture, state="" if is_inert else "done", items=items)
    is_held = game.adraghor == place
    left = Badge(text("keep.health.left"), f"{game.health_left(place)}/{health}", icon("sign", "health"))
    return Row(
        title,
        subtitle=text("keep.adraghor.here") if is_held else "",
        icon=icon("figure", ADRAGHOR) if is_held else picture,
        badges=[] if health is None else [left],
        buttons=[
            Button(
                text("keep.reaper.clear", place=place),
                cleared,
                (place,),
                short=text("keep.reaper.clear.short"),
            )
        ],
        items=items,
    )


def heroes_block(game: ReaperLedger) -> Block:
    items: list[Item] = [_hero_row(game, seat) for seat in game.seats]
    if game.essences is not None and not game.is_barrier_broken:
        left = text("keep.essences.left", n=game.essences, health=HEALTH_PER_ESSENCE)
        items.append(Remark(left, "S-93", icon=icon("item", "corrupted_essence")))
    return Block(text("keep.reaper.strikes"), items, icon=icon("do", "assault"))


def _hero_row(game: ReaperLedger, seat: int) -> Row:
    label, picture, tokens = (
        text("keep.essences.tokens"),
        icon("item", "corrupted_essence"),
        game.tokens[seat],
    )
    most = None if game.essences is None else tokens + game.essences
    buttons = [
        Button(
            text("keep.reaper.assault", seat=seat, foe=ADRAGHOR if place == LAIR else f"{place}_tower"),
            assault,
            (seat, place),
            icon=icon("do", "assault"),
            short=text(f"keep.reaper.target.{place}"),
        )
        for place in game.targets
    ]
    field = Field(label, game.tokens, seat, most=most, rule="S-89", icon=picture)
    return hero_row(game, seat, badges=[Badge(label, str(tokens), picture)], buttons=buttons, items=[field])
