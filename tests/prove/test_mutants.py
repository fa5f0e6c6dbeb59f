"""No kernel with one bit changed is proved, if the simulator shows it to be wrong."""

import random

import pytest

from allaes.prove import example
from allaes.prove.example import Shape
from allaes.target.facts import CORES
from prove.images import M4, changed, verdict, with_claim
from support.build import Build

M0 = Build("cortex-m0")
LARGE = [
    ("allaes128_table_encrypt_blocks", M4, 150),
    ("allaes192_table_decrypt_blocks", M4, 60),
    ("allaes128_encrypt_blocks", Build("cortex-m4", "small"), 100),
    ("allaes256_decrypt_blocks", M4, 40),
    ("allaes128_table_encrypt_blocks", M0, 60),
    ("allaes128_table_ctr32", Build("cortex-m4", "tiny"), 40),
    ("allaes_chain_cbc over allaes128_table_encrypt_blocks", M4, 40),
    ("allaes_ghash_by_table", M4, 40),
    ("allaes_ghash", Build("cortex-m4", "small"), 20),
]


@pytest.mark.parametrize(
    ("title", "build", "count"),
    [
        ("allaes128_table_encrypt_blocks", Build("cortex-m4", "small"), 10),
        *(pytest.param(*row, marks=pytest.mark.exhaustive) for row in LARGE),
    ],
    ids=str,
)
def test_no_wrong_mutant_is_proved(title, build, count, monkeypatch):
    image, claim = with_claim(title, build)
    assert verdict(image, claim, build).outcome == "proved"
    search, rng, refused = example.find, random.Random(title), 0
    monkeypatch.setattr(example, "find", lambda *_: None)  # a refusal needs no example here
    for _ in range(count):
        address = rng.randrange(*rng.choices(image.code_ranges, [end - start for start, end in image.code_ranges])[0])
        mutant = changed(image, address, [1 << rng.randrange(8)])
        if verdict(mutant, claim, build, time_limit=3).failure:
            refused += 1
        else:
            assert search(mutant, CORES[build.core], claim, Shape(3, 0xFE, 1, 2)) is None, hex(address)
    assert refused > count // 4


@pytest.mark.exhaustive
def test_a_fault_at_one_counter_in_65536_is_found():
    """`lsls r2, r2, #16` decides when the outer cache is filled again. With #15, every other time is missed."""
    image, claim = with_claim("allaes128_table_ctr32")
    kernel = image.symbol(claim.function)
    code = image.segments[0].data[kernel.address - image.segments[0].address :][: kernel.size]
    (at,) = (at for at in range(0, len(code), 2) if code[at : at + 2] == b"\x12\x04")
    assert verdict(changed(image, kernel.address + at, b"\xc0\x07"), claim).outcome == "wrong"


@pytest.mark.exhaustive
def test_a_slow_kernel_is_not_called_wrong():
    """The longest trial takes it over two million instructions."""
    build = Build("cortex-m0", "tiny")
    image, claim = with_claim("allaes_chain_cbc over allaes256_encrypt_blocks", build)
    assert example.find(image, CORES[build.core], claim, Shape()) is None
