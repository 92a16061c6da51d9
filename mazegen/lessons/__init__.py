"""What a lesson teaches: its right answers, and the wrong ones that tempt. Nothing here knows of walls.

Mazes are made from these answers, so their order and their chance never change.
"""
