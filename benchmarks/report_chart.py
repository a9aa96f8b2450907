"""Draws the figures that report.py measures."""

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, StrMethodFormatter

OURS, OTHERS = "#1f6feb", "#9aa4b1"
STYLE = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "svg.fonttype": "none",
    "svg.hashsalt": "boggle",  # stable ids, so that the file changes only with the figures
}


def draw_chart(path, solvers, by_side, by_words, by_threads):
    with mpl.rc_context(STYLE):
        figure = Figure(figsize=(9, 6), layout="constrained")
        top, bottom = figure.subfigures(2, height_ratios=[5, 4])
        _draw_solvers(top.subplots(), solvers)
        sides, words, threads = bottom.subplots(1, 3)
        _draw_growth(sides, by_side, "Nanoseconds a cell", "side of the board")
        _draw_growth(words, by_words, "Microseconds a 5x5 board", "words in the lexicon")
        threads.bar(list(map(str, by_threads)), by_threads.values(), color=OURS, width=0.6)
        threads.set(title="5x5 boards a second", xlabel="threads")
        threads.yaxis.set_major_formatter(EngFormatter(sep=""))
        path.parent.mkdir(exist_ok=True)
        figure.savefig(path, metadata={"Date": None})


def _draw_solvers(axes, times):
    compiled = [name.startswith(("boggle,", "boggle.solve")) for name in times]
    bars = axes.barh(list(times), times.values(), color=[OURS if c else OTHERS for c in compiled])
    axes.bar_label(bars, fmt=lambda time: f"{time:,.{1 if time < 100 else 0}f}", padding=4)
    axes.set(title="Microseconds a rolled 5x5 board, on one core (log scale)", xscale="log")
    axes.set_xlim(1, 3 * max(times.values()))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.invert_yaxis()


def _draw_growth(axes, figures, title, xlabel):
    axes.plot(list(figures), list(figures.values()), "o-", color=OURS)
    axes.set(title=title, xlabel=xlabel, xscale="log", ylim=(0, None))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
