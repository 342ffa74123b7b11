"""An Adventure's rounds as a scene, until the final battle."""
