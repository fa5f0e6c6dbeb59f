"""Every committed generated file is what its recipe makes today."""

import pytest

from allaes.gen import recipe, vector_permute
from allaes.gen.generate import regenerate
from allaes.paths import SOURCE_ROOT

FOLDER = SOURCE_ROOT / "common" / "recipes"
TUNED = sorted(FOLDER.glob("m7_m33/*.toml"))
RECIPES = [*sorted(FOLDER.glob("*.toml")), *TUNED]  # tests/masked checks those in masked/


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.stem)
def test_generated_file_has_not_drifted(path):
    plan = recipe.load(path)
    assert plan.output.read_text() == regenerate(plan).text, f"run `allaes schedule {path}`"


def test_of_the_tuned_layers_only_the_two_block_sboxes_spill():
    """The kernels give the others no stack."""
    spilling = [path.stem for path in TUNED if "_SPILL, 0\n" not in recipe.load(path).output.read_text()]
    assert spilling == ["tuned_inv_sbox", "tuned_sbox"]


def test_every_generated_file_has_one_recipe():
    generated = sorted(path for top in ("common", "aes*") for path in SOURCE_ROOT.glob(f"{top}/**/*.gen.inc"))
    outputs = [recipe.output_of(path, order) for path in FOLDER.rglob("*.toml") for order in recipe.orders(path) or [1]]
    assert sorted(path.resolve() for path in (*outputs, vector_permute.OUTPUT)) == generated
