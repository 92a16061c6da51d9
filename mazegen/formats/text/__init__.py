"""From a line of text to glyphs, in fonts that come with the package's dependencies."""
