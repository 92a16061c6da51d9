"""Class packs: choosing the mazes, and putting them on pages. Packs are frozen like mazes."""
