"""From options to a maze."""
