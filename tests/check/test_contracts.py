"""Each assembly kernel of the library keeps the contract in its opening comment."""

import dataclasses
import functools
import re
from collections import defaultdict

import pytest

from allaes.check.audit import Audit, Trial
from allaes.check.calls import Reference, parse_call
from allaes.check.contract import find_contracts
from allaes.errors import AllaesError
from allaes.paths import SOURCE_ROOT
from check import planted
from check.builds import DISTINCT_BUILDS, EVERY_BUILD, over_builds
from support.build import archive, run
from support.library import KEY_SPACE, whole_library

PLANTED = (planted.FOLDER / "planted_contracts.S").read_text()
_ENTRY_POINT = re.compile(r"allaes\d+\w*_(setkey|ctr32|..crypt_blocks)")


@functools.cache
def contracts(build):
    """The contract of each kernel that this build takes from assembly. Every kernel that C can call must have one."""
    symbols = run(build.tool("nm"), "-A", "-g", archive(build))
    called_from_c = set(re.findall(r"\.c\.o: +U (\w+)", symbols))
    defined = defaultdict(set)
    for member, name in re.findall(r":([\w.]+\.S)\.o:\w+ T (\w+)", symbols):
        defined[member].add(name)
    compiler = (build.folder / "command").read_text().split()
    flags = [word for word in compiler if word.startswith(("-m", "-D"))]
    found = []
    for source in (word for word in compiler if word.endswith(".S") and word.rpartition("/")[2] in defined):
        names = defined[source.rpartition("/")[2]]
        text = run(build.tool("gcc"), *flags, "-E", "-C", SOURCE_ROOT / source)
        own = [contract for contract in find_contracts(text) if contract.name in names]
        callable_from_c = {name for name in names if name in called_from_c or _ENTRY_POINT.fullmatch(name)}
        assert callable_from_c <= {contract.name for contract in own}, f"a contract is missing in {source}"
        found += own
    return found


def trial(contract, count):
    """A masked kernel calls the generator that its key names, so that key has to be a real one."""
    engine = re.match(r"allaes128_masked(_lean)?", contract.name)
    if not engine:
        return Trial(count, count % 4)
    setup = parse_call(f"{engine[0]}_setkey key=buf:{KEY_SPACE} secret:16 rng 0")
    return Trial(count, count % 4, (setup,), {"key": Reference("key"), "fill": Reference("rng")})


def audits(build, counts):
    audit = Audit(whole_library(build), build.core)
    for contract in contracts(build):
        counted = any(parameter.count for parameter in contract.parameters)
        for count in counts if counted else (0, 1):
            yield contract, *audit.hold(contract, trial(contract, count))


def breaches(build, counts):
    return [f"{contract.name}: {breach}" for contract, found, _ in audits(build, counts) for breach in found]


@over_builds(EVERY_BUILD, quick=DISTINCT_BUILDS)
def test_kernels_keep_their_contracts(build):
    assert breaches(build, (1, 6)) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("build", DISTINCT_BUILDS, ids=str)
def test_kernels_keep_their_contracts_on_more_lengths(build):
    assert breaches(build, (2, 3, 4, 5, 8, 35)) == []


@pytest.mark.exhaustive
def test_each_stated_stack_is_reached_in_some_build():
    deepest = defaultdict(int)
    for build in DISTINCT_BUILDS:
        for contract, _, used in audits(build, (1, 19)):
            deepest[contract] = max(deepest[contract], used)
    assert deepest
    assert [(contract.name, contract.stack, used) for contract, used in deepest.items() if used != contract.stack] == []


def planted_breaches(function, old="", new=""):
    contract = dataclasses.replace(find_contracts(PLANTED.replace(old, new))[0], name=function)
    return Audit(planted.image("planted_contracts.S", "cortex-m4"), "cortex-m4").hold(contract, Trial(5, 1))[0]


def test_a_kept_contract_has_no_breach():
    assert planted_breaches("copy4") == []
    assert [(c.name, c.parameters[0].size) for c in find_contracts(PLANTED)] == [("copy4", 4), ("copy8", 8)]


@pytest.mark.parametrize(
    ("function", "message"),
    [
        ("overruns", "writes 0x.*outside"),
        ("overreads", "reads 0x.*outside"),
        ("writes_its_input", "writes `in`, which is marked read"),
        ("writes_a_secret", "writes secrets to `note`"),
        ("writes_below_sp", "writes 0x.*outside"),
        ("goes_deeper", "uses 16 bytes of stack, not 8"),
        ("leaves_a_secret", "leaves a secret in r12"),
        ("destroys_a_register", "does not preserve r7"),
        ("divides", "duration depends on a secret"),
    ],
)
def test_a_planted_fault_is_a_breach(function, message):
    [breach] = planted_breaches(function)
    assert re.search(message, breach)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("out[{4,8}", "out[{8,8}", "writes only 12 of the 24 bytes"),
        ("count] read", "count] write", "reads `in`, which is marked write"),
        ("r3 note", "[sp] note", "arrives in r3"),
        ("returns 0", "returns 1", "returns 0, not 1"),
        ("timing:  constant", "timing:  table", "looks nothing up"),
    ],
)
def test_an_untrue_line_is_a_breach(old, new, message):
    assert message in planted_breaches("copy4", old, new)[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (" * timing:  constant\n", "", "needs the fields"),
        ("copy{4,8}", "copy{4,8,12}", "different lengths"),
        ("in, out\n", "in, key\n", "`key`, which is not an argument"),
        ("] update", "]", "has `r3 note.4.` where"),
        ("8 bytes", "a few bytes", "`N bytes`"),
    ],
)
def test_a_malformed_contract_is_refused(old, new, message):
    with pytest.raises(AllaesError, match=message):
        find_contracts(PLANTED.replace(old, new))
