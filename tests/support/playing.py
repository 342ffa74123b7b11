"""What the arenas of all games do with a match."""


class Reading:
    """A subclass sets `match`, and `game` to its state."""

    def events(self, *keys):
        return [event for event in self.game.journal.since() if event.key in keys]

    def logged(self, key, argument, **matching):
        """One argument of each such event: `logged("wounded", "n", seat=0)`."""
        return [each.args[argument] for each in self.events(key) if matching.items() <= each.args.items()]

    @property
    def decision(self):
        """That of the first seat that is asked."""
        return self.match.decisions[0]

    @property
    def question(self):
        return self.decision.question if self.match.decisions else None

    @property
    def asked(self):
        return self.decision.seat, self.decision.question

    def ask_again(self):
        """After a change made by hand to the state."""
        self.match.decisions = self.match._list_decisions()


class Playing(Reading):
    """For a game whose tests name choices by their ids."""

    def choices(self, start="", seat=None):
        """Those of a seat, or of the first that is asked, whose ids begin with these parts."""
        decision = self.decision if seat is None else self.match.require_decision(seat)
        return [each for each in decision.choices if not start or f"{each.id}:".startswith(f"{start}:")]

    def offered(self, start="", seat=None):
        return {choice.id for choice in self.choices(start, seat)}

    def play(self, *ids, seat=None):
        """Answers by their ids, from a seat or from the first that is asked."""
        for id in ids:
            self.match.play(self.decision.seat if seat is None else seat, id)
