"""Unwinds a simulated call from its .debug_frame, as a debugger does, and compares that with how the call began."""

import bisect
import contextlib

from elftools.dwarf.callframe import FDE, RegisterRule
from elftools.elf.elffile import ELFFile
from unicorn import UC_HOOK_CODE

from allaes.sim.processor import EXIT_ADDRESS
from builds.watching import hooked
from support.residue import registers

MOST_FRAMES = 16


def read_rules(path):
    """Each row of the unwind tables, with the addresses that it covers, in order."""
    rules = []
    with open(path, "rb") as file:
        for entry in ELFFile(file).get_dwarf_info().CFI_entries():
            if isinstance(entry, FDE):
                rows, end = entry.get_decoded().table, entry["initial_location"] + entry["address_range"]
                rules += zip([row["pc"] for row in rows], [*(row["pc"] for row in rows[1:]), end], rows, strict=True)
    return sorted((rule for rule in rules if rule[0] < rule[1]), key=lambda rule: rule[0])


class Unwinder:
    """Judges each instruction of `functions`, the first time that it runs."""

    def __init__(self, image, functions):
        self.rules = read_rules(image.path)
        self.names = {
            address: symbol.name
            for symbol in functions
            for address in range(symbol.address, symbol.address + symbol.size, 2)
        }
        self.judged, self.faults = set(), {}
        self.is_thumb = image.isa == "thumb"
        self.sp, self.link = (13, 14) if self.is_thumb else (2, 1)

    def rule_at(self, address):
        start, end, row = self.rules[bisect.bisect_right(self.rules, address, key=lambda rule: rule[0]) - 1]
        return row if start <= address < end else None

    def unwind(self, machine, pc, values):
        """Returns the registers of the outermost caller, or None if the tables do not lead there."""
        for _ in range(MOST_FRAMES):
            row = self.rule_at(pc)
            if row is None:
                return None
            frame, inner = values[row["cfa"].reg] + row["cfa"].offset, list(values)
            for number in range(len(values)):
                rule = row.get(number)
                if rule and rule.type == RegisterRule.OFFSET:
                    if not inner[self.sp] <= frame + rule.arg < machine.stack_top:
                        return None
                    values[number] = int.from_bytes(machine.read(frame + rule.arg, 4), "little")
                elif rule and rule.type == RegisterRule.REGISTER:
                    values[number] = inner[rule.arg]
            values[self.sp] = frame
            if values[self.link] & ~1 == EXIT_ADDRESS:
                return values
            pc = (values[self.link] & ~1) - 2  # inside the call
        return None

    @contextlib.contextmanager
    def watch(self, machine):
        names = [f"r{n}" for n in range(13)] + ["sp", "lr"] if self.is_thumb else [f"x{n}" for n in range(32)]
        names = names[: 16 if machine.core.name == "rv32ec" else None]
        kept = [self.sp, *map(names.index, registers(machine)[1])]
        at_entry, seen = [], set()

        def mark_and_prepare(*call):
            for number in kept[1:]:
                machine.set_register(names[number], 0x5A5A_0000 + number)
            entry = type(machine).prepare_call(machine, *call)
            at_entry[:] = [machine.register(names[number]) for number in kept]
            return entry

        def judge(_uc, pc, _size, _data):
            if pc in self.names and pc not in seen:
                seen.add(pc)
                self.judged.add(self.names[pc])
                outer = self.unwind(machine, pc, [machine.register(name) for name in names])
                if outer is None:
                    self.faults.setdefault(self.names[pc], f"no backtrace from {pc:#x}")
                elif wrong := [names[n] for n, value in zip(kept, at_entry, strict=True) if outer[n] != value]:
                    self.faults.setdefault(self.names[pc], f"the caller's {wrong[0]} is lost at {pc:#x}")

        machine.prepare_call = mark_and_prepare
        try:
            with hooked(machine, UC_HOOK_CODE, judge):
                yield
        finally:
            del machine.prepare_call
