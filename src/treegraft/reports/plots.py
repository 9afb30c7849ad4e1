"""The two kinds of plot, as SVG files that are the same byte for byte on every run."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from treegraft.formats.files import atomic_path
from treegraft.reports.tables import MISSING

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#999999", "#e69f00", "#56b4e9", "#009e73", "#cc79a7")
_STYLE = {
    "svg.hashsalt": "treegraft",  # ids are otherwise random
    "svg.fonttype": "none",  # the viewer's fonts cover more scripts than matplotlib's
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
}


class Bar(NamedTuple):
    value: float | None
    interval: tuple[float, float] | None = None


@contextmanager
def _plot(path: Path, title: str, width: float, height: float) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE):
        figure = Figure(figsize=(width, height), layout="constrained")
        figure.suptitle(title)
        yield figure.add_subplot()
        with atomic_path(path) as scratch:
            figure.savefig(scratch, format="svg", metadata={"Date": None, "Creator": None})


def write_heat_map(
    path: Path, title: str, labels: Sequence[str], matrix: Sequence[Sequence[float | None]]
) -> None:
    """Print a square `matrix` of scores, each coloured by its gain over its row's diagonal."""
    size = len(labels)
    with _plot(path, title, 4.5 + 0.6 * size, 2.5 + 0.45 * size) as axes:
        if not size:
            axes.set_axis_off()
            axes.text(0.5, 0.5, "No results", ha="center")
            return
        scores = np.array(matrix, dtype=float)
        gains = scores - scores.diagonal()[:, None]
        reach = max(1.0, np.abs(np.nan_to_num(gains)).max())
        cells = axes.pcolormesh(gains, cmap="RdBu", vmin=-reach, vmax=reach, edgecolors="white")
        for (row, column), score in np.ndenumerate(scores):
            colour = "white" if abs(gains[row, column]) > 0.6 * reach else "black"
            text = MISSING if np.isnan(score) else f"{score:.1f}"
            axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", color=colour)
        axes.set_xticks(np.arange(size) + 0.5, labels, rotation=40, ha="right")
        axes.set_yticks(np.arange(size) + 0.5, labels)
        axes.set(xlabel="Trained with", ylabel="Scored on")
        axes.invert_yaxis()
        axes.figure.colorbar(cells, label="Gain over the diagonal")


def write_bars(path: Path, title: str, groups: Sequence[str], series: Mapping[str, Sequence[Bar]]) -> None:
    """For each of `groups`, draw one bar of every series, with its interval where it has one."""
    with _plot(path, title, max(7, 1.5 + 0.95 * len(groups)), 4.4) as axes:
        width = 0.8 / len(series)
        for index, (name, bars) in enumerate(series.items()):
            positions = np.arange(len(groups)) - 0.4 + (index + 0.5) * width
            heights = [bar.value or 0 for bar in bars]
            axes.bar(positions, heights, width, label=name, color=_COLOURS[index % len(_COLOURS)])
            for position, bar in zip(positions, bars, strict=True):
                if bar.value is None:
                    axes.text(position, 0, MISSING, ha="center", va="bottom")
                elif bar.interval:
                    axes.plot(
                        [position] * 2, bar.interval, color="black", linewidth=1, marker="_", markersize=4
                    )
        axes.set_xticks(range(len(groups)), groups, rotation=25, ha="right")
        axes.set_ylim(0, max(10, axes.get_ylim()[1]))
        axes.grid(axis="y", color="#e4e4e4")
        axes.figure.legend(loc="outside lower center", ncols=len(series), frameon=False)
