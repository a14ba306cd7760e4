"""Probing: rewind, resample, edit a belief, compare branches, inspect a call."""
