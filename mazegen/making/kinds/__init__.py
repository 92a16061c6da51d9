"""Kinds of maze, a file each: what becomes of a carved maze."""
