"""The ledger in the window: its dialog, and the rows that lead to it."""
