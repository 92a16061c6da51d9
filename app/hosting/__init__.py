"""Running the app: the server, a proxy in front of it, and its settings."""
