"""Smooth outlines: the corners of a square maze's cells move, so that its outer wall lies on a curve.

Points are complex numbers in here, in pitches, with y downwards. Nothing in here decides a maze.
"""
