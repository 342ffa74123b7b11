"""The army that a player brings to a classic combat: how it is written, checked and set up (H-93)."""
