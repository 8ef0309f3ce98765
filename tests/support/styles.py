"""Random mazes, written in the many ways that people write them. Nothing here uses the program's own writers."""

import io
import json

import networkx as nx
import numpy as np
from PIL import Image, ImageDraw, ImageFilter

GROUNDS = ["#.", "# ", "X.", "XO", "x ", "* ", "*.", "+ ", "+.", "10", "01", "@-", "% ", "█ ", "W_", "-*", "H.", "QJ"]
MARKS = ["SE", "SG", "SF", "se", "sg", "AB", "23", "29", "PT", "MC", "@$", "^!"]
POSTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def carved(rng, width, height):
    """Floor cells as an array of blocks, with a room at every odd x and y, and now and then a loop."""
    rooms = nx.grid_2d_graph(height, width)
    for *_, data in rooms.edges(data=True):
        data["weight"] = rng.random()
    floor = np.zeros((2 * height + 1, 2 * width + 1), bool)
    floor[1::2, 1::2] = True
    loops = rng.sample(list(rooms.edges), rng.choice((0, 0, 2)))
    for (y, x), (v, u) in [*nx.minimum_spanning_tree(rooms).edges, *loops]:
        floor[y + v + 1, x + u + 1] = True
    return floor


def with_gaps(rng, floor):
    """Opens the border on two opposite sides. Returns the gaps, as (x, y)."""
    height, width = floor.shape
    if rng.random() < 0.5:
        gaps = [(rng.randrange(1, width, 2), y) for y in (0, height - 1)]
    else:
        gaps = [(x, rng.randrange(1, height, 2)) for x in (0, width - 1)]
    for x, y in gaps:
        floor[y, x] = True
    return gaps


def cost(floor, start, end):
    graph = nx.grid_2d_graph(*floor.shape[::-1]).subgraph((x, y) for y, x in np.argwhere(floor).tolist())
    return nx.shortest_path_length(graph, start, end) if nx.has_path(graph, start, end) else None


def as_text(rng):
    """The text, its floor, and its two ends."""
    floor, kind = carved(rng, rng.randint(3, 9), rng.randint(3, 7)), rng.choice(("maze", "maze", "borderless", "field"))
    if kind == "field":
        floor = np.array([[rng.random() > 0.28 for _ in row] for row in floor])
    floor = floor[1:-1, 1:-1] if kind == "borderless" else floor
    if (~floor).sum() - (~floor[1:-1, 1:-1]).sum() < 3:  # Its negative would be a maze with a border and two gaps.
        return as_text(rng)
    height, width = floor.shape
    wall, ground = rng.choice([each for each in GROUNDS if kind == "maze" or " " not in each])
    shown_by = rng.choice(("marks", "marks", "gaps" if kind == "maze" else "marks", "numbers"))
    if shown_by == "gaps":
        ends = with_gaps(rng, floor)
    else:
        while cost(floor, *(ends := [(x, y) for y, x in rng.sample(np.argwhere(floor).tolist(), 2)])) is None:
            pass
    rows = np.where(floor, ground, wall).tolist()
    if shown_by == "marks":
        # With 2 and 9, and no border to say otherwise, it is LABERINTO's format, where 1 is wall.
        choices = [each for each in MARKS if wall not in each and (each != "29" or wall != "0" or kind == "maze")]
        for (x, y), mark in zip(ends, rng.choice(choices), strict=True):
            rows[y][x] = mark

    separator = rng.choice(("", "", "", " ", ",", ", ", ";", "\t", "list"))
    if separator == "list" and shown_by != "numbers":
        values = [[int(cell) if cell.isdigit() else cell for cell in row] for row in rows]
        return rng.choice((json.dumps(values), json.dumps({"maze": values}, indent=1), f"maze = {values}")), floor, ends
    lines = [separator.replace("list", "").join(row) for row in rows]
    above = rng.choice(([], [], [f"{width} {height}"], [f"{height},{width}"], [str(height)], [str(height), str(width)]))
    if shown_by == "numbers":
        above = rng.choice(
            (
                [f"{width} {height}", *(f"{x} {y}" for x, y in ends)],
                [f"{height} {width}", *(f"{y} {x}" for x, y in ends)],
            )
        )
    title, below = rng.choice(([], [], ["Maze number 3"])), rng.choice(([], [], ["", "Find the way out."]))
    return "\n".join([*title, *above, *lines, *below]), floor, ends


def as_lines(rng):
    """A drawing with thin walls, its floor as blocks, and the blocks of its two end rooms."""
    floor = carved(rng, rng.randint(3, 8), rng.randint(3, 6))
    chars = np.full(floor.shape, " ")
    if rng.random() < 0.5:
        ends = [_room_beside(floor, gap) for gap in with_gaps(rng, floor)]
    else:
        ends = rng.sample([(x, y) for y in range(1, len(floor), 2) for x in range(1, len(floor[0]), 2)], 2)
        for (x, y), mark in zip(ends, rng.choice(("SE", "SG", "AB", "sf")), strict=True):
            chars[y, x] = mark
    post, wall = rng.choice("+++o┼┼"), np.pad(~floor, 1)
    for y, x in np.argwhere(~floor).tolist():
        arms = wall[y, x + 1] + 2 * wall[y + 1, x + 2] + 4 * wall[y + 2, x + 1] + 8 * wall[y + 1, x]
        level, upright, corner = ("─", "│", POSTS[arms]) if post == "┼" else ("-", "|", post)
        chars[y, x] = level if x % 2 else upright if y % 2 else corner
    wide, high, lines = rng.randint(1, 5), rng.choice((1, 1, 2)), []
    for y, row in enumerate(chars.tolist()):
        line = "".join(
            char if x % 2 == 0 else char * wide if y % 2 == 0 else char.center(wide) for x, char in enumerate(row)
        )
        lines += [line, *["".join(" " if char.isalpha() else char for char in line)] * (high - 1) * (y % 2)]
    return "\n".join(lines), floor, ends


def as_picture(rng):
    """The file, its floor as blocks, its two ends, and whether its walls are thin."""
    floor = carved(rng, rng.randint(4, 20), rng.randint(4, 20))
    gaps, is_thin = with_gaps(rng, floor), rng.random() < 0.7
    wall = rng.randint(1, 4) if is_thin else rng.randint(6, 14)
    corridor = rng.randint(3 * wall + 3, 24) if is_thin else wall
    pixels = floor
    for axis in (0, 1):
        pixels = pixels.repeat(np.resize([wall, corridor], floor.shape[axis]), axis)
    pixels = np.pad(pixels, rng.choice((0, 0, 3)) * is_thin, "edge")  # A thicker outer wall.
    paper, ink = rng.choice((("white", "black"), ("white", "black"), ("ivory", "navy"), ("#eee", "#333")))
    margin = rng.choice((0, 0, 5, 40))
    picture = Image.new("RGB", (pixels.shape[1] + 2 * margin, pixels.shape[0] + 2 * margin), paper)
    picture.paste(ink, (margin, margin), Image.fromarray(~pixels))
    if margin == 40 and rng.random() < 0.7:
        place = rng.randint(2, 50), rng.choice((6, picture.height - 28))
        ImageDraw.Draw(picture).text(place, "A maze of 20 by 20", ink, font_size=rng.randint(9, 18))
    if rng.random() < 0.5:
        scale = rng.uniform(0.8 if wall > 1 else 1.1, 1.9)
        picture = picture.resize(
            [round(side * scale) for side in picture.size], rng.choice((Image.BILINEAR, Image.LANCZOS))
        )
    if wall > 1 and rng.random() < 0.2:
        picture = picture.filter(ImageFilter.GaussianBlur(0.7))
    kind = rng.choice(("PNG", "JPEG", "JPEG", "WEBP", "TIFF", "PPM"))
    picture.save(data := io.BytesIO(), kind, **({"quality": rng.randint(45, 95)} if kind in ("JPEG", "WEBP") else {}))
    return data.getvalue(), floor, [_room_beside(floor, gap) for gap in gaps] if is_thin else gaps, is_thin


def as_drawing(rng):
    """As `as_picture`, but as people draw with lines and boxes: ruled, with flat ends, or with coloured ends."""
    floor, is_thin = carved(rng, rng.randint(4, 10), rng.randint(4, 10)), rng.random() < 0.5
    rooms = [(x, y) for y in range(1, len(floor), 2) for x in range(1, len(floor[0]), 2)]
    has_spots = rng.random() < 0.5
    ends = rng.sample(rooms, 2) if has_spots else with_gaps(rng, floor)
    step, margin = rng.randint(12, 20), rng.randint(10, 25) * is_thin
    size = [(side - is_thin) * step + 2 * margin + 1 for side in floor.shape[::-1]]
    pen = ImageDraw.Draw(picture := Image.new("RGB", size, "white"))

    def rule(shade):
        for x in range(0, floor.shape[1] + 1 - is_thin, 1 + is_thin):
            pen.line([(margin + x * step, margin), (margin + x * step, size[1] - margin - 1)], shade)
        for y in range(0, floor.shape[0] + 1 - is_thin, 1 + is_thin):
            pen.line([(margin, margin + y * step), (size[0] - margin - 1, margin + y * step)], shade)

    if is_thin:
        rule(rng.choice(("white", "#ccc")))
        width = rng.randint(2, 8)
        for y, x in (each for each in np.argwhere(~floor).tolist() if sum(each) % 2):
            dx, dy = x % 2, y % 2
            pen.line([(margin + (x + s * dx) * step, margin + (y + s * dy) * step) for s in (-1, 1)], "black", width)
    for y, x in () if is_thin else np.argwhere(~floor).tolist():
        pen.rectangle([x * step, y * step, (x + 1) * step, (y + 1) * step], "black")
    for (x, y), colour in zip(ends, rng.choice((("green", "red"), ("#3c3", "blue"))), strict=True) if has_spots else ():
        left, top = (margin + each * step - is_thin * step // 2 for each in (x, y))
        rng.choice((pen.ellipse, pen.rectangle))([left + 1, top + 1, left + step - 1, top + step - 1], colour)
    if not is_thin:
        rule(rng.choice(("#bbb", "#888", "black")))
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue(), floor, [_room_beside(floor, end) for end in ends] if is_thin else ends, is_thin


def _room_beside(floor, gap):
    return tuple(min(max(place, 1), side - 2) for place, side in zip(gap, floor.shape[::-1], strict=True))
