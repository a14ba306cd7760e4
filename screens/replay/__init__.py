"""Playing a game back: on the screen, on a projector, and in files for other people."""
