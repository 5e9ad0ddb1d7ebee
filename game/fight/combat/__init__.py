"""Attacks, damage, holds and powers. It says what happened, and leaves the mob to score it."""
