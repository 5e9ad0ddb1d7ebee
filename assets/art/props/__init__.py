"""What is drawn over a fight as it goes: weapons in the stroke, missiles, and signs of magic."""
