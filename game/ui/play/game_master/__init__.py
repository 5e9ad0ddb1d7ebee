"""The game master's menus and forms."""
