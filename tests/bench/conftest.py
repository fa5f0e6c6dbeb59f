import pytest

from allaes.bench import link


@pytest.fixture(autouse=True)
def _patient_link(monkeypatch):
    """A simulated board on a busy machine is slow, and no test may depend on how slow."""
    monkeypatch.setattr(link, "GREETING_WAITS", (300,) * 3)
    monkeypatch.setattr(link, "WORK_WAITS", (300,) * 3)
