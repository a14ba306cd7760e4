"""One game: its fields, the protocol of scripts and players, the engine and the record."""
