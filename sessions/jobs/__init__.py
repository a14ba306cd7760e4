"""Work that calls models many times, with nobody watching."""
