"""Finding packs, and reading their scenarios and other people's tables."""
