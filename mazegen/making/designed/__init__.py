"""Designed mazes: the route is laid first, and then each wrong way is planted on purpose."""
