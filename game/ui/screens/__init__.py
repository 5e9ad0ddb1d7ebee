"""The window's screens, and the pages that open over them."""
