"""`compare --depths`: an experiment on growth, as a table and a plot."""

from collections.abc import Sequence
from pathlib import Path

from maze_viz.cli import output
from maze_viz.cli.progress import progress_bar
from maze_viz.cli.workers import spread
from maze_viz.core.world import World
from maze_viz.exercises.growth import Experiment, Measure, growth_table, measure
from maze_viz.text import counted


def run_experiment(
    world: World, rivals: Sequence[str], depths: str, samples: int, seed: str, plot: Path | None, style: str
) -> int:
    """`style` is 'csv', 'json', or empty for a table."""
    experiment = Experiment.of(world, rivals, depths, samples, seed)
    if plot:
        from maze_viz.exercises.growth_plot import check_plot_path, write_growth

        check_plot_path(plot)
    with progress_bar("Searching random instances") as progress:
        measures = spread(measure, experiment.tasks(), progress)
        remarks = experiment.dominance()
    if style == "csv":
        output.say_csv(Measure._fields, [each._asdict() for each in measures])
    for each in measures if style == "json" else ():
        output.say_json(each._asdict())
    if not style:
        _print_table(experiment, measures)
    for remark in remarks:
        (output.note if style else output.say)(remark)
    if plot:
        write_growth(experiment, measures, remarks, plot)
        (output.note if style else output.say)(f"Wrote {plot}")
    return output.DONE


def _print_table(experiment: Experiment, measures: Sequence[Measure]) -> None:
    output.say(f"Mean nodes generated, and (b*), of {counted(experiment.samples, 'instance')} at each depth")
    headings, *rows = growth_table(measures)
    output.say_table(headings, rows, "right")
