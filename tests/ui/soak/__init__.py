"""Random inputs in every screen: `python -m tests.ui.soak SCREEN FIRST_SEED COUNT`."""
