"""The teacher's own questions: reading her list, and what may stand beside each answer."""
