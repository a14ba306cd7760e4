"""What release a88cb57 promised: programs written against it keep working, and what it stored opens whole.

| Folder | Holds |
|---|---|
| `inputs/` | What a user of the release had: run and study files, prompts, data, a pack, the docs' examples |
| `home/` | A home that the release wrote |
| `pinned/` | What the release answered |

None of the three is ever edited or written again. An addition to the program fails no test here, so a failure
is a broken promise, to be mended in the source. Only `internals.py` follows the source when that moves.
"""
