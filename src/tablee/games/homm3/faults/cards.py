"""Faults of the heroes' cards: each option must say what its effect word reads, and nothing else."""

from collections.abc import Iterator

from tablee.games.homm3.faults.armies import MOST_CHOICES
from tablee.games.homm3.faults.spots import Spot
from tablee.games.homm3.pack import TIERS, Effect, HeroCard, Pack
from tablee.games.homm3.pack.grammar import EFFECTS, Grammar
from tablee.games.homm3.tables import MORALE_CARDS, STATISTICS
from tablee.kit.content import Fault

_ALWAYS = ("timing", "special", "expert", "discard_cost")
_AFTERWARDS = ("draw", "then_discard")
_ON_THE_MAP = "gold materials valuables"
_PLAIN = {
    **{gain: Grammar(fields=gain) for gain in ("attack", "defense", "power", "heal", "morale")},
    **{gain: Grammar("ongoing", gain) for gain in ("health", "initiative")},
    **{gain: Grammar("instant map", gain, _ON_THE_MAP) for gain in _ON_THE_MAP.split()},
    **{gain: Grammar("instant map", gain) for gain in ("movement", "discount")},
    "draw": Grammar(fields="draw"),
}
_MAY_LOWER = ("attack", "defense", "initiative")
_STAY_IN_PLAY = ("return_to_hand", "cloak", "recall_spell")


def card_faults(pack: Pack) -> Iterator[Fault]:
    kinds = {**dict.fromkeys(STATISTICS, "statistic"), "magic_arrow": "spell"}
    for id, card in pack.cards.items():
        spot = Spot("cards", id)
        if card.kind != kinds.get(id, card.kind):
            yield spot.at("kind").fault("kind", id=id, kind=kinds[id])
        if card.rank not in {
            "spell": ("", "basic", "expert"),
            "artifact": ("", "minor", "major", "relic"),
        }.get(card.kind, ("",)):
            yield spot.at("rank").fault("rank")
        if card.kind == "spell" and not card.school:
            yield spot.at("school").fault("school")
        yield from _casts(spot.at("options"), card)
        for number, option in enumerate(card.options):
            yield from _option(pack, spot.at("options", number), option)
    if sum(card.kind == "statistic" for card in pack.cards.values()) > MOST_CHOICES:
        yield Spot("cards").fault("many_statistics", most=MOST_CHOICES)
    for polarity, ids in MORALE_CARDS.items():
        for id in ids:
            if id in pack.morale and pack.morale[id].polarity != polarity:
                yield Spot("morale", id, ("polarity",)).fault("kind", id=id, kind=polarity)


def _casts(spot: Spot, card: HeroCard) -> Iterator[Fault]:
    casts = sum(bool(option.steps) for option in card.options)
    if card.kind == "spell" and (casts, len(card.options)) != (1, 1):
        yield spot.fault("spell")
    elif casts > (card.kind in ("spell", "specialty")):
        yield spot.fault("casts")
    if sum(bool(option.cloak) for option in card.options) > 1:
        yield spot.fault("cloaks")


def _option(pack: Pack, spot: Spot, option: Effect) -> Iterator[Fault]:
    word = option.special or next((gain for gain in _PLAIN if getattr(option, gain)), "")
    if not word:
        yield spot.fault("no_effect")
    if not (grammar := (EFFECTS if option.special else _PLAIN).get(word)):
        return
    needed, allowed = grammar.fields.split(), [*_ALWAYS, *grammar.options.split()]
    if grammar.steps:
        needed += ["steps", *["target"] * bool(grammar.targets)]
    elif "map" not in grammar.timings:
        allowed += _AFTERWARDS
    if option.timing == "ongoing":
        allowed.append("rounds")
    elif not grammar.steps and word not in _STAY_IN_PLAY:
        allowed.append("remove_self")
    yield from spot.fields(option, word, needed, allowed)
    for name, known in (("timing", grammar.timings), ("target", grammar.targets)):
        if known and (value := getattr(option, name)) and value not in known.split():
            yield spot.at(name).fault("goes_with", word=word, known=", ".join(known.split()))
    if option.morale > 1:
        yield spot.at("morale").fault("one_morale")
    if option.cloak:
        yield from spot.at("cloak", "side").side(option.cloak.side, pack.dice.attack)
    if grammar.steps:
        yield from _steps(spot.at("steps"), option, grammar)


def _steps(spot: Spot, option: Effect, grammar: Grammar) -> Iterator[Fault]:
    for number, step in enumerate(option.steps):
        yield from spot.at(number).fields(step, option.special, (), ("power", *grammar.steps.split()))
        if step.amount < 0 and option.special not in _MAY_LOWER:
            yield spot.at(number, "amount").fault("negative", word=option.special)
        if number and step.power < option.steps[number - 1].power:
            yield spot.at(number, "power").fault("falling")
        if number and TIERS.index(step.max_tier) < TIERS.index(option.steps[number - 1].max_tier):
            yield spot.at(number, "max_tier").fault("falling")
