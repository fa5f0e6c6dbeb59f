"""Every committed generated file is what its recipe makes today."""

import pytest

from allaes.gen import recipe
from allaes.gen.generate import regenerate
from allaes.paths import SOURCE_ROOT

RECIPES = sorted((SOURCE_ROOT / "common" / "recipes").glob("*.toml"))


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.stem)
def test_generated_file_has_not_drifted(path):
    plan = recipe.load(path)
    assert plan.output.read_text() == regenerate(plan).text, f"run `allaes schedule {path}`"


def test_every_generated_file_has_one_recipe():
    generated = sorted(path for top in ("common", "aes*") for path in SOURCE_ROOT.glob(f"{top}/**/*.gen.inc"))
    assert sorted(recipe.load(path).output.resolve() for path in RECIPES) == generated
