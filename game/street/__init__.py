"""The ground: squares, walls and doors, and the sight, cover and paths that follow from them."""
