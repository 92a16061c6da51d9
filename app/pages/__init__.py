"""A blueprint for each page, with what only the pages need."""
