"""A hidden picture: a route that fills it, among decoys that hide it."""
