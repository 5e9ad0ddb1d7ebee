from hashlib import blake2b

from game.crowd.rng import draws
from game.fight.state.dice import stream_key


def splitmix64(seed, count):
    z = (seed + (count + 1) * 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def test_the_crowds_stream_is_splitmix64():
    assert splitmix64(0, 0) == 0xE220A8397B1DCDAF  # the generator's well-known first output
    for key, purpose in (0, 0), (12345, -3), (2**56 - 1, 7):
        stream = splitmix64(key, purpose) >> 2
        assert draws(key, purpose, 4).tolist() == [splitmix64(stream, n) >> 2 for n in range(4)]


def test_dice_and_crowd_have_pinned_keys_of_their_own():
    for stream, text in ("dice", b"dice 1"), ("crowd", b"crowd 1"):
        assert stream_key(1, stream) == int(blake2b(text, digest_size=7).hexdigest(), 16)
