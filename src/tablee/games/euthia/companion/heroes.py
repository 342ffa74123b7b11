"""A line for each hero."""

from collections.abc import Sequence

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.kit.companion import Badge, Button, Item, Row, text


def hero_row(
    game: Ledger,
    seat: int,
    *,
    badges: Sequence[Badge] = (),
    buttons: Sequence[Button] = (),
    items: Sequence[Item] = (),
) -> Row:
    hero = game.heroes[seat]
    return Row(
        text("companion.seat", seat=seat),
        subtitle=text(f"hero.{hero}") if hero else "",
        icon=icon("hero", hero, game.pack) if hero else "",
        seat=seat,
        badges=badges,
        buttons=buttons,
        items=items,
    )
