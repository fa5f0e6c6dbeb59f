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
from check.builds import DISTINCT_BUILDS, EVERY_BUILD, OPTED_IN, over_builds
from support.build import Build, archive, run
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
    if contract.calls_steps:
        steps = "allaes128_encrypt_one", "allaes128_encrypt_pair"
        kernel = {"kernel": Reference("@allaes128_encrypt_blocks")}
        return Trial(count, count % 4, given=kernel, key_size=480, steps=steps)
    if contract.name == "allaes_prg_fill":
        return Trial(count, 0, (parse_call("allaes_prg_start buf:8 prg=buf:116 rng 0"),), {"prg": Reference("prg")})
    engine = re.match(r"allaes\d+_masked(_lean|_order2)?", contract.name)
    if not engine:
        return Trial(count, count % 4)
    setup = parse_call(f"{engine[0]}_setkey key=buf:{KEY_SPACE} secret:32 rng 0")
    return Trial(count, count % 4, (setup,), {"key": Reference("key"), "fill": Reference("rng")})


def is_masked(contract):
    return "masked" in contract.name or "prg" in contract.name


def audits(build, counts, chosen=lambda contract: True):
    audit = Audit(whole_library(build), build.core)
    for contract in filter(chosen, contracts(build)):
        counted = any(parameter.count for parameter in contract.parameters)
        for count in counts if counted else (0, 1):
            yield contract, *audit.hold(contract, trial(contract, count))


def breaches(build, counts, chosen=lambda contract: not is_masked(contract)):
    return [f"{contract.name}: {breach}" for contract, found, _ in audits(build, counts, chosen) for breach in found]


@over_builds(EVERY_BUILD + OPTED_IN, quick=DISTINCT_BUILDS)
def test_kernels_keep_their_contracts(build):
    assert breaches(build, (1, 6)) == []


def test_two_share_kernels_keep_their_contracts():
    assert (
        breaches(Build("cortex-m4"), (3,), lambda each: is_masked(each) and not re.search("256|order2", each.name))
        == []
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize(("core", "counts"), [("cortex-m4", (1, 2, 11)), ("cortex-m3", (3,))])
def test_masked_kernels_keep_their_contracts(core, counts):
    """They are the same in every profile."""
    assert breaches(Build(core), counts, is_masked) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("build", DISTINCT_BUILDS, ids=str)
def test_kernels_keep_their_contracts_on_more_lengths(build):
    assert breaches(build, (2, 3, 4, 5, 8, 35)) == []


@pytest.mark.exhaustive
def test_each_stated_stack_is_reached_in_some_build():
    deepest = defaultdict(int)
    for build in DISTINCT_BUILDS:
        masked = audits(build, (1, 3), is_masked) if build == DISTINCT_BUILDS[0] else ()
        for contract, _, used in (*audits(build, (1, 19), lambda each: not is_masked(each)), *masked):
            deepest[contract] = max(deepest[contract], used)
    assert deepest
    assert [(contract.name, contract.stack, used) for contract, used in deepest.items() if used != contract.stack] == []


def planted_breaches(function, old="", new="", kind="copy4"):
    [contract] = [each for each in find_contracts(PLANTED.replace(old, new)) if each.name == kind]
    given = {"fill": Reference("rng"), "step": Reference("@step")}
    attempt = Trial(5, 1, given=given, key_size=4, steps=("step",) * contract.calls_steps)
    audit = Audit(planted.image("planted_contracts.S", "cortex-m4"), "cortex-m4")
    return audit.hold(dataclasses.replace(contract, name=function), attempt)[0]


@pytest.mark.parametrize("kind", ["copy4", "clear", "draw", "step", "loop"])
def test_a_kept_contract_has_no_breach(kind):
    assert planted_breaches(kind, kind=kind) == []


def test_choices_make_one_contract_each():
    assert [(c.name, c.parameters[0].size) for c in find_contracts(PLANTED)[:2]] == [("copy4", 4), ("copy8", 8)]


def test_an_even_counter_has_a_public_last_bit():
    assert planted_breaches("tests_the_parity") == []
    assert "branch depends on a secret" in planted_breaches("tests_the_parity", " and note is even", "")[0]


@pytest.mark.parametrize(
    ("kind", "function", "message"),
    [
        ("copy4", "overruns", "writes outside"),
        ("copy4", "overreads", "reads outside"),
        ("copy4", "writes_its_input", "writes `in`, which is marked read"),
        ("copy4", "writes_a_secret", "writes secrets to `note`"),
        ("copy4", "writes_below_sp", "writes outside"),
        ("copy4", "goes_deeper", "uses 16 bytes of stack, not 8"),
        ("copy4", "leaves_a_secret", "leaves a secret in r12"),
        ("copy4", "destroys_a_register", "does not preserve r7"),
        ("copy4", "divides", "duration depends on a secret"),
        ("copy4", "branches_on_the_note", "branch depends on a secret when note is secret"),
        ("copy4", "fails_in_place", "gives another `out` when out equals in"),
        ("clear", "clears_half", "writes only 2 of the 4 bytes of `spare` when spare is given"),
        ("clear", "clears_in_silence", "returns 0, not 6"),
        ("clear", "only_says_so", "returns 6, not 0"),
        ("draw", "ignores_a_stuck_generator", "returns 0, not 4 when the generator is stuck"),
        ("step", "loses_the_key", "does not preserve r1"),
        ("step", "leaves_its_frame_dirty", "leaves a secret in sp-8"),
        ("step", "divides_the_block", "duration depends on a secret"),
    ],
)
def test_a_planted_fault_is_a_breach(kind, function, message):
    assert re.search(message, planted_breaches(function, kind=kind)[0])


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        ("copy4", "out[{4,8}", "out[{8,8}", "writes only 12 of the 24 bytes"),
        ("copy4", "r3 note", "[sp] note", "arrives in r3"),
        ("copy4", "returns: 0\n", "returns: 1\n", "returns 0, not 1"),
        ("copy4", "timing:  constant", "timing:  table", "looks nothing up"),
        ("clear", "spare[4] update", "spare[4] read", "writes `spare`, which is marked read"),
        ("step", "key[4] read", "key[4] write", "reads `key`, which is marked write"),
        ("step", "borrows 8", "borrows 4", "writes outside"),
        ("loop", "24 bytes", "20 bytes", "uses 24 bytes of stack, not 20"),
    ],
)
def test_an_untrue_line_is_a_breach(kind, old, new, message):
    assert message in planted_breaches(kind, old, new, kind)[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("copy{4,8}", "copy{4,8,12}", "different lengths"),
        ("in, out;", "in, key;", "`key`, which is not an argument"),
        ("note[4] update", "note[4]", "has `r3 note.4.` where"),
        ("8 bytes", "a few bytes", "`N bytes"),
        ("; keeps only sp and r1", "", "must say which registers it keeps"),
    ],
)
def test_a_malformed_contract_is_refused(old, new, message):
    with pytest.raises(AllaesError, match=message):
        find_contracts(PLANTED.replace(old, new))


def test_any_missing_line_or_misspelt_word_is_refused():
    tried = 0
    for comment in re.findall(r"(?s)/\* \S+: .*?\*/", PLANTED):
        title, *lines = comment.removesuffix("*/").splitlines(keepends=True)
        body = "".join(lines)
        variants = [body.replace(line, "") for line in lines]
        # A name that stands only once is the writer's to choose.
        words = [word for word in re.finditer(r"[a-z]{2,}", body) if word[0] not in ("fill", "step")]
        variants += [body[: word.end()] + "x" + body[word.end() :] for word in words]
        for variant in variants:
            with pytest.raises(AllaesError, match="the contract of"):
                find_contracts(f"{title}{variant}*/")
        tried += len(variants)
    assert tried > 150
