"""Tables being played: moves, undo, what each key sees, and the lobby that holds them. Knows no HTTP."""
