"""The rule-based players of both seats. They are not language models."""
