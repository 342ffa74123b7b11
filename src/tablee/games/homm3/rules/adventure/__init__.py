"""An Adventure's rounds, up to the final battle."""
