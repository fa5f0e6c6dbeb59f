"""Saves a test as a plot and as NumPy arrays."""

import shutil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from allaes.check.calls import Scenario
from allaes.check.leakage.models import PLACES
from allaes.check.leakage.ttest import Choice, Report
from allaes.errors import AllaesError

PLOT_SUFFIXES = (".svg", ".png", ".pdf")
_PLOT_COLUMNS = 2000
_PLOT_CEILING = 1000  # a point without noise has an infinite t


def plot(report: Report, path: Path) -> None:
    """One panel for each model, with the greatest |t| at each time over its points and the fixed choices."""
    from matplotlib.figure import Figure  # slow to import

    models = report.settings.models
    figure = Figure(figsize=(10, 1 + 1.5 * len(models)), layout="constrained")
    panels = figure.subplots(len(models), sharex=True, squeeze=False)[:, 0]
    end = max(int(experiment.points["time"].max()) for experiment in report.experiments)
    width = end // _PLOT_COLUMNS + 1
    times = np.arange(end // width + 1) * width
    for panel, model in zip(panels, models, strict=True):
        peaks = np.zeros((2, len(times)))
        for experiment in report.experiments:
            chosen = experiment.in_model(model)
            for row, t in zip(peaks, (np.abs(experiment.t).max(axis=0), experiment.confirmed), strict=True):
                np.maximum.at(row, experiment.points["time"][chosen] // width, np.minimum(t[chosen], _PLOT_CEILING))
        panel.fill_between(times, peaks[0], step="mid", color="0.8", linewidth=0, label="in either set")
        panel.fill_between(times, peaks[1], step="mid", color="C0", linewidth=0, label="in both sets")
        panel.axhline(report.threshold, color="C3", linewidth=1, label="threshold, for both sets")
        panel.set(ylabel=f"{model}\n|t|", ylim=(0, 1.1 * max(peaks.max(), report.threshold)))
    panels[-1].set_xlabel("instructions since the call")
    panels[0].set_title(f"Simulated fixed-against-random test, {report.settings.traces:,} traces a set")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path)


def save_arrays(scenario: Scenario, report: Report, folder: Path, traces: int) -> None:
    """Writes the points and t values of the first fixed choice, and that many of its traces."""
    experiment = report.experiments[0]
    points = experiment.points
    folder.mkdir(parents=True, exist_ok=True)
    size, free = traces * len(points), shutil.disk_usage(folder).free
    if size > free:
        raise AllaesError(f"{traces:,} traces need {size >> 20:,} MiB, and {folder} has {free >> 20:,} MiB free")
    places = np.array([(place.model, place.name) for place in PLACES], "S")[points["place"]]
    fields = [("time", "i4"), ("address", "u4"), ("model", "S8"), ("place", places.dtype.str)]
    np.save(folder / "points.npy", np.rec.fromarrays([points["time"], points["address"], *places.T], dtype=fields))
    np.save(folder / "t.npy", experiment.t)
    np.save(folder / "fixed.npy", np.arange(traces) < traces // 2)
    with (folder / "traces.npy").open("wb") as file:
        header = {"descr": "|u1", "fortran_order": False, "shape": (traces, len(points))}
        np.lib.format.write_array_header_1_0(file, header)

        def keep(weights: NDArray[np.uint8]) -> None:
            file.write(weights[:, points["statistic"]].tobytes())

        Choice(scenario, report.settings, 0).simulate(0, traces, lambda _: None, keep)
