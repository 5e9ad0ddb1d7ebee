"""How words and numbers are written."""


def capital(words: str) -> str:
    """`words` with a capital first letter. Unlike `str.capitalize`, it leaves the rest alone."""
    return words[:1].upper() + words[1:]


def numeral(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
