"""Contours on a graph: for each level, a region round the nodes within it and the edges that led to them."""

from pygame import Rect, Vector2

from maze_viz.draw.canvas import Canvas
from maze_viz.draw.contours import draw_label, label_rect
from maze_viz.draw.theme import mix
from maze_viz.worlds.graph.view.board import GraphBoard
from maze_viz.worlds.graph.view.picture import GraphPicture


def _reach(picture: GraphPicture, index: int) -> float:
    """Each region is a little wider than the one inside it."""
    return picture.radius * (1.6 + 0.55 * index)


def draw_regions(canvas: Canvas, board: GraphBoard, picture: GraphPicture) -> None:
    theme = canvas.theme
    for index, (_, nodes) in reversed(list(enumerate(board.contours))):
        fill = mix(theme["floor"], theme["shade_first"], 0.6 - 0.15 * index)
        for colour, reach in ((theme["tree"], _reach(picture, index) + 1.5), (fill, _reach(picture, index))):
            for node in nodes:
                canvas.disc(picture.centres[node].tolist(), reach, colour)
            for start, end in (
                picture.centres[list(move)].tolist() for move in board.tree_moves if set(move) <= set(nodes)
            ):
                if start != end:
                    side = (Vector2(end) - start).normalize().rotate(90) * (reach - picture.radius * 0.7)
                    canvas.polygon([start + side, end + side, end - side, start - side], colour)


def draw_levels(canvas: Canvas, board: GraphBoard, picture: GraphPicture) -> None:
    """Each on its region's edge, by a node that is in no smaller one, where it covers least."""
    covered = [*picture.labels.values(), *picture.costs.values(), *map(picture.node_rect, picture.in_view)]
    inner: set[int] = set()
    for index, (level, nodes) in enumerate(board.contours):
        reach = Vector2(_reach(picture, index) + canvas.px(5), 0)
        places: list[Rect] = [
            label_rect(canvas, level, picture.centres[node].tolist() + reach.rotate(degrees)).clamp(picture.rect)
            for node in sorted(set(nodes) - inner)
            for degrees in range(0, 360, 30)
        ]
        if places:
            best = min(places, key=lambda rect: sum(each.width * each.height for each in map(rect.clip, covered)))
            draw_label(canvas, level, best)
            covered.append(best)
        inner |= set(nodes)
