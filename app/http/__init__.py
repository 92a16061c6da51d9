"""What every page shares: reading a request, its language, links, forms, limits and headers."""
