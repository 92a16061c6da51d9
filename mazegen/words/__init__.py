"""A word as a maze's shape, or hidden in its route. The same text gives the same bitmap in every release."""

from mazegen.words.setting import word_values

__all__ = ["word_values"]
