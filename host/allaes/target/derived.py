"""Writes what Make, CMake, the linker and the firmware take from common/targets.toml, so that a build needs no Python.

`make targets` runs this module, and a test compares the files with it.
"""

import sys
from pathlib import Path

from allaes.paths import SOURCE_ROOT
from allaes.target.facts import CLOCKS, FLASH_START, PROBE_BLOCK_BYTES, TARGETS, Board, Family, Targets

_NOTICE = "Generated from common/targets.toml by `make targets`. Do not edit."


def derived_files(targets: Targets) -> dict[Path, str]:
    """By path from the top of the checkout."""
    files = {Path("common/targets.gen.mk"): _make(targets), Path("common/targets.gen.cmake"): _cmake(targets)}
    files[Path("common/board/facts.gen.h")] = _header(targets)
    for board in targets.boards.values():
        files[Path(f"ld/{board.name}.ld")] = _linker_map(board)
    return {path: "".join(f"{line.rstrip()}\n" for line in lines) for path, lines in files.items()}


def _make(targets: Targets) -> list[str]:
    lines = [
        f"# {_NOTICE}",
        f"CORES := {' '.join(targets.cores)}",
        f"ALL_BOARDS := {' '.join(targets.boards)}",
        f"DEFAULT_BOARDS := {' '.join(board.name for board in targets.boards.values() if board.default)}",
    ]
    for core in targets.cores.values():
        lines += ["", f"{core.name}.triple := {core.triple}", f"{core.name}.flags := {core.flags}"]
        if "mainline" in core.extensions:  # gcc's default; on bare metal, clang's is strict alignment
            lines.append(f"{core.name}.clang_flags := -munaligned-access")
    for board in targets.boards.values():
        family = targets.families[board.family]
        facts = {"core": board.core, "family": family.name, "code": family.code, "memory": board.memory}
        facts |= {"macros": f"-D{family.name.upper()} -D{_macro(board)}", "opencm3_flags": family.opencm3_flags}
        facts["library_flags"] = board.library_flags
        lines += ["", *(f"{board.name}.{key} := {value}" for key, value in facts.items())]
    return lines


def _cmake(targets: Targets) -> list[str]:
    """The user's toolchain names the core, so CMake needs only the macros that the compiler does not define."""
    macros = {
        core.name: found
        for core in targets.cores.values()
        if (found := [flag[2:] for flag in core.flags.split() if flag.startswith("-D")])
    }
    settings = (f"set(macros_of_{core} {' '.join(names)})" for core, names in macros.items())
    return [f"# {_NOTICE}", f"set(cores_with_macros {' '.join(macros)})", *settings]


def _linker_map(board: Board) -> list[str]:
    regions = [("flash (rx)", FLASH_START, board.flash_kib)]
    regions += [(f"{r.memory} (rw{'x' * r.executable})", r.start, r.kib) for r in board.ram if r.memory]
    rows = (f"    {name:10} : ORIGIN = {start:#010x}, LENGTH = {kib}K" for name, start, kib in regions)
    probe_block = f"board_probe_block = {board.probe_block:#010x};"
    return [f"/* {board.title}. {_NOTICE} */", "MEMORY", "{", *rows, "}", probe_block]


def _macro(board: Board) -> str:
    return "BOARD_IS_" + board.name.upper().replace("-", "_")


def _header(targets: Targets) -> list[str]:
    lines = [f"/* {_NOTICE} */", f"#define BOARD_PROBE_BLOCK_BYTES {PROBE_BLOCK_BYTES}"]
    for board in targets.boards.values():
        facts = _firmware_facts(board, targets.families[board.family])
        lines += ["", f"#ifdef {_macro(board)}", *(f"#define BOARD_{name} {value}" for name, value in facts.items())]
        lines.append("#endif")
    return lines


def _firmware_facts(board: Board, family: Family) -> dict[str, object]:
    serial, usart = board.serial, family.usarts[board.serial.usart]
    facts: dict[str, object] = {
        "HAS_RNG": int(board.rng),
        "HAS_CCM": int(any(ram.memory == "ccm" for ram in board.ram)),
        "HAS_BOOST": int(board.limits.boost_mhz is not None),
        "HSE_MHZ": board.hse.mhz if board.hse else 0,
        "HSE_BYPASS": int(bool(board.hse and board.hse.bypass)),
        "VOLTAGE_RANGES": len(board.limits.mhz),
        "USART": usart.name,
        "USART_CLOCK": f"RCC_{usart.name}",
        "USART_IS_NEWER": int(usart.kind != "older"),
        "USART_IS_LOW_POWER": int(usart.kind == "low-power"),
        "USART_ADDRESS": f"{usart.address:#010x}u",
        "USART_ENABLE": f"RCC_{usart.enable}",
        "USART_ENABLE_BIT": usart.bit,
        "GPIO": f"GPIO{serial.port}",
        "GPIO_CLOCK": f"RCC_GPIO{serial.port}",
        "GPIO_ADDRESS": f"{family.gpio.address_of(serial):#010x}u",
        "GPIO_ENABLE": f"RCC_{family.gpio.enable}",
        "GPIO_PORT": serial.port_number,
        "TX_PIN": serial.pins[0],
        "RX_PIN": serial.pins[1],
        "PIN_FUNCTION": serial.function,
    }
    for name in CLOCKS:
        clock = board.clocks[name]
        if pll := clock.pll:
            facts[f"PLAN_{name.upper().replace('-', '_')}"] = (
                f"{{.mhz = {clock.mhz}, .input_mhz = {pll.input_mhz}, .pll = {{{pll.n}, {pll.p}, {pll.q}}}, "
                f".apb1 = {clock.apb[0]}, .apb2 = {clock.apb[1]}, .wait_states = {clock.wait_states}, "
                f".boost = {int(clock.mhz > board.limits.mhz[0])}}}"
            )
    return facts


if __name__ == "__main__":
    for path, text in derived_files(TARGETS).items():
        file = SOURCE_ROOT / path
        if not file.exists() or file.read_text(encoding="utf-8") != text:
            file.write_text(text, encoding="utf-8")
            print(f"wrote {path}", file=sys.stderr)
