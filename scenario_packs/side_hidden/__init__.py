"""SIDE with hidden interests: one brief meets any of four partners, who differ only in what they need."""

from scenario_packs.side_hidden.definition import HiddenPack

pack = HiddenPack()

__all__ = ["pack"]
