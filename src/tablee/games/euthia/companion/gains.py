"""Rewards, as they stand in a line of the log."""

from tablee.games.euthia.display.wording import summed
from tablee.games.euthia.vocabulary import Effect, effects
from tablee.kit.companion import Text, quoted, text


def worded(gains: str, *others: str) -> tuple[str, ...]:
    """The argument of an event, which reads as a list. The others are already quoted."""
    parts = (*(quoted(gain_text(each)) for each in summed(effects(gains)) if each.n), *others)
    return parts or (quoted(text("effect.nothing")),)


def gain_text(gain: Effect) -> Text:
    verb, name, n = gain
    if verb == "token":
        return text("effect.token", n=n, token=quoted(text(f"token.{name}", n=n)))
    if verb == "essence" and name != "any":
        return text("effect.essence", name=f"{name}_essence")
    if verb == "resource":
        one = text("effect.resource", name=name)
        return text("effect.best_of", thing=quoted(one), n=n) if n > 1 else one
    return text(f"effect.{verb}.{name}") if name else text(f"effect.{verb}", n=n)
