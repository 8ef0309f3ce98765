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
    if style:
        output.say_rows(style, Measure._fields, (each._asdict() for each in measures))
    else:
        output.say(f"Mean nodes generated, and (b*), of {counted(samples, 'instance')} at each depth")
        headings, *rows = growth_table(measures)
        output.say_table(headings, rows, "right")
    tell = output.note if style else output.say
    for remark in remarks:
        tell(remark)
    if plot:
        write_growth(experiment, measures, remarks, plot)
        tell(f"Wrote {plot}")
    return output.DONE
