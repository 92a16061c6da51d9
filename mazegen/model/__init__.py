"""What a maze is: its options, the rules between them, and what can be read off it."""
