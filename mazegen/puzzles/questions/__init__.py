"""Question mazes: a question in each box, and answers on the paths between the boxes."""
