"""Algorithms, a file each."""
