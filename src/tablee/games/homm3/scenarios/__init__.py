"""The ways to play that the Battlefield booklet gives."""
