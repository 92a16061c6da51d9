"""File formats, a file each. Only these import a drawing library."""
