"""The user's library of creatures in the window: pasting stat blocks, and correcting them."""
