"""What a hero owns, and the shop where that changes."""
