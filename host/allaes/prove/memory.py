"""What a kernel may read and write: its buffers, its live stack and the image's constants."""

from collections.abc import Callable
from dataclasses import dataclass

from allaes.check.isa import operations as op
from allaes.check.isa.operations import ONES
from allaes.prove.cancelling import known_after_cancelling
from allaes.prove.contents import Contents
from allaes.prove.control import FROM_DATA, both, implies
from allaes.prove.paths import Decider, Path, require_remembered
from allaes.prove.terms import DATA, INPUT, Table, Term, Word, known, linear_parts, support

STACK_SIZE = 0x10000
LAST_BLOCK = 1 << 40  # the offset that stands for the last block, where that is done first
_SIGN = 1 << 31


@dataclass(frozen=True)
class Buffer:
    """A buffer with a symbolic pointer has its cells above every real address."""

    name: str
    start: int  # its first cell
    size: int | None  # None for 16 bytes a block; then its cells count from the first block that is not yet done
    writable: bool
    pointer: Word
    marker: Term | None = None  # the part of a symbolic pointer that no other has

    def may_hold(self, address: Word) -> bool:
        """A compiler's masks can hide the marker, and leave a bare address."""
        return bool(self.marker and self.size and 0 <= known(address)[0] - (self.start >> 32) < self.size + 3)


class Memory:
    def __init__(self, contents: Contents, decider: Decider, stack_top: int) -> None:
        self.contents, self._image = contents, contents.image
        self._decider, self._terms = decider, decider.control.terms
        self.stack_top = stack_top  # above any arguments
        self.buffers: dict[str, Buffer] = {}
        self.fixed: dict[int, Word] = {}  # cells that no one may write
        self.blocks: Word = 0
        self.done: Word = 0  # blocks, before the path's start
        self.in_place: Word = 0
        self.recall: Callable[[int], Word | None] = lambda _: None  # a cell that an invariant has left out
        self.variables_read: set[str] = set()
        self._tables: dict[tuple[int, int, int], Table] = {}
        self._sp = self._image.architecture.stack_pointer

    def input_word(self, offset: int) -> Term:
        return self._terms.leaf(("input", offset), DATA | INPUT)

    def load(self, path: Path, address: Word, size: int, alignment: int) -> Word:
        if type(address) is int and size == 4 and address not in path.gaps:
            word = path.cells.get(address, self.fixed.get(address))
            if word is not None:
                return word
        if type(address) is Term and support(address) & DATA and FROM_DATA in self._decider.control.view(address):
            return self._look_up(path, address, size, alignment)
        return self._read(path, *self._locate(path, address, size, alignment, "reads"), size)

    def store(self, path: Path, address: Word, size: int, alignment: int, datum: Word) -> None:
        apply = self._terms.apply
        buffer, place = self._locate(path, address, size, alignment, "writes")
        if not (buffer.writable if buffer else self._on_stack(place)):
            where = f"`{buffer.name}`, which it may only read" if buffer else self._image.describe(place)
            raise self._decider.refusal(path, f"writes outside its outputs and its stack, to {where}")
        for cell, shift, mask in _pieces(place, size):
            word, gap = self._shifted(datum, shift), 0
            if mask != ONES:
                old = path.cells[cell] if cell in path.cells else self.recall(cell)
                gap = (ONES if old is None else path.gaps.get(cell, 0)) & ~mask
                word = apply(op.XOR, apply(op.AND, old or 0, mask ^ ONES), apply(op.AND, word, mask))
            path.cells[cell] = word
            if gap:
                path.gaps[cell] = gap
            else:
                path.gaps.pop(cell, None)
        while buffer and buffer.size is None and self.is_written(path, buffer.start + 16 * path.progress, 16):
            path.progress += 1

    @staticmethod
    def is_written(path: Path, start: int, size: int) -> bool:
        return all(cell in path.cells and cell not in path.gaps for cell in range(start, start + size, 4))

    def _on_stack(self, address: int) -> bool:
        return self.stack_top - STACK_SIZE <= address < self.stack_top

    def _locate(self, path: Path, address: Word, size: int, alignment: int, verb: str) -> tuple[Buffer | None, int]:
        """The buffer that holds the bytes, if any, and their place among the cells."""
        decider, terms = self._decider, self._terms
        buffer = None
        if type(address) is Term:
            require_remembered(address)
            markers = {term for term, factor in linear_parts(address)[1] if factor == 1}
            buffer = next((each for each in self.buffers.values() if each.marker in markers), None)
        if not buffer:
            address = decider.choose(path, address, "an address")
            buffer = next((each for each in self.buffers.values() if each.may_hold(address)), None)
        if buffer:
            if buffer.name == "spare" and decider.is_zero(path, buffer.pointer):
                raise decider.refusal(path, f"{verb} through a null `{buffer.name}`")
            relative = terms.linear((address, 1), (buffer.pointer, -1), (self.done, 0 if buffer.size else -16))
            offset = None if buffer.size else self._in_last_block(path, relative, size)
            if offset is None:
                offset = (decider.choose(path, relative, "an address") ^ _SIGN) - _SIGN
            address = terms.linear((buffer.pointer, 1), (offset & ONES, 1))
        else:
            offset = known(address)[0]
            if not self._on_stack(offset):
                buffer = next((b for b in self.buffers.values() if 0 <= offset - b.start < (b.size or 0)), None)
                offset -= buffer.start if buffer else 0
            elif offset < known(path.slots[self._sp])[0] or offset + size > self.stack_top:
                raise decider.refusal(path, f"{verb} outside the live stack")
        if alignment > 1 and not decider.is_zero(path, terms.apply(op.AND, address, alignment - 1)):
            raise decider.refusal(path, f"{verb} at an address that may not be a multiple of {alignment}")
        if not buffer:
            return None, offset
        if offset < 0:
            raise decider.refusal(path, f"{verb} `{buffer.name}` before its start, or in a block that is finished")
        last = offset + size - 1
        if buffer.size:
            is_inside = last < buffer.size
        else:
            is_inside = offset >= LAST_BLOCK or decider.is_below(path, terms.add(self.done, last // 16), self.end(path))
        if not is_inside:
            raise decider.refusal(path, f"{verb} past the end of `{buffer.name}`")
        return buffer, buffer.start + offset

    def end(self, path: Path) -> Word:
        """Of the blocks that are done in order."""
        return self._terms.subtract(self.blocks, int(path.last_first))

    def _in_last_block(self, path: Path, offset: Word, size: int) -> int | None:
        """A kernel that works on pairs may start with the odd block at the end."""
        out, control = self.buffers.get("out"), self._decider.control
        if (
            type(offset) is int
            or self.done != 0
            or not out
            or any(0 <= at - out.start < LAST_BLOCK for at in path.cells)
        ):
            return None
        condition = both(self._decider.domain, path.condition)
        within = control.only_value(self._terms.linear((offset, 1), (self.blocks, -16), (16, 1)), condition)
        if within is None or within + size > 16 or not implies(condition, control.holds(self.blocks)):
            return None
        if not path.last_first and control.only_value(offset, condition) is not None:
            return None
        path.last_first = True
        return LAST_BLOCK + within

    def _shifted(self, word: Word, left: int) -> Word:
        return self._terms.apply(op.SHIFT_LEFT if left > 0 else op.SHIFT_RIGHT, word, abs(left))

    def _read(self, path: Path, buffer: Buffer | None, place: int, size: int) -> Word:
        datum: Word = 0
        for cell, shift, mask in _pieces(place, size):
            piece = self._terms.apply(op.AND, self._cell(path, buffer, cell, mask), mask)
            datum = self._terms.apply(op.XOR, datum, self._shifted(piece, -shift))
        return datum

    def _cell(self, path: Path, buffer: Buffer | None, cell: int, mask: int) -> Word:
        if buffer and buffer.name == "in":
            return self._input_cell(path, cell - buffer.start, mask)
        if cell in self.fixed:
            return self.fixed[cell]
        if not buffer and not self._on_stack(cell):
            return self._image_cell(path, cell, mask)
        word = path.cells[cell] if cell in path.cells else self.recall(cell)
        if word is None or path.gaps.get(cell, 0) & mask:
            where = f"byte {cell - buffer.start} of `{buffer.name}`" if buffer else "a word of the stack"
            raise self._decider.refusal(path, f"reads {where}, which has not been written")
        return word

    def _input_cell(self, path: Path, offset: int, mask: int) -> Word:
        output = self.buffers.get("out")
        if not output:
            path.progress = max(path.progress, offset // 16 + 1)
            return self.input_word(offset)
        is_overwritten = (cell := output.start + offset) in path.cells and mask & ~path.gaps.get(cell, 0)
        if is_overwritten and not self._decider.is_zero(path, self.in_place):
            raise self._decider.refusal(path, "reads `in` after writing the same bytes of `out`, which may be `in`")
        return self.input_word(offset)

    def _image_cell(self, path: Path, cell: int, mask: int) -> Word:
        first, last = cell + ((mask & -mask).bit_length() - 1) // 8, cell + (mask.bit_length() - 1) // 8
        found = self.contents.read(first, last + 1 - first)
        if not found:
            raise self._decider.refusal(path, f"reads {first:#010x}, outside its buffers, its stack and the image")
        if found.data is None:  # such as the stack protector's
            return self._terms.leaf(("variable", cell), DATA)
        if found.writable and (name := self._image.symbol_at(first)):
            self.variables_read.add(name)
        return int.from_bytes(found.data, "little") << 8 * (first - cell)

    def _look_up(self, path: Path, address: Term, size: int, alignment: int) -> Word:
        """Every entry that the index could choose must be readable."""
        base = linear_parts(address)[0] & ONES
        index = self._terms.subtract(address, base)
        value, unknown = known(index)
        if isinstance(index, Term) and unknown.bit_count() > 8:
            value, unknown = known_after_cancelling(index)
        key = base + value & ONES, unknown, size
        if key not in self._tables or (key[0] | unknown) % alignment:
            require_remembered(address if unknown.bit_count() > 8 else 0)
            places = tuple(place for place in range(32) if unknown >> place & 1)
            if len(places) > 8:
                raise self._decider.refusal(path, "an address depends on more than eight bits of the key or the data")
            addresses = [key[0]]
            for place in places:
                addresses += [each + (1 << place) & ONES for each in addresses]
            found = [self._locate(path, each, size, alignment, "reads") for each in addresses]
            table = Table(places, tuple(self._read(path, *each, size) for each in found))
            if any(buffer.writable if buffer else self._on_stack(place) for buffer, place in found):
                raise self._decider.refusal(path, "looks up a table that it may also write")
            self._tables[key] = table
        return self._terms.look_up(self._tables[key], index)


def _pieces(place: int, size: int) -> list[tuple[int, int, int]]:
    """The one or two cells that hold a datum, each with the left shift that takes the datum there, and its bits."""
    shift = 8 * (place & 3)
    mask = (1 << 8 * size) - 1 << shift
    first = place & ~3, shift, mask & ONES
    return [first, (first[0] + 4, shift - 32, mask >> 32)] if mask >> 32 else [first]
