"""The cooperative mode, La Communauté (E-83 to E-90)."""
