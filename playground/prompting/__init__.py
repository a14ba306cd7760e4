"""Getting valid answers out of a model: prompts, schemas, parsing and retries."""
