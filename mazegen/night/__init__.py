"""Night-race maps for the vector race Karopapier. Maps are frozen like mazes."""
