"""Random small streets."""

from hypothesis import strategies as st


def pictures(symbols, most=7):
    def rows(width):
        return st.lists(st.text(symbols, min_size=width, max_size=width), min_size=3, max_size=most)

    # A margin of wall keeps the sides of squares within the map.
    return (
        st.integers(3, most)
        .flatmap(rows)
        .map(lambda found: " ".join([f"{row}#" for row in found] + ["#" * (len(found[0]) + 1)]))
    )
