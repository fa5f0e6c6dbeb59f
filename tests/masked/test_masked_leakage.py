"""No engine leaks at its order, through the public calls; and the same test fails them without their masks."""

import itertools
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from allaes.check.calls import Scenario, parse_call
from allaes.check.leakage.models import MODELS
from allaes.check.leakage.recorder import Masks, Window
from allaes.check.leakage.ttest import Settings, assess
from allaes.paths import SOURCE_ROOT
from allaes.target.image import Image
from masked.generators import AES256, BUILD, FRESH, LEAN, ORDER2, image, over_engines
from support.build import Build, link
from support.library import KEY_SPACE, key_length, whole_library


def ctr(last_byte, *lengths):
    start = f"allaes_ctr_init ctr=buf:128 @E_ctr32 key public:15,hex:{last_byte:02x}"
    return start, *(f"allaes_ctr_xor ctr buf:{length} public:{length} {length}" for length in lengths)


# The calls after setkey, with E for the engine. The last is the one judged.
MESSAGES = {
    "setkey": (),
    "short": ctr(0, 16),
    "second call": ctr(0x7F, 16, 37),  # a cached run that ends in a part of a block
    "cached": ctr(0xF6, 16 * 11),  # two groups, and an uncached block after the carry
}
LONG = ctr(0xDE, 16 * 37)  # two batches, and a second cached run
ENC = "@E_encrypt_blocks key"
MODES = {
    "block": (f"allaes_encrypt_block {ENC} buf:16 public:16",),
    "ecb": (f"allaes_ecb_encrypt {ENC} buf:48 public:48 48",),
    "cbc": (f"allaes_cbc_pkcs7_encrypt {ENC} public:16 buf:32 32 public:21 21",),
    "cmac of a block": (f"allaes_cmac {ENC} buf:16 public:16 16",),
    "cmac": (f"allaes_cmac {ENC} buf:16 public:37 37",),
    "cmac's end": (
        f"allaes_cmac_start mac=buf:128 {ENC}",
        "allaes_cmac_update mac public:21 21",
        "allaes_cmac_finish mac buf:16",
    ),
    "ccm seal": (f"allaes_ccm_seal {ENC} buf:21 buf:8 8 public:13 13 public:5 5 public:21 21",),
    "ccm of a block": (f"allaes_ccm_seal {ENC} buf:16 buf:4 4 public:13 13 0 0 public:16 16",),
    "ccm open": (f"allaes_ccm_open {ENC} buf:21 public:16 16 public:13 13 0 0 public:21 21",),
    "ccm in pieces": (
        f"allaes_ccm_start ccm=buf:256 {ENC} 8 public:13 13 0 37",
        "allaes_ccm_encrypt ccm buf:16 public:16 16",
        "allaes_ccm_encrypt ccm buf:21 public:21 21",
    ),
    "ccm without a tag": (f"allaes_ccm_star_xor {ENC} buf:37 public:13 13 public:37 37",),
}
CALLS = MESSAGES | MODES | {"long": LONG}
JUDGED_WITH_PARTIAL_BLOCKS = 0.9  # their byte loops handle plain keystream, outside the window
OTHER_BUILDS = Build("cortex-m3"), Build("cortex-m4", "small"), Build("cortex-m4", "fast", "clang")


def scenario(engine, calls, generator="@nosy_fill rng", before=()):
    calls = *before, f"E_setkey key=buf:{KEY_SPACE} secret:{key_length(engine)} {generator}", *calls
    return Scenario(image(), BUILD.core, tuple(parse_call(call.replace("E_", f"{engine}_")) for call in calls))


def assert_clean(report, judged=0.95):
    assert [f"{leak.location}: {leak.place}, |t| = {leak.t:.1f}" for leak in report.leaks] == []
    for experiment in report.experiments:
        assert experiment.tested > judged * experiment.instructions
    greatest = max(experiment.confirmed.max() for experiment in report.experiments)
    print(f"{len(experiment.points):,} points; greatest |t| {greatest:.2f}; threshold {report.threshold:.2f}")
    if pairs := experiment.pairs:
        print(f"{pairs.count:,} pairs; greatest |t| {pairs.confirmed.max(initial=0):.2f} of {pairs.threshold:.2f}")


@pytest.mark.parametrize(
    ("engine", "message"),
    [
        *itertools.product([FRESH, LEAN], MESSAGES),
        (AES256, "setkey"),
        (ORDER2, "setkey"),
        (FRESH, "cmac of a block"),
        (FRESH, "ccm open"),
    ],
)
def test_no_leak_in_a_few_traces(engine, message):
    assert_clean(assess(scenario(engine, CALLS[message]), Settings(traces=4_000, fixed=1)))


# Each has its number of fixed choices. AES-256 shares all but its key schedule with AES-128, and the
# modes are the same code for every engine.
FIRST_ORDER = [
    *((engine, message, 2 if message == "long" else 4) for engine in (FRESH, LEAN) for message in (*MESSAGES, "long")),
    *((AES256, message, 2) for message in ("setkey", "short", "second call")),
    (ORDER2, "cached", 1),
    *((FRESH, mode, 2) for mode in MODES),
    *((engine, mode, 1) for engine in (AES256, ORDER2) for mode in ("block", "cbc", "cmac's end", "ccm of a block")),
]


@pytest.mark.exhaustive
@pytest.mark.parametrize(("engine", "message", "fixed"), FIRST_ORDER)
def test_no_leak_in_100_000_traces(engine, message, fixed):
    assert_clean(assess(scenario(engine, CALLS[message]), Settings(traces=100_000, fixed=fixed)))


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("message", "distance"),
    [("short", 2000), *((message, 256) for message in ("setkey", "second call", "cmac's end", "ccm of a block"))],
)
def test_three_shares_have_no_leaking_pair_in_100_000_traces(message, distance):
    assert_clean(assess(scenario(ORDER2, CALLS[message]), Settings(100_000, fixed=1, order=2, distance=distance)))


@pytest.mark.exhaustive
@pytest.mark.parametrize("mode", ["block", "cbc", "cmac of a block", "ccm open"])
def test_three_shares_have_no_leaking_pair_in_other_modes_or_under_a_random_fixed_key(mode):
    assert_clean(assess(scenario(ORDER2, CALLS[mode]), Settings(4_000, fixed=2, order=2, distance=256)))


@pytest.mark.exhaustive
@pytest.mark.parametrize(("engine", "traces", "order"), [(FRESH, 100_000, 1), (ORDER2, 4_000, 2)])
def test_no_leak_over_allaes_prg(engine, traces, order):
    """Which says that its words serve as masks, and nothing about an attack on the generator itself."""
    calls = scenario(engine, CALLS["short"], "@allaes_prg_fill prg", ["allaes_prg_start buf:8 prg=buf:116 rng 0"])
    assert_clean(assess(calls, Settings(traces, fixed=1, order=order, distance=256)))


@pytest.mark.exhaustive
@pytest.mark.parametrize("build", [*OTHER_BUILDS, Build("cortex-m4", cflags="-O0")], ids=str)
@pytest.mark.parametrize("mode", ["cbc", "cmac", "ccm seal"])
def test_no_leak_in_the_modes_of_other_builds(build, mode):
    calls = replace(scenario(FRESH, CALLS[mode], "rng 0"), image=whole_library(build), target=build.core)
    # Unoptimised, erasing the stack after the output is recombined takes up to a third of the call.
    assert_clean(assess(calls, Settings(traces=2_000, fixed=1)), 0.65 if build.cflags else JUDGED_WITH_PARTIAL_BLOCKS)


@over_engines(FRESH, LEAN)
@pytest.mark.parametrize(
    "build",
    [
        Build("cortex-m3", "small", "clang"),
        *(pytest.param(build, marks=pytest.mark.exhaustive) for build in OTHER_BUILDS),
    ],
    ids=str,
)
def test_no_leak_in_other_builds_after_a_seek_and_at_odd_addresses(engine, build):
    calls = (
        f"{engine}_setkey key=buf:{KEY_SPACE} secret:{key_length(engine)} rng 0",
        f"allaes_ctr_init ctr=buf:128 @{engine}_ctr32 key public:12,hex:fffffffe",
        "allaes_ctr_seek ctr text=public:40 21 0",  # r1 only pads the 64-bit offset, so it can name the buffer
        "allaes_ctr_xor ctr text+1 text+1 27",  # the rest of a block, and one more after the 32-bit carry
    )
    seeking = Scenario(Image.load(link(build, whole_library=True)), build.core, tuple(map(parse_call, calls)))
    assert_clean(assess(seeking, Settings(traces=2_000, fixed=1)), JUDGED_WITH_PARTIAL_BLOCKS)


@over_engines(FRESH, LEAN)
def test_keystream_left_by_an_earlier_call_leaks_where_it_is_used_and_nowhere_else(engine):
    calls, settings = scenario(engine, ctr(0, 5, 27)), Settings(traces=2_000, fixed=1)
    assert "use_keystream" in {leak.location.function for leak in assess(calls, settings).leaks}
    assert_clean(assess(calls, replace(settings, window=Window(stop=("use_keystream",)))), JUDGED_WITH_PARTIAL_BLOCKS)


@pytest.mark.exhaustive
def test_so_does_that_of_ccm_in_pieces():
    start, *_ = MODES["ccm in pieces"]
    calls = scenario(FRESH, (start, *(f"allaes_ccm_encrypt ccm buf:{size} public:{size} {size}" for size in (5, 32))))
    assert assess(calls, Settings(2_000, 1)).leaks
    assert_clean(assess(calls, Settings(2_000, 1, window=Window(stop=("crypt_with_keystream",)))), 0.9)


@over_engines(FRESH, LEAN)
@pytest.mark.parametrize("message", ["setkey", "short"])
def test_with_the_masks_at_zero_every_model_leaks(engine, message):
    report = assess(scenario(engine, CALLS[message]), Settings(traces=200, fixed=1, masks=Masks.ZERO))
    assert {leak.model for leak in report.leaks} == set(MODELS)
    assert len(report.leaks) > 1000


@pytest.fixture(scope="module")
def without_fillers(tmp_path_factory):
    root = tmp_path_factory.mktemp("stripped")
    for folder in "common/arch", "aes128ctrbs_masked":
        shutil.copytree(SOURCE_ROOT / folder, root / folder)
    for path in (root / "common/arch/armv7m/masked").iterdir():
        path.write_text(re.sub(r".*/\* filler \*/\n", "", path.read_text()))
    sources = *root.glob("aes128ctrbs_masked/*.S"), *root.glob("common/arch/armv7m/masked_key*.S")
    sources += (Path(__file__).with_name("nosy_fill.S"),)
    return Image.load(link(BUILD, *sources, flags=("-Wl,--allow-multiple-definition",), whole_library=True))


@pytest.mark.parametrize(("engine", "message"), [(FRESH, "setkey"), (LEAN, "short")])
def test_without_its_fillers_an_engine_leaks_by_transitions_alone(engine, message, without_fillers):
    report = assess(replace(scenario(engine, CALLS[message]), image=without_fillers), Settings(2_000, 1))
    assert report.leaks
    assert "value" not in {leak.model for leak in report.leaks}


FEW_PAIRS = Settings(traces=1_000, fixed=1, order=2, distance=200)


def test_three_shares_have_no_leaking_pair_in_a_few_traces():
    assert_clean(assess(scenario(ORDER2, CALLS["short"]), FEW_PAIRS))


def test_without_their_fillers_three_shares_leak_in_pairs_of_which_one_is_a_transition(without_fillers):
    report = assess(replace(scenario(ORDER2, CALLS["short"]), image=without_fillers), FEW_PAIRS)
    assert report.leaks
    assert all(leak.partner and {leak.model, leak.partner.model} != {"value"} for leak in report.leaks)


@over_engines(LEAN, among=(FRESH, LEAN, AES256))
def test_two_shares_leak_at_second_order(engine):
    report = assess(scenario(engine, CALLS["short"]), replace(FEW_PAIRS, distance=50))
    assert len(report.leaks) > 100
    assert all(leak.partner for leak in report.leaks)
