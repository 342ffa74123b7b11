"""Where watchers' states are drawn, which is most of a busy server's work."""
