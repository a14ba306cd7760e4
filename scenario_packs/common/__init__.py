"""What several packs do alike. It is not a pack."""
