"""Runs a learner's Python script for ShuffleScope, and tells the engine what it does."""
