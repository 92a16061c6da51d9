"""Mazes with labels, in which the walls leave many ways to the exit and exactly one obeys the lesson."""
