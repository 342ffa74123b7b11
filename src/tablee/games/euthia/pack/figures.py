"""The numbers of the base rules that the booklet does not print."""

from typing import Annotated

from msgspec import Meta

from tablee.games.euthia.pack.base import Cost, Count, Effects, Few, Positive, Some
from tablee.kit.content import Data

Limit = Annotated[int, Meta(ge=3, le=20)]
Wares = Annotated[tuple[str, ...], Meta(max_length=30)]


class Movement(Data, frozen=True):
    """The points that each action token buys."""

    mining: Some
    trade: Some
    combat: Some

    def __getitem__(self, action: str) -> int:
        points: int = getattr(self, action)
        return points


class ByCard(Data, frozen=True):
    silver: Some
    goldcard: Some

    def __getitem__(self, kind: str) -> int:
        return self.silver if kind == "silver" else self.goldcard


class Stock(Data, frozen=True):
    """What each trading post always sells."""

    merchants: Wares
    alchemists: Wares
    dragonslayers: Wares

    def __getitem__(self, post: str) -> tuple[str, ...]:
        wares: tuple[str, ...] = getattr(self, post)
        return wares


class Figures(Data, frozen=True, kw_only=True):
    starting_goods: Effects
    movement: Movement
    kept_actions: Annotated[int, Meta(ge=0, le=1)]
    most_move_tokens: Count
    portal_price: Some
    sacks: Some
    hero_slots: Annotated[int, Meta(ge=2, le=9)]
    set_pieces: Annotated[int, Meta(ge=1, le=7)]

    band_limits: tuple[Limit, Limit, Limit]
    """The least value of the bands B, C and D."""
    gaar_bonus: Few
    dwurt_bonus: Few
    most_gaar: Positive
    earth_bonus: Few
    corrupted_penalty: Annotated[int, Meta(ge=0, le=3)]
    card_bonus: ByCard
    round_cards: Few
    hand_limit: Count
    swapped_cards: Some
    fire_cards: ByCard

    reward_range: tuple[Count, Count]
    """The most reputation at which levels 1 and 2 still pay."""
    site_loot: tuple[Effects, Effects, Effects]
    monster_loot: tuple[Effects, Effects, Effects]
    treasure_reputation: tuple[Count, Count, Count]
    death_reputation: Count
    death_gaar: Few
    death_gold: Count

    offer_places: Some
    stock: Stock
    resale_percent: Annotated[int, Meta(ge=0, le=90)]
    tier_reputation: tuple[Count, Count, Count, Count, Count]
    least_tuition: Some
    hero_slot_price: Positive
    equipment_slot_price: Positive
    rest_price: Some
    trade_income: Few
    toll: Few

    quests_drawn: Some
    redraw_price: Some
    ritual_costs: tuple[Cost, Cost]
    lesser_ritual_chapters: Annotated[int, Meta(ge=0, le=5)]
    flight: Some

    partner_reach: Few
    healing_reach: Few
    transfer_gold: Annotated[int, Meta(ge=1, le=20)]

    tokens_per_point: Positive
    encounter_points: Count
    gold_per_point: Positive
    stones_per_point: Positive

    protection: tuple[Count, Count]
    """The wounds that the token takes off the Demon's Fury, on each of its sides."""
    entity_fare: Cost

    def resale(self, price: int) -> int:
        return price * self.resale_percent // 100


class Talents(Data, frozen=True, kw_only=True):
    """Of the four abilities that have rules of their own."""

    delver_draws: Some
    most_tome_tokens: Some
    tome_damage: Some
    tome_block: Some
    familiar_steps: Some
    familiar_damage: Some
    familiar_block: Some
    stag_reach: Some
    most_servants: Some
    servant_damage: tuple[Some, Some, Some]
    servant_block: tuple[Some, Some, Some]
