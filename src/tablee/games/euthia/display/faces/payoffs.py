"""The tables on which a strike's damage is looked up."""

from collections.abc import Sequence

from tablee.games.euthia.display.signs import sentence, spans
from tablee.games.euthia.display.wording import effect_text
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.scenarios import Payoff
from tablee.games.euthia.plots import Reaping
from tablee.games.euthia.rules.general.payoffs import payoff_for
from tablee.games.euthia.scenarios.soul_reaper.strongholds import ADRAGHOR
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import effects
from tablee.kit.memory import remembered
from tablee.kit.scene import Note
from tablee.kit.words import Words


def payoffs_of(pack: Pack, target: str) -> Sequence[Payoff]:
    """From 0 damage up. Empty for a target that has no table."""
    if target in pack.risen:
        table = pack.risen[target].payoffs
    elif target == ADRAGHOR:
        table = pack.adraghor.payoffs
    elif target.endswith("_tower"):
        table = pack.adraghor.tower_payoffs
    else:
        return ()
    return (payoff_for(table, 0), *(payoff for payoff in table if payoff.least))


def is_drained(game: World) -> bool:
    """Adraghor has no essence left for a strike on a Tower to take."""
    return isinstance(game.plot, Reaping) and not game.plot.essences


def payoff_text(words: Words, payoff: Payoff, drained: bool) -> str:
    gains = effects(f"{'essence corrupted' * (payoff.essence and not drained)}, {payoff.reward}")
    parts = [words("payoff.tokens", n=payoff.tokens)] if payoff.tokens else []
    parts += [effect_text(words, each) for each in gains]
    if payoff.section:
        parts.append(words(f"payoff.section.{payoff.section}"))
    if payoff.wounds:
        parts.append(words("effect.wound", n=payoff.wounds))
    return ", ".join(parts) or words("effect.nothing")


@remembered
def payoff_notes(pack: Pack, words: Words, target: str, rule: str, drained: bool = False) -> tuple[Note, ...]:
    table = payoffs_of(pack, target)
    return tuple(
        Note(sentence(payoff_text(words, payoff, drained)), words("payoff.heading", span=span), rule=rule)
        for payoff, span in zip(table, spans(words, [each.least for each in table[1:]]), strict=True)
    )
