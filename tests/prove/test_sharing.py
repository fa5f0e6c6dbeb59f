"""A proof serves a second image only if that holds the bytes which the proof read."""

import dataclasses

from allaes.prove import runner
from allaes.target.facts import CORES
from prove.images import with_claim


def test_a_changed_copy_gets_its_own_verdict(tmp_path):
    image, claim = with_claim("allaes128_table_encrypt_blocks")
    content = image.path.read_bytes()
    entry = bytes([0x7C, 0x84, 0xF8, 0x7C, 0x77])
    assert content.count(entry) == 1
    (tmp_path / "same.elf").write_bytes(content)
    (tmp_path / "changed.elf").write_bytes(content.replace(entry, b"\x7c\x85" + entry[2:]))
    first = runner.Task(image.path, CORES["cortex-m4"], claim)
    copies = [dataclasses.replace(first, elf=tmp_path / name) for name in ("same.elf", "changed.elf")]
    subject = runner.Subject(
        "copies", first.core, [first, *copies, dataclasses.replace(first, core=CORES["cortex-m3"])]
    )

    runner.prove_all([subject], 600, quick=False)

    proved, same, changed, on_a_lesser_core = subject.verdicts
    assert (proved.outcome, same.outcome, changed.outcome) == ("proved", "proved", "wrong")
    assert same.seconds == 0 < on_a_lesser_core.seconds
