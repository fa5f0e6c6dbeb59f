"""The worked example, as its user runs it."""

import random
import subprocess

from allaes.paths import SOURCE_ROOT
from support.build import run

SCRIPT = SOURCE_ROOT / "examples" / "decrypt_image" / "run.sh"


def test_the_target_decrypts_what_openssl_encrypted(tmp_path):
    (tmp_path / "my image.bin").write_bytes(random.Random(1).randbytes(20_011))
    assert run(SCRIPT, "my image.bin", cwd=tmp_path) == "the target recovered all 20011 bytes\n"


def test_a_missing_image_is_a_usage_error(tmp_path):
    done = subprocess.run([SCRIPT, tmp_path / "absent"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "IMAGE is a file" in done.stderr
