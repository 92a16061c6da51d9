"""What knows nothing of mazes: errors, chance, options, parsers and translations."""
