"""A PNG or an SVG of one step, and a looping GIF of the run."""

from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from pathviz.core.work import part_of
from pathviz.export.job import Job, recorded, sample
from pathviz.formats.errors import InputError
from pathviz.formats.files import replacing
from pathviz.i18n import tr
from pathviz.render.painters.pixels import to_image
from pathviz.render.painters.svg import to_svg
from pathviz.render.theme import Theme
from pathviz.render.view import View
from pathviz.shows.picture import picture
from pathviz.shows.show import Show

PNG_SIZE = (1920, 1080)
GIF_SIZE = (960, 540)
MAX_FRAMES = 120


def go_to(show: Show, step: int | None) -> Job:
    """Show the step or, where none is named, the last."""
    yield from recorded(show, step)
    if step is not None and step > show.recording.last:
        raise InputError(
            tr("there is no step {step}; the last is {last}", step=step, last=show.recording.last)
        )
    show.recording.seek(show.recording.last if step is None else step)


def write_png(show: Show, title: str, theme: Theme, path: Path, step: int | None = None) -> Job:
    with replacing(path) as file:
        yield from go_to(show, step)
        to_image(picture(show, PNG_SIZE, title, theme)).save(file, "PNG")


def write_svg(show: Show, title: str, theme: Theme, path: Path, step: int | None = None) -> Job:
    """It is laid out at the PNG's size, so that the two are the same picture."""
    with replacing(path) as file:
        yield from go_to(show, step)
        name = title or show.story(View()).title
        file.write(to_svg(picture(show, PNG_SIZE, title, theme), name).encode())


def write_gif(show: Show, title: str, theme: Theme, path: Path) -> Job:
    """Frames go to the file one by one, as `Image.save` would hold them all in memory."""
    with replacing(path) as file:
        yield from part_of(recorded(show), 0, 0.3)
        steps = sample(show, MAX_FRAMES)
        previous = None
        for done, step in enumerate(steps):
            show.recording.seek(step)
            frame = to_image(picture(show, GIF_SIZE, title, theme))
            changed = (
                ImageChops.difference(frame, previous).getbbox() if previous else (0, 0, *GIF_SIZE)
            )
            box = changed or (0, 0, 1, 1)
            # Median cut keeps large flat areas exact, so the background does not flicker.
            patch = frame.crop(box).quantize(255, Image.Quantize.MEDIANCUT)
            if previous is None:
                file.writelines(GifImagePlugin.getheader(patch, info={"loop": 0})[0])
            pause = 2500 if step == steps[-1] else min(400, 14_000 // len(steps))
            file.writelines(
                GifImagePlugin.getdata(patch, box[:2], duration=pause, include_color_table=True)
            )
            previous = frame
            yield 0.3 + 0.7 * (done + 1) / len(steps)
        file.write(b";")
