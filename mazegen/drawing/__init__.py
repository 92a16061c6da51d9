"""A maze laid out on paper, as plain shapes in millimetres."""
