"""Algorithms that decide which squares of a field are floor and which are rock, a file each."""
