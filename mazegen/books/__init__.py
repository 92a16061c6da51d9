"""Books of mazes: a booklet for a class, or a paperback's interior."""
