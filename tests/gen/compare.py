"""Prints the table of docs/scheduler.md: gcc, clang and the scheduler on the AES S-box circuits that are named.

Each makes `void sbox(uint32_t planes[8])` for the Cortex-M4, and the simulator counts the whole call.
"""

import random
import struct
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from tabulate import tabulate

from allaes.gen import slp
from allaes.gen.generate import generate
from allaes.gen.isa import THUMB2, C
from allaes.gen.job import Job, Seam
from allaes.gen.lower import first_program, push_inversions
from allaes.gen.search.rounds import search
from allaes.sim.machine import Machine
from allaes.target.image import Image
from gen.running import evaluate
from support.assemble import assemble, function
from support.build import Build, link, run

CORE = "cortex-m4"
COMPILERS = {"gcc": ["arm-none-eabi-gcc"], "clang": ["clang", "--target=arm-none-eabi"]}
SECONDS = 10
_REGISTERS = tuple(f"r{n}" for n in (*range(1, 9), 0, *range(9, 13), 14))
_PLANES = struct.Struct("<8I")


def job_for(path):
    """Without the final NOTs, which AES leaves to the round keys."""
    job = Job(slp.read(path), Seam("SBOX", THUMB2, _REGISTERS, _REGISTERS[:8], _REGISTERS[:8]))
    constant = sum((word & 1) << bit for bit, word in enumerate(reversed(evaluate(job.circuit, [0] * 8))))
    return replace(job, circuit=push_inversions(replace(job, circuit=job.circuit.with_constants(0, constant))))


def cycles(elf, circuit):
    machine, planes = Machine(Image.load(elf), CORE), random.Random(0).randbytes(_PLANES.size)
    address = machine.alloc(planes)
    result = machine.call("sbox", address)
    assert machine.read(address, _PLANES.size) == _PLANES.pack(*evaluate(circuit, _PLANES.unpack(planes)))
    return result.cycles


def compiled(circuit, compiler):
    """The best of three optimisation levels."""
    lines = [f"uint32_t {wire} = planes[{index}];" for index, wire in enumerate(circuit.inputs)]
    lines += [
        "uint32_t " + C.templates[g.kind].format(d=g.output, a=g.inputs[0], b=g.inputs[-1]) for g in circuit.gates
    ]
    lines += [f"planes[{index}] = {wire};" for index, wire in enumerate(circuit.outputs)]
    source = "#include <stdint.h>\nvoid sbox(uint32_t planes[8]) {\n" + "\n".join(lines) + "\n}\n"
    counts = []
    with tempfile.TemporaryDirectory() as folder:
        for level in ("-O2", "-O3", "-Os"):
            output = Path(folder) / f"sbox{level}.o"
            flags = (*Build(CORE).core_flags, level, "-ffreestanding", "-fomit-frame-pointer", "-fshort-enums")
            run(*COMPILERS[compiler], *flags, "-xc", "-c", "-", "-o", output, input=source)
            counts.append(cycles(link(Build(CORE), output, with_library=False), circuit))
    return min(counts)


def scheduled(program, job):
    macro = generate(program, job, "")
    body = (
        f"push {{r0, r4-r11, lr}}; sub sp, #SBOX_SPILL; ldm r0, {{r1-r8}}; .balign 4; SBOX {', '.join(_REGISTERS)};"
        "add sp, #SBOX_SPILL; pop {r0}; stm r0!, {r1-r8}; pop {r4-r11, pc}"
    )
    return cycles(assemble(CORE, f"\n{macro.text}\n{function('sbox', body)}"), job.circuit), macro.totals


def row(path):
    job = job_for(path)
    cells = [path.name, *(compiled(job.circuit, compiler) for compiler in COMPILERS)]
    for each in (replace(job, rewrite=False), job):
        *_, last = search(first_program(each), each, SECONDS, seed=1)
        call, totals = scheduled(last.best, each)
        cells.append(f"{call} ({totals.instructions}, {totals.cost})")
    return cells


if __name__ == "__main__":
    rows = [row(Path(name)) for name in sys.argv[1:]]
    print(tabulate(rows, ["Circuit", *COMPILERS, "Order and spills", "With rewrites"], tablefmt="github"))
