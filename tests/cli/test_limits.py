"""Files past each limit, in a process with little memory."""

import io
import zipfile
import zlib
from pathlib import Path

from PIL import Image

from maze_viz.formats.mazes import workbook
from tests.support.commands import FORMAT_FILES, in_subprocess, linux_only
from tests.support.mazes import sketch


def png_claiming(side):
    Image.new("1", (8, 8)).save(file := io.BytesIO(), "PNG")
    data = file.getvalue()
    header = b"IHDR" + side.to_bytes(4) * 2 + data[24:29]
    return data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]


def workbook_with(rows, repeated=b"", times=0):
    with (
        zipfile.ZipFile(io.BytesIO(workbook.write(sketch("SE")))) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w", 8) as new,
    ):
        for name in old.namelist():
            before, found, after = old.read(name).partition(b"</sheetData>")
            with new.open(name, "w") as part:
                for piece in [before, *([rows, *[repeated] * times] if found else []), found, after]:
                    part.write(piece)
    return file.getvalue()


def stripes(width):
    Image.frombytes("1", (width, 8), b"\x55" * width).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


PAST_A_LIMIT = {
    "claims a huge size": lambda: b"type octile\nheight 99999999\nwidth 99999999\nmap\n..",
    "native size": lambda: b"maze-viz 1\nsize: 9999x9999\ngrid:\nSE",
    "config size": lambda: (FORMAT_FILES / "config.txt").read_bytes().replace(b"WIDTH=9", b"WIDTH=999999999"),
    "one long row": lambda: b"SE\n" + b"#\n" * 2000 + b"#" * 30_000_000,
    "one long runner row": lambda: b"#\n" * 2000 + b"#" * 30_000_000,
    "one long matrix row": lambda: b"2 9\n" * 20 + b"1 " * 20_000_000,
    "one long hex row": lambda: b"F" * 30_000_000 + b"\n\n0,0\n1,0\n",
    "many rows": lambda: b"SE\n" + b"#\n" * 30_000_000,
    "3000 rows": lambda: b"SE\n" + b"#\n" * 3000,
    "too many bytes": lambda: b"#" * (64 * 2**20 + 1),
    "bonuses": lambda: b"SE\n" + (b"+" * 2000 + b"\n") * 2000,
    "201 waypoints": lambda: b"SE" + b"*" * 201,
    "dots": lambda: b"%P" + b"." * 1001 + b"%",
    "teleports": lambda: (
        b"101\n" + b"".join(b"1 %d 2 %d\n" % (x, x) for x in range(2, 103)) + b"x" * 105 + b"\nxS\nx\nx"
    ),
    "picture header": lambda: png_claiming(12_000),
    "picture bomb": lambda: png_claiming(2**30),
    "picture cells": lambda: stripes(4096),
    "workbook corner": lambda: workbook_with(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "workbook row": lambda: workbook_with(b'<row r="2">', b"<c><v>1</v></c>" * 70_000, 100),
    "workbook bomb": lambda: workbook_with(b"", b" " * 2**20, 300),
}


@linux_only
def test_a_limit_gives_a_clear_refusal_under_a_memory_cap():
    import resource

    for name, content in PAST_A_LIMIT.items():
        Path(name).write_bytes(content())
    cap = (2 * 2**30,) * 2
    done = in_subprocess("solve", *PAST_A_LIMIT, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, cap))
    for name in PAST_A_LIMIT:
        Path(name).unlink()
    assert done.status == 2
    for name, line in zip(PAST_A_LIMIT, done.err.splitlines(), strict=True):
        assert line.startswith(f"error: {name}: ") and "past the limit of" in line
