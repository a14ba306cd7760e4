from tests.cli.conftest import cli, store

__all__ = ["cli", "store"]
