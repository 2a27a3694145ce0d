"""The colours of the light theme, the dark one, and paper."""

from dataclasses import dataclass, fields, replace
from typing import Any, cast

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
INK: Colour = (23, 32, 48)


def mix(a: Colour, b: Colour, share_of_b: float) -> Colour:
    """Channel by channel, so it also mixes the colours of `LIGHT_AND_DARK`."""
    return cast(Colour, tuple([round(x + (y - x) * share_of_b) for x, y in zip(a, b, strict=True)]))


@dataclass(frozen=True, eq=False)
class Theme:
    page: Colour
    card: Colour
    rule: Colour
    text: Colour
    muted: Colour
    accent: Colour
    lit: Colour
    warning: Colour
    floor: Colour
    wall: Colour
    mud: Colour
    near_wave: tuple[Colour, Colour]
    far_wave: tuple[Colour, Colour]
    waiting: Colour
    rewritten: Colour
    fog: Colour
    frontier: Colour
    trail: Colour
    path: Colour
    better: Colour
    line: Colour
    current: Colour = (255, 176, 0)
    current_edge: Colour = (110, 68, 0)
    start: Colour = (0, 122, 94)
    goal: Colour = (178, 36, 108)
    stop: Colour = (106, 62, 190)

    @property
    def swept(self) -> Colour:
        return mix(self.floor, self.line, 0.35)


LIGHT = Theme(
    page=(244, 246, 249),
    card=WHITE,
    rule=(213, 219, 228),
    text=INK,
    muted=(84, 96, 116),
    accent=(31, 94, 210),
    lit=(255, 240, 204),
    warning=(186, 38, 30),
    floor=WHITE,
    wall=(39, 49, 68),
    mud=(176, 128, 72),
    near_wave=((220, 236, 253), (132, 184, 238)),
    far_wave=((238, 226, 252), (192, 160, 236)),
    waiting=(196, 238, 208),
    rewritten=(255, 200, 186),
    fog=(170, 178, 192),
    frontier=(150, 224, 236),
    trail=(204, 238, 224),
    path=(178, 36, 108),
    better=(0, 132, 72),
    line=(31, 94, 210),
)
DARK = Theme(
    page=(15, 19, 27),
    card=(26, 32, 44),
    rule=(58, 68, 86),
    text=(236, 240, 246),
    muted=(164, 175, 194),
    accent=(52, 112, 228),
    lit=(78, 62, 20),
    warning=(255, 140, 128),
    floor=(32, 39, 53),
    wall=(186, 195, 210),
    mud=(140, 98, 48),
    near_wave=((32, 60, 100), (38, 100, 176)),
    far_wave=((66, 48, 104), (112, 72, 172)),
    waiting=(26, 96, 62),
    rewritten=(132, 58, 44),
    fog=(80, 86, 100),
    frontier=(20, 122, 140),
    trail=(26, 76, 66),
    path=(222, 58, 140),
    better=(70, 220, 140),
    line=(120, 170, 255),
)
THEMES = {"light": LIGHT, "dark": DARK}


def _paired(light: Any, dark: Any) -> Any:
    is_wave = len(light) == 2
    return tuple(map(_paired, light, dark)) if is_wave else light + dark


# A web page is drawn once for both themes. Each colour has six channels: light, and then dark.
LIGHT_AND_DARK = Theme(
    *(_paired(getattr(LIGHT, each.name), getattr(DARK, each.name)) for each in fields(Theme))
)
# Worksheets are copied in black and white, and written on in pencil.
PAPER = replace(
    LIGHT,
    page=WHITE,
    rule=BLACK,
    text=BLACK,
    muted=(50, 50, 50),
    lit=(228, 228, 228),
    wall=(76, 76, 76),
    mud=(235, 235, 235),
    near_wave=((205, 205, 205), (205, 205, 205)),
    trail=(199, 199, 199),
    path=(165, 165, 165),
    start=(60, 60, 60),
    goal=(60, 60, 60),
)
