"""A click on a far hex: the way there, what pays for it, and what lies in wait."""
