"""The functions that the manual shows do what it says."""

import re

from allaes.paths import SOURCE_ROOT
from support.build import INCLUDE, Build, run
from support.mode_reference import cmac, sealed
from support.modes import Message
from support.qemu import run_program
from support.reference import sequence

BUILD = Build("cortex-m4")
BYTES = sequence(16)


def snippets(page, language):
    return "\n".join(re.findall(rf"```{language}\n(.*?)```", (SOURCE_ROOT / "docs" / page).read_text(), re.DOTALL))


def array(name, data):
    return f"static uint8_t {name}[64] = {{{', '.join(map(str, data))}}};"


def test_choosing(tmp_path):
    frame = b"hd" + b"".join(sealed("ccm", BYTES, Message(BYTES[:13], b"hd", b"payload"), 4))
    data = {"bytes": BYTES, "record": b"text", "frame": frame, "mic": cmac(BYTES, BYTES + BYTES[:5])}
    (tmp_path / "manual.c").write_text(f"""
        #include "runtime.h"
        #include <allaes.h>
        {snippets("choosing.md", "c")}
        {" ".join(array(name, content) for name, content in data.items())}
        int main(void)
        {{
            allaes128_key key;
            allaes_gcm gcm;
            allaes128_setkey(&key, bytes);
            allaes_gcm_init(&gcm, allaes128_as_ctr(&key));
            int failed = seal_record(&gcm, bytes, bytes, record, 4) || open_frame(&key, bytes, frame, 2, 7);
            print_hex(record, 20);
            print_hex(frame, 9);
            return failed || check_mic(&key, bytes, bytes, 5, mic) || !check_mic(&key, bytes, bytes, 6, mic);
        }}""")
    record = b"".join(sealed("gcm", BYTES, Message(BYTES[:12], BYTES[:13], b"text"), 16))
    assert run_program(BUILD, tmp_path / "manual.c") == [record.hex(), b"hdpayload".hex()]


def test_cpp():
    program = "#include <allaes.hpp>\n" + snippets("integration.md", "cpp")
    compiler = ["arm-none-eabi-g++", "-ffreestanding", "-Wall", "-Werror", f"-I{INCLUDE}"]
    assert "allaes_wipe" in run(*compiler, "-S", "-o-", "-xc++", "-", input=program)
