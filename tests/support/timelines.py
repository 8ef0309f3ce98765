from maze_viz.core.timeline import base


def everything_in(timeline):
    """For telling whether two ways to search wrote the same timeline."""
    columns = {name: each.data.tolist() for name, each in vars(timeline).items() if isinstance(each, base.Column)}
    del columns["code"]  # Each timeline numbers the kinds of fact as they come.
    return (
        columns,
        timeline.facts(range(len(timeline.code.data))),
        timeline.order().tolist(),
        timeline.outcome,
        [(each.first_step, each.bound, each.opening) for each in timeline.rounds],
    )
