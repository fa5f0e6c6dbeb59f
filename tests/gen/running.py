"""Runs a generated macro for real: assembled and simulated, or compiled for the host."""

import ctypes
import random
import re
import struct

from allaes.gen.circuit import Circuit, Gate
from allaes.paths import BUILD_ROOT
from allaes.sim.machine import Machine
from allaes.target.image import Image
from support.assemble import assemble, function
from support.build import run

CORES = {"thumb2": "cortex-m4", "thumb1": "cortex-m0", "rv32": "rv32i"}
CORES |= {"m7": "cortex-m7", "m33": "cortex-m33", "m7-m33": "cortex-m7"}
MODIFIERS = ("ror 8", "lsl 3", "lsr 31", "ror 16", "0x0f0f0f0f", "0xff000000")
_ARM = [*(f"r{n}" for n in range(13)), "lr"]
_RV32 = [f"x{n}" for n in range(31, 2, -1)]
_ARRAY = 256  # bytes in each of src, dst and the frame
_WORDS = struct.Struct(f"<{_ARRAY // 4}I")
_ONES = 0xFFFF_FFFF
_LOGIC = {
    "XOR": lambda a, b: a ^ b,
    "XNOR": lambda a, b: ~(a ^ b),
    "AND": lambda a, b: a & b,
    "NAND": lambda a, b: ~(a & b),
    "OR": lambda a, b: a | b,
    "NOR": lambda a, b: ~(a | b),
    "BIC": lambda a, b: a & ~b,
    "ORN": lambda a, b: a | ~b,
    "NOT": lambda a, _: ~a,
    "COPY": lambda _, b: b,
}
_SHIFTS = {"lsl": lambda x, n: x << n, "lsr": lambda x, n: x >> n, "ror": lambda x, n: x >> n | x << 32 - n}


def evaluate(circuit, words):
    """The tests' own reading of a circuit, on 32-bit words."""
    values = dict(zip(circuit.inputs, words, strict=True))
    for gate in circuit.without_moves().gates:
        a, b = values[gate.inputs[0]], values[gate.inputs[-1]]
        if gate.modifier.startswith("0x"):
            b = int(gate.modifier, 16)
        elif gate.modifier == "rev16":
            b = b >> 8 & 0x00FF00FF | b << 8 & 0xFF00FF00
        elif gate.modifier:
            b = _SHIFTS[gate.modifier[:3]](b, int(gate.modifier[4:]))
        values[gate.output] = _LOGIC[gate.kind](a, b) & _ONES
    return [values[wire] for wire in circuit.outputs]


def random_circuit(seed, inputs, outputs, gates, modifiers=(), share=1 / 6):
    """Has dead gates, gates that read one wire twice, and outputs that are inputs or repeat. That share of the
    gates that can take one of `modifiers` do."""
    choice = random.Random(seed)
    wires, made = [f"i{n}" for n in range(inputs)], []
    for number in range(gates):
        kind = choice.choice([*_LOGIC, "XOR", "XOR", "XOR", "XNOR"])
        sources = (choice.choice(wires[-6:]), choice.choice(wires))
        flexible = modifiers and kind in ("XOR", "AND", "OR", "BIC", "COPY") and choice.random() < share
        modifier = choice.choice(modifiers) if flexible else ""
        if kind == "COPY" and modifier.startswith("0x"):
            modifier = "rev16" * (modifier == "0xff000000")
        lone = kind in ("NOT", "COPY") or modifier.startswith("0x")
        made.append(Gate(kind, f"g{number}", sources[: 1 if lone else 2], modifier))
        wires.append(f"g{number}")
    results = [choice.choice(wires if choice.random() < 0.3 else wires[-outputs - 2 :]) for _ in range(outputs)]
    return Circuit(tuple(wires[:inputs]), tuple(results), tuple(made))


class Runner:
    """Calls a macro's text with each input in its place. Memory operands count from `src`, `dst` or sp."""

    def __init__(self, text, seam):
        self.seam = seam
        self.cycles = self.instructions = None
        if seam.isa.name == "c":
            self._compile(text)
        else:
            self._assemble(text)

    def _compile(self, text):
        names = re.search(r"#define \w+\((.*?)\)", text)[1].split(", ")
        self._slots = {name: index for index, name in enumerate(names)}
        arguments = ", ".join(name if name in ("src", "dst") else f"r[{self._slots[name]}]" for name in names)
        source = BUILD_ROOT / "tests" / f"macro-{abs(hash(text))}.c"
        source.parent.mkdir(parents=True, exist_ok=True)
        body = f"void run(uint32_t *r, uint32_t *src, uint32_t *dst) {{ {self.seam.macro}({arguments}); }}"
        source.write_text(f"#include <stdint.h>\n{text}{body}\n")
        library = source.with_suffix(".so")
        run("cc", "-O1", "-shared", "-fPIC", source, "-o", library)
        self._run = ctypes.CDLL(str(library)).run
        source.unlink()
        library.unlink()

    def _assemble(self, text):
        seam, rv32 = self.seam, self.seam.isa.name == "rv32"
        names = [*seam.registers, *seam.parking, *seam.parameters]
        by_need = sorted(names, key=lambda name: (name in seam.parking, name not in seam.low))
        pool = _RV32 if rv32 else _ARM
        if seam.parking:
            pool = [*_ARM[: len(names) - len(seam.parking)], *_ARM[8:]]
        self._slots = dict(zip(by_need, pool, strict=False))
        use = f"{seam.macro} {', '.join(self._slots[name] for name in names)}"
        wrapper = f"push {{lr}}; sub sp, #{_ARRAY}; BODY; nop; add sp, #{_ARRAY}; pop {{pc}}"
        if seam.isa.pipelines:  # so that nothing pairs with the macro, or waits for it
            wrapper = wrapper.replace("BODY", "isb; BODY; isb")
        if rv32:
            wrapper = f"addi sp, sp, -{_ARRAY}; BODY; addi sp, sp, {_ARRAY}; ret"
        bodies = (function(name, wrapper.replace("BODY", body)) for name, body in (("run", use), ("empty", "")))
        source = f"\n{text}\n{''.join(bodies)}"
        self._machine = Machine(Image.load(assemble(CORES[seam.isa.name], source)), CORES[seam.isa.name])

    def __call__(self, words):
        seam = self.seam
        arrays = {name: [0] * (_ARRAY // 4) for name in ("src", "dst", "sp")}
        registers = {}
        for place, word in zip(seam.inputs, words, strict=True):
            if place in self._slots:
                registers[place] = word
            else:
                base, index = self._cell(place)
                arrays[base][index] = word
        registers = (self._call_c if seam.isa.name == "c" else self._simulate)(registers, arrays)
        cells = (None if place in self._slots else self._cell(place) for place in seam.outputs)
        return [
            arrays[cell[0]][cell[1]] if cell else registers[place]
            for cell, place in zip(cells, seam.outputs, strict=True)
        ]

    def _cell(self, place):
        return re.search("src|dst|sp", place)[0], int(re.search(r"\d+", place)[0]) // (
            1 if self.seam.isa.name == "c" else 4
        )

    def _call_c(self, registers, arrays):
        lists = [[registers.get(name, 0) for name in self._slots], arrays["src"], arrays["dst"]]
        buffers = [(ctypes.c_uint32 * len(words))(*words) for words in lists]
        self._run(*buffers)
        arrays["src"], arrays["dst"] = buffers[1:]
        return dict(zip(self._slots, buffers[0], strict=True))

    def _simulate(self, registers, arrays):
        machine = self._machine
        machine.free_all()
        empty = machine.call("empty")
        entry = machine.prepare_call("run")
        bases = {"src": machine.alloc(_ARRAY), "dst": machine.alloc(_ARRAY), "sp": machine.register("sp") - 4 - _ARRAY}
        for name, base in bases.items():
            machine.write(base, _WORDS.pack(*arrays[name]))
        for name, word in (registers | {name: bases[name] for name in self.seam.parameters}).items():
            machine.set_register(self._slots[name], word)
        result = machine.run(entry)
        self.instructions = result.instructions - empty.instructions
        self.cycles = result.cycles and result.cycles - empty.cycles
        arrays.update({name: _WORDS.unpack(machine.read(base, _ARRAY)) for name, base in bases.items()})
        return {name: machine.register(register) for name, register in self._slots.items()}
