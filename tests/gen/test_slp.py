"""The circuit reader."""

import contextlib
import re
import subprocess

import pytest

from allaes.errors import AllaesError
from allaes.gen import slp
from allaes.gen.circuit import Circuit, Gate
from allaes.gen.isa import THUMB2

ADDER = Circuit(
    ("x0", "x1", "c"),
    ("y1", "y0"),
    (
        Gate("XOR", "t1", ("x0", "x1")),
        Gate("XNOR", "y0", ("t1", "c")),
        Gate("AND", "t2", ("t1", "c")),
        Gate("NOT", "y1", ("t2",)),
    ),
)
GATES = "XOR t1 x0 x1\nXNOR y0 t1 c\nAND t2 t1 c\nNOT y1 t2\n"
OLD = f"""# Made by: Zoë
begin circuit ADDER
Inputs: x0:x1 c
Outputs: y1:y0
Internal: t1:t2
GateSyntax: GateName Output Inputs

begin SLP
{GATES}end SLP
end circuit
"""
NEW = "%NCFF-0.1-2026 (NIST Circuit File Format)\n\n## Circuit\n  % Inputs: 3\n" + OLD.replace(
    "AND", "%%% Level 2\nAND"
)
SAVED_AS = {
    "old": OLD.encode(),
    "new": NEW.encode(),
    "bare": f"Inputs: x0, x1, c\nOutputs: y1 y0\n{GATES}".strip().encode(),
    "assignments": OLD.replace("XOR t1 x0 x1", "t1 = XOR(x0, x1)").replace("NOT y1 t2", "y1=not(t2)").encode(),
    "crlf": OLD.replace("\n", "\r\n").encode(),
    "cr": OLD.replace("\n", "\r").encode(),
    "bom": OLD.encode("utf-8-sig"),
    "utf-16": OLD.encode("utf-16"),
    "latin-1": OLD.encode("latin-1"),
    "upper": OLD.upper().encode(),
    "mixed case": OLD.replace("XOR t1", "xor T1").encode(),
    "spaces": OLD.replace(" ", " \t\N{NO-BREAK SPACE}").replace("\n", "  \n\n  ").encode(),
    "comments": OLD.replace("x1\n", "x1 # XOR t1 a b\n// note\n").encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_way_a_file_is_saved_makes_no_difference(form, tmp_path):
    (tmp_path / "adder.slp").write_bytes(SAVED_AS[form])
    assert slp.read(tmp_path / "adder.slp") == ADDER


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("t2 t1 c", "t2 t9 c", r":11: wire 't9' is undefined"),
        ("t2 t1 c", "t2 t2 c", r":11: wire 't2' is undefined"),
        ("AND t2", "AND T1", r":11: wire `t1` is set twice, first on line 9"),
        ("AND t2", "AND c", r":11: wire `c` is set twice, first on line 3"),
        ("x0:x1 c", "x0:x1 x1", r":3: wire `x1` is set twice"),
        ("AND", "MUX", r":11: unknown gate 'MUX'"),
        ("t2 t1 c", "t2 t1", r":11: AND takes 3 wires"),
        ("NOT y1 t2", "NOT y1 t2 t1", r":12: NOT takes 2 wires"),
        ("t2 t1 c", "t2 t1 0x12345678", r":11: 0x12345678 fits no Thumb-2 opcode"),
        ("NOT y1 t2", "COPY y1 t2 0xff", r":12: COPY takes a wire, not a constant"),
        ("AND t2", "AND t*/", r":11: 't\*/' is not a wire name"),
        ("NOT y1 t2", "", r":4: output `y1` is never set"),
        ("Inputs: x0:x1 c", "", r":9: a gate before the `Inputs:` line"),
        ("Outputs: y1:y0", "", r": no `Outputs:` line"),
        ("Output Inputs", "Inputs Output", r":6: the only gate syntax known"),
        ("end circuit", OLD, r":16: a second `Inputs:` line"),
        ("x0:x1", "x0:x99999999999999999999", r":3: more than the limit of 512"),
        (OLD, "", r": no `Inputs:` line"),
    ],
)
def test_a_fault_is_named_with_its_line(good, bad, message):
    with pytest.raises(AllaesError, match="^adder" + message):
        slp.parse(OLD.replace(good, bad), "adder")


@pytest.mark.parametrize("kind", ["XOR", "AND", "OR", "BIC"])
def test_a_constant_is_accepted_if_and_only_if_it_assembles(kind):
    words = [bits << shift & 0xFFFF_FFFF for bits in (0x81, 0xFF, 0x101, 0x8000_0001) for shift in range(32)]
    words += [0x5A * pattern for pattern in (0, 0x0101, 0x0001_0001, 0x0100_0100, 0x0101_0101, 0x0100_0001)]
    words += [word ^ 0xFFFF_FFFF for word in words]
    accepted = set()
    for line, word in enumerate(words, 2):
        with contextlib.suppress(AllaesError):
            slp.parse(f"Inputs: a\nOutputs: b\n{kind} b a {word:#x}", "constant")
            accepted.add(line)

    code = [".syntax unified", *(THUMB2.templates[kind].format(d="r0", a="r1", b=f"#{word:#x}") for word in words)]
    clang = ["clang", "--target=thumbv7m-none-eabi", "-c", "-x", "assembler", "-o", "/dev/null", "-"]
    errors = subprocess.run(clang, input="\n".join(code), capture_output=True, text=True).stderr
    refused = {int(line) for line in re.findall(r"<stdin>:(\d+):\d+: error", errors)}
    assert accepted == set(range(2, len(words) + 2)) - refused


def test_the_limits_are_exact(tmp_path):
    chain = "Inputs: t0\nOutputs: t1\n" + "".join(f"NOT t{n + 1} t{n}\n" for n in range(slp.MAX_GATES))
    assert len(slp.parse(chain, "chain").gates) == slp.MAX_GATES
    with pytest.raises(AllaesError, match="chain:5003: more than the limit of 5000 gates"):
        slp.parse(chain + "NOT last t0", "chain")
    (tmp_path / "big").write_bytes(bytes(slp.MAX_BYTES + 1))
    with pytest.raises(AllaesError, match="larger than the limit of 2 MB"):
        slp.read(tmp_path / "big")
