"""What games share: grids, decks, rule points, scenes, words and content loading."""
