"""Heroes of Might and Magic III: The Board Game, on the board of its Battlefield expansion."""
