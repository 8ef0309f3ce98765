"""MP4 as slide programs want it: H.264, yuv420p, even sides, a constant rate and the index in front."""

from pathlib import Path
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.export.source import FrameSource
from maze_viz.files import staged

_RATE = 30  # Frames a second, or twice that if steps come faster.
_BT709 = 1
_LIMITED_RANGE = 1


def load_av() -> Any:
    try:
        import av
    except ImportError:
        raise MazeError(
            'MP4 needs the video extra; run: pip install av (or, in a checkout: pip install ".[video]")'
        ) from None
    return av


def write(source: FrameSource, path: Path) -> None:
    av = load_av()
    if source.size[0] % 2 or source.size[1] % 2:
        source.crop.size = source.size[0] // 2 * 2, source.size[1] // 2 * 2
        if not source.options.bare:
            source.warnings.append("the size is {}x{}, since H.264 needs even sides".format(*source.size))
    shots = source.shots(1000 / _RATE, eases=True)
    rate = _RATE if min(shot.milliseconds for shot in shots) >= 1000 / _RATE else 2 * _RATE

    with staged(path) as draft:
        try:
            with av.open(str(draft), "w", format="mp4", options={"movflags": "+faststart"}) as container:
                stream = container.add_stream("libx264", rate=rate, options={"crf": "16", "preset": "veryfast"})
                codec = stream.codec_context
                codec.width, codec.height, codec.pix_fmt = *source.size, "yuv420p"
                codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
                codec.color_range = _LIMITED_RANGE
                elapsed, written = 0.0, 0
                for (_, pixels), shot in zip(source.frames(shots), shots, strict=True):
                    picture = av.VideoFrame.from_ndarray(
                        pixels.astype("<u4").view("u1").reshape(*pixels.shape, 4), "bgra"
                    )
                    picture = picture.reformat(format="yuv420p", dst_colorspace="ITU709")
                    elapsed += shot.milliseconds
                    for picture.pts in range(written, max(written + 1, round(elapsed * rate / 1000))):
                        container.mux(stream.encode(picture))
                        written += 1
                container.mux(stream.encode())
        except av.FFmpegError as error:
            raise MazeError(f"{path}: cannot write the video: {error.strerror}") from error
