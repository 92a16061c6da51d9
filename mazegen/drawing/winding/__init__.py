"""Winding roads: a maze's passages as curving roads on a tinted ground.

Points are complex numbers in here, in pitches, with y downwards. Nothing in here decides a maze.
"""
