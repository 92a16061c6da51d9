"""A blueprint for each page."""
