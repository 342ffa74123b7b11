"""A pack's rows as sheets, and back. All follows from a game's schema and its `Contents`."""
