"""The window: draws state, animates events and turns input into commands."""
