"""What every screen is drawn with: colours, text, shapes and widgets. It knows no rules."""
