"""Draw assets/icon.png and icon.ico: rings spread from A, and a path goes round a wall to B."""

from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).resolve().parent.parent / "assets"
RINGS = ["234", "1#5", "0#6"]  # so few cells that it can be read at 16 pixels
PATH = [(0, 2), (0, 0), (2, 0), (2, 2)]
SIDE, BORDER, CELL, GAP = 1024, 56, 304, 12
WALL, START, GOAL = "#273144", "#007a5e", "#b2246c"


def centre(x: int, y: int) -> tuple[int, int]:
    return BORDER + CELL * x + CELL // 2, BORDER + CELL * y + CELL // 2


def icon() -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, SIDE - 1, SIDE - 1), 150, WALL)
    reach = CELL // 2 - GAP
    for row, rings in enumerate(RINGS):
        for column, ring in enumerate(rings):
            if ring != "#":
                x, y = centre(column, row)
                shade = f"hsl(211, 85%, {95 - 4 * int(ring)}%)"
                pen.rounded_rectangle((x - reach, y - reach, x + reach, y + reach), 70, shade)
    points = [centre(*cell) for cell in PATH]
    pen.line(points, GOAL, 88, joint="curve")
    pen.circle(points[0], 112, START, "white", 16)
    pen.circle(points[-1], 112, GOAL, "white", 16)
    return image.resize((256, 256), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    icon().save(ASSETS / "icon.png", optimize=True)
    icon().save(ASSETS / "icon.ico")
