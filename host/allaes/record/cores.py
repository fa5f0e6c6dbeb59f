"""Times the library on bare cores, by calling it in the simulator as the harness does on a board."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from allaes.bench import catalog, challenge
from allaes.bench.case import BLOCK, Case
from allaes.bench.firmware import library_sizes
from allaes.bench.recorded import PortFigure, PortKey
from allaes.bench.toolchain import build_lock, for_make, make, run_tool
from allaes.errors import AllaesError
from allaes.paths import BUILD_ROOT
from allaes.sim.machine import Machine, Result
from allaes.target.facts import BOARDS, CORES
from allaes.target.image import Image

ENGINES = ("allaes128", "allaes128_table")  # the port may lack the second
_ROOM = 4096  # for any key or context
_SEED = 1


def row_cases(engine: str) -> dict[str, Case]:
    """The columns of docs/ports.md."""
    return {
        **{f"CTR {bits}": Case.long_ctr(engine.replace("128", str(bits))) for bits in (128, 192, 256)},
        **{name.capitalize(): Case(engine, name) for name in ("encrypt", "decrypt")},
        "Key": Case(engine, "setkey"),
    }


def packet_cases(engine: str) -> dict[str, Case]:
    return {row.label: row.on(engine) for row in catalog.PACKETS.rows}


def plan() -> dict[tuple[str, str], list[Case]]:
    """The cases for each port and profile."""
    wanted = defaultdict(list)
    for name, port in catalog.PORTS.items():
        for profile in port.profiles:
            wanted[name, str(profile)] = [c for e in ENGINES for c in (row_cases(e) | packet_cases(e)).values()]
    for row in (row for rows in catalog.COMPARISONS.values() for row in rows if row.on not in BOARDS):
        wanted[row.on, row.profile].append(Case.parse(row.case))
    return dict(wanted)


def core_and_flags(name: str) -> tuple[str, str]:
    port = catalog.PORTS.get(name, catalog.Port(name))
    return port.core or name, port.flags


def build(name: str, profile: str) -> Path:
    core, flags = core_and_flags(name)
    folder = BUILD_ROOT / "ports" / name
    with build_lock(folder / f"{core}-{profile}"):
        make("lib", CORE=core, PROFILE=profile, TOOLCHAIN="gcc", CFLAGS=flags, BUILD=for_make(folder))
    return folder / f"{core}-{profile}" / "liballaes.a"


def measure(name: str, profile: str, cases: Iterable[Case], library: Path) -> dict[PortKey, PortFigure]:
    """Checks each output as a board's is checked. An engine that the port lacks is left out."""
    core = CORES[core_and_flags(name)[0]]
    compiler = [f"{core.triple}-gcc", *core.flags.split()]
    machine = Machine(_link(compiler, library), core.name)
    found = {}
    for case in dict.fromkeys(case for case in cases if f"{case.engine}_setkey" in machine.image.symbols):
        calls = _Calls(machine, case)
        if _OPERATIONS[case.operation](calls) != challenge.expected_output(case, _SEED):
            raise challenge.WrongResultError(f"wrong result for {str(case)!r} on {name}, profile {profile}")
        has_sizes = case.operation == "ctr" and case.key_bits == 128
        sizes = library_sizes(compiler, library, case.engine, "setkey", "ctr") if has_sizes else None
        found[PortKey(name, profile, case)] = PortFigure(
            unit="cycles" if core.timing else "instructions",
            cost=sum(call.cycles or call.instructions for call in calls.timed),
            stack=max(call.stack for call in calls.timed),
            flash=sizes.code + sizes.data if sizes else None,
            tables=sizes.ram if sizes else None,
        )
    return found


def _link(compiler: list[str], library: Path) -> Image:
    here = Path(__file__).parent
    with tempfile.TemporaryDirectory() as folder:
        elf = Path(folder) / "library.elf"
        whole = "-Wl,--whole-archive", library, "-Wl,--no-whole-archive"
        options = "-O2", "-ffreestanding", "-nostdlib", "-Wl,-e0,-S", "-T", here / "bare.ld"
        run_tool([*compiler, *options, *whole, here / "xorshift.c", "-o", elf])
        return Image.load(elf)


class _Calls:
    """Each operation returns its output, and leaves the calls that count in `timed`."""

    def __init__(self, machine: Machine, case: Case) -> None:
        machine.free_all()
        self.timed: list[Result] = []
        self._machine, self._case, self._inputs = machine, case, challenge.inputs_of(case, _SEED)
        self._iv, self._in = machine.alloc(self._inputs.iv), machine.alloc(self._inputs.message)
        self._out = machine.alloc(case.length + BLOCK)
        self._key = machine.alloc(_ROOM)
        arguments = [self._key, machine.alloc(self._inputs.key)]
        if "masked" in case.engine:
            arguments += [self._pointer("xorshift_fill"), machine.alloc(_SEED.to_bytes(4, "little"))]
        self._key_set_up = machine.call(f"{case.engine}_{'dec_' * (case.operation == 'decrypt')}setkey", *arguments)

    def _pointer(self, function: str) -> int:
        symbol = self._machine.image.symbol(function)
        return symbol.address | symbol.is_thumb

    def _view(self, kernel: str) -> tuple[int, int]:
        return self._pointer(f"{self._case.engine}_{kernel}"), self._key

    def _time(self, function: str, *arguments: int) -> Result:
        self.timed.append(self._machine.call(function, *arguments))
        return self.timed[-1]

    def _output(self, more: int = 0) -> bytes:
        return self._machine.read(self._out, self._case.length + more)

    def setkey(self) -> bytes:
        output = self.ctr()
        self.timed = [self._key_set_up]
        return output

    def block(self) -> bytes:
        direction = self._case.operation
        self._time(f"allaes_{direction}_block", *self._view(f"{direction}_blocks"), self._out, self._in)
        return self._output()

    def encrypt_kernel(self) -> bytes:
        self._time(f"{self._case.engine}_encrypt_blocks", self._case.length // BLOCK, self._key, self._out, self._in)
        return self._output()

    def _start_and_ctr(self) -> bytes:
        stream = self._machine.alloc(_ROOM // 16)
        self._time("allaes_ctr_init", stream, *self._view("ctr32"), self._iv)
        self._time("allaes_ctr_xor", stream, self._out, self._in, self._case.length)
        return self._output()

    def ctr(self) -> bytes:
        output = self._start_and_ctr()
        del self.timed[0]
        return output

    def ctr_cmac(self) -> bytes:
        frame = self._inputs.aad + self._start_and_ctr()
        tag = self._out + self._case.length
        self._time("allaes_cmac", *self._view("encrypt_blocks"), tag, self._machine.alloc(frame), len(frame))
        return self._output(BLOCK)

    def _seal(self, key: Iterable[int], nonce_length: int) -> bytes:
        case, tag_length = self._case, self._inputs.tag_length
        outputs = self._out, self._out + case.length, tag_length
        inputs = self._iv, nonce_length, self._machine.alloc(self._inputs.aad), case.aad, self._in, case.length
        if status := self._time(f"allaes_{case.operation}_seal", *key, *outputs, *inputs).value:
            raise AllaesError(f"{case} returned the status {status}")
        return self._output(tag_length)

    def ccm(self) -> bytes:
        return self._seal(self._view("encrypt_blocks"), challenge.CCM_NONCE)

    def gcm(self) -> bytes:
        context = self._machine.alloc(_ROOM // 4)
        self._machine.call("allaes_gcm_init", context, *self._view("ctr32"))
        return self._seal([context], challenge.GCM_NONCE)


_OPERATIONS: dict[str, Callable[[_Calls], bytes]] = {
    "setkey": _Calls.setkey,
    "encrypt": _Calls.block,
    "decrypt": _Calls.block,
    "encrypt-kernel": _Calls.encrypt_kernel,
    "ctr": _Calls.ctr,
    "ctr-cmac": _Calls.ctr_cmac,
    "ccm": _Calls.ccm,
    "gcm": _Calls.gcm,
}
