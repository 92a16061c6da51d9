"""Tilings, a file each, and the graph of cells that is laid on them."""
