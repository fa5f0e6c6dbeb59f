"""Random encodings run one at a time, in the checkers' interpreter and in Unicorn."""

import random
import re
from collections import Counter

import pytest
import unicorn
from unicorn import arm_const, riscv_const

from allaes.check.interpreter import Interpreter, value_of
from allaes.check.isa import translate
from allaes.check.isa.meaning import CARRY_FLAG, GE_FLAGS, NZ, OVERFLOW_FLAG, UnsupportedError
from allaes.target.facts import CORES
from allaes.target.instruction import IllegalInstructionError
from allaes.target.isa import ISAS, THUMB

CODE, DATA, SIZE = 0x1000, 0x20000, 0x8000
EDGES = (0, 1, 2, 31, 32, 33, 0x7F, 0x80, 0xFF, 0x7FFF, 0x8000, 0x7FFF8000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF)

# What is not integer code, or has effects that a function call cannot have.
NOT_INTEGER = re.compile(
    r"v|f[ls]|[lsm][dtcr][cr]|cdp|svc|bkpt|udf|trap|hlt|hint|wf[ie]|sev|m[rs][rs]|cps|dbg|set|srs|rfe|tt|sg|bl?xns"
    r"|crc|sha|aes|dcps|esb|csdb|p?ssbb|pldw|bxj|[sh][mv]c|eret|ldaexd|ldrexd|st[rl]exd|dfb"
)


class Pair:
    """The two emulators, over the same memory."""

    def __init__(self, core, uc, register_ids, nop):
        self.core, self.uc, self.ids, self.nop = CORES[core], uc, register_ids, nop
        self.random = random.Random(1)
        uc.mem_map(0, DATA + SIZE)
        uc.mem_write(0, self.random.randbytes(DATA + SIZE))
        self.written = []
        uc.hook_add(unicorn.UC_HOOK_MEM_WRITE, lambda _, __, at, size, *___: self.written.extend(range(at, at + size)))

    def decode(self, code):
        try:
            return ISAS[self.core.isa].decode(code, self.core)
        except IllegalInstructionError:
            return None

    def start(self, code):
        self.uc.mem_write(CODE, code + self.nop)
        self.uc.ctl_remove_cache(CODE, CODE + 16)
        ours = Interpreter(self.core, lambda at, size: bytes(self.uc.mem_read(at, size)))
        choose = self.random.choice(
            [
                lambda: self.random.choice(EDGES),
                lambda: self.random.getrandbits(32),
                lambda: self.random.randrange(0x3000, 0x4000),
                lambda: self.random.randrange(0x3000, 0x4000, 4),
            ]
        )
        for slot, register in self.ids.items():
            ours.slots[slot] = self.random.randrange(DATA, DATA + 0x1000, 8) if self.is_sp(slot) else choose()
            self.uc.reg_write(register, ours.slots[slot])
        return ours

    def is_sp(self, slot):
        return slot == ISAS[self.core.isa].stack_pointer

    def agree(self, ours, count, thumb, pc_id, text):
        """Returns False if Unicorn refuses the instruction, or its address."""
        self.written.clear()
        try:
            ours.run(CODE, -1, count)
            self.uc.emu_start(CODE | thumb, ours.pc, count=count)
        except unicorn.UcError:
            return False
        expected = {slot: self.uc.reg_read(register) for slot, register in self.ids.items()}
        assert {slot: ours.slots[slot] for slot in self.ids} == expected, text
        assert ours.pc == self.uc.reg_read(pc_id), text
        assert set(ours.stores) == {address & ~3 for address in self.written}, text
        for cell in ours.stores:
            assert value_of(ours.cells[cell]).to_bytes(4, "little") == self.uc.mem_read(cell, 4), text
        return True


def thumb_encoding(rng):
    """Weighted towards the crowded corners of the encoding space."""
    kind = rng.randrange(10)
    if kind < 2:
        return rng.randrange(0xE800).to_bytes(2, "little")
    first, second = rng.randrange(0xE800, 0x10000), rng.getrandbits(16)
    if kind < 5:
        first = rng.randrange(0xFA00, 0xFC00)
        second = rng.choice([second | 0xF000, second & ~0xE0, second & ~0x80, second & 0x0F30 | 0xF080 | first & 15])
    elif kind == 5:
        first, second = rng.randrange(0xF200, 0xF400), second & rng.choice([0x7FDF, 0x0F0F])
    elif kind == 6:
        first, second = rng.choice([(0xEE00 | first & 0x1F, second & 0xF080 | 0xA10), (first, second & 0x7FFF)])
    elif kind == 7:
        first = rng.choice([0xE8D0 | first & 15, 0xEC00 | first & 0x1FF, 0xEA4F | first & 0x30, 0xF800 | first & 0x17F])
        second = rng.choice([second & 0x1F | 0xF000, second & 0xF10F | 0xA00, second & 0x7FFF, second & 0xF03F])
    return first.to_bytes(2, "little") + second.to_bytes(2, "little")


def is_unpredictable(text, code, in_it_block):
    """Encodings that Capstone prints but the architecture leaves undefined."""
    name, _, operands = text.partition(" ")
    registers = re.findall(r"\b(?:r\d+|sb|sl|fp|ip|sp|lr|pc|[sd]\d+)\b", operands)
    if re.match("rev|rbit|clz", name) and len(code) == 4 and (code[0] ^ code[2]) & 15:  # Rm is encoded twice
        return True
    if len(code) == 4 and ("pc" in re.sub(r"\[pc(, #[^\]]*)?\]$|pc\}", "", operands) or registers[:1] == ["sp"]):
        return not (name in ("tbb", "tbh") and registers[1] != "pc") and not re.match(r"ldr\S* pc, \[(?!pc)", text)
    if re.match("v?(ld|st)", name) and re.search(r"!|\], ", operands) and len(set(registers)) < len(registers):
        return True
    if re.match("ldrd|[su]m(ull|lal|aal|lsld)|vmov", name) and len(set(registers[:2])) < 2:
        return True
    sets_sp = re.match(r"(v?ld|pop|vmov|[su]m).*\bsp\b|(add|mov) sp, [^#]", re.sub(r"\[.*", "", text))
    wide_fpu = re.search(r"\bd(1[6-9]|[23]\d)|\[\d\]|^vmov\S* .*#|^v\S*\.[ius]?\d", text)
    return bool(sets_sp or wide_fpu or (in_it_block and re.match(r"it|cb|b[a-km-z][a-z]|bl[^x ]|movs r\d, r", text)))


def test_thumb_agrees_with_unicorn():
    uc = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
    uc.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M7)
    names = {slot: name for slot, name in enumerate(THUMB.registers) if name != "pc"}
    ids = {slot: getattr(arm_const, f"UC_ARM_REG_{name.upper()}") for slot, name in names.items()}
    pair, compared = Pair("cortex-m33", uc, ids, b"\x00\xbf"), Counter()
    rng = pair.random
    for _ in range(20_000):
        code = thumb_encoding(rng)
        instruction = pair.decode(code)
        text = instruction.text if instruction else "undefined"
        condition = rng.randrange(14) if rng.randrange(5) == 0 else None
        if text.startswith(("undefined", "it", "strex", "stlex")) or is_unpredictable(
            text, code, condition is not None
        ):
            continue
        try:
            translate(instruction, condition)
        except UnsupportedError:
            assert NOT_INTEGER.match(text), text
            continue
        if condition is not None:
            code = bytes([condition << 4 | 8, 0xBF]) + code
        ours = pair.start(code)
        ours.slots.update({NZ: rng.choice([0, 1, 1 << 31]), CARRY_FLAG: rng.getrandbits(1)})
        ours.slots.update({OVERFLOW_FLAG: rng.getrandbits(1), GE_FLAGS: (rng.getrandbits(32) & 0x01010101) * 0xFF})
        uc.reg_write(arm_const.UC_ARM_REG_XPSR, 1 << 24)
        uc.reg_write(arm_const.UC_ARM_REG_XPSR_NZCVQG, status(ours.slots))
        if pair.agree(ours, 1 + (condition is not None), 1, arm_const.UC_ARM_REG_PC, text):
            assert status(ours.slots) == uc.reg_read(arm_const.UC_ARM_REG_XPSR) & 0xF00F0000, text
            compared[text.split()[0].removesuffix(".w")] += 1
    assert compared.total() > 7000
    assert len(compared) > 200


@pytest.mark.parametrize(
    ("valid", "invalid"),
    [
        ("ea8c354c", "ea8cb54c"),  # eor: a bit that should be zero
        ("fa5ffbb6", "fa5ffbf6"),  # uxtb: likewise
        ("f3c45207", "f3c45227"),  # ubfx: likewise
        ("f3c45207", "f7c45207"),
        ("f3c4520b", "f3c4520c"),  # a field that ends beyond bit 31
        ("f3615414", "f3615413"),  # bfi: one that ends before it starts
        ("e92c06fb", "e92c16fb"),  # stmdb: the base written back, and stored
        ("e8805728", "e88f5728"),  # stm: at pc
    ],
)
def test_an_encoding_that_only_capstone_takes_is_refused(valid, invalid):
    def decode(opcode):
        return THUMB.decode(bytes.fromhex(opcode[2:4] + opcode[:2] + opcode[6:] + opcode[4:6]), CORES["cortex-m4"])

    assert decode(valid).text
    with pytest.raises(IllegalInstructionError, match="no valid encoding"):
        decode(invalid)


def status(slots):
    greater_or_equal = sum((slots[GE_FLAGS] >> 8 * lane & 1) << 16 + lane for lane in range(4))
    flags = slots[NZ] & 1 << 31 | (slots[NZ] == 0) << 30 | slots[CARRY_FLAG] << 29 | slots[OVERFLOW_FLAG] << 28
    return flags | greater_or_equal


def riscv_encoding(rng):
    if rng.randrange(3) == 0:
        return (rng.getrandbits(14) << 2 | rng.randrange(3)).to_bytes(2, "little")
    opcode = rng.choice([0x33, 0x33, 0x13, 0x13, 0x37, 0x17, 0x03, 0x23, 0x63, 0x6F, 0x67, 0x2F])
    if opcode == 0x2F:  # atomics
        return (rng.getrandbits(32) & ~0x707F | 0x202F).to_bytes(4, "little")
    top = rng.choice([0, 1, 0x20]) if opcode == 0x33 or rng.getrandbits(1) else rng.getrandbits(7)
    return (top << 25 | rng.getrandbits(18) << 7 | opcode).to_bytes(4, "little")


def test_riscv_agrees_with_unicorn():
    uc = unicorn.Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
    ids = {slot: getattr(riscv_const, f"UC_RISCV_REG_X{slot}") for slot in range(1, 32)}
    pair, compared = Pair("rv32imc", uc, ids, b"\x01\x00"), Counter()
    for _ in range(5000):
        code = riscv_encoding(pair.random)
        instruction = pair.decode(code)
        text = instruction.text if instruction else "undefined"
        if re.match(r"undefined|sc\.|(c\.)?s[lr][la]i .*0x[23].$", text):  # the last are RV64's
            continue
        if pair.agree(pair.start(code), 1, 0, riscv_const.UC_RISCV_REG_PC, text):
            compared[text.split()[0]] += 1
    assert compared.total() > 2500
    assert len(compared) > 95
