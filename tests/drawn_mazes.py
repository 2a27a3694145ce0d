"""Seeded pictures of mazes, each with the grid and the ends that it shows."""

import io
import math
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

GREEN, RED, BLUE = (20, 170, 50), (220, 30, 30), (40, 90, 240)
NAMES = (
    "plain cropped hairline thick rescaled oblong small large fat-walls heavy-outline loops blocks "
    "scattered grid-lines jpeg coloured panel dark transparent title frame clip-art watermark dots "
    "letters arrows black-arrows solution corners exif skewed shaded strokes black-letters mixed"
)
KINDS = NAMES.split()
MIXABLE = "rescaled oblong jpeg coloured title frame clip-art watermark arrows solution skewed"
IRREGULAR = ("circular", "hexagonal", "hand-drawn", "photograph")


@dataclass
class Drawing:
    data: bytes
    floor: np.ndarray | None = None
    ends: tuple = ()


def carve(random, width, height):
    """A perfect maze, and each cell's parent on the way to the top left room."""
    floor = np.zeros((2 * height + 1, 2 * width + 1), bool)
    floor[1, 1], parent, active = True, {(1, 1): None}, [(1, 1)]
    winding = random.choice((1, 1, 0.7, 0))
    while active:
        index = -1 if random.random() < winding else random.randrange(len(active))
        x, y = active[index]
        near = ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
        new = [(a, b) for a, b in near if 0 < a < 2 * width and 0 < b < 2 * height]
        if new := [room for room in new if room not in parent]:
            a, b = random.choice(new)
            door = (a + x) // 2, (b + y) // 2
            floor[b, a] = floor[door[::-1]] = True
            parent[a, b], parent[door] = door, (x, y)
            active.append((a, b))
        else:
            active.pop(index)
    return floor, parent


def way(parent, start, goal):
    up, down = [start], [goal]
    for chain in (up, down):
        while parent[chain[-1]]:
            chain.append(parent[chain[-1]])
    while len(up) > 1 and len(down) > 1 and up[-2] == down[-2]:
        up.pop(), down.pop()
    return up + down[-2::-1]


def maze(kind, seed):
    random = Random(f"{kind} {seed}")
    has = set(random.sample(MIXABLE.split(), 4)) if kind == "mixed" else {kind}
    between = random.randint
    sizes = {"small": (3, 4), "large": (100, 200)}.get(kind, (5, 25))
    width, height = between(*sizes), between(*sizes)
    floor, parent = carve(random, width, height)
    room = between(4, 8) if kind == "large" else between(14, 36)
    wall = between(1, 2) if kind == "large" else between(2, 5)
    if kind == "hairline":
        wall, room = 1, between(4, 30)
    elif kind == "thick":
        wall = round(room * random.uniform(0.3, 0.7))
    elif kind == "fat-walls":
        wall, room = room, round(room * random.uniform(0.2, 0.7))
    elif has & {"blocks", "scattered", "grid-lines"}:
        wall = room = between(10 if kind == "grid-lines" else 3, 24)
    tall = round(room * random.choice((0.6, 0.8, 1.3, 1.7))) if "oblong" in has else room

    last_x, last_y = 2 * width, 2 * height
    inner = [(between(0, width - 1) * 2 + 1, between(0, height - 1) * 2 + 1) for _ in range(2)]
    if kind == "corners" or inner[0] == inner[1]:
        inner = [(1, 1), (last_x - 1, last_y - 1)]
    (x0, y0), (x1, y1) = inner
    ends = random.choice(
        ([(x0, 0), (x1, last_y)], [(0, y0), (last_x, y1)], [(x0, 0), (last_x, y1)])
    )
    closed = has & {"dots", "letters"} or (kind == "solution" and random.random() < 0.4)
    if closed:
        ends = inner
    for x, y in ends:
        floor[y, x] = True
    if not has & {"dots", "letters", "arrows"}:
        ends = sorted(ends, key=lambda cell: cell[::-1])
    elif random.random() < 0.5:
        ends = ends[::-1]
    if kind == "loops":
        for _ in range(width * height // 6):
            floor[between(0, height - 1) * 2 + 1, between(1, width - 1) * 2] = True
    if kind == "scattered" or (kind == "grid-lines" and random.random() < 0.5):
        floor = np.random.default_rng(seed).random(floor.shape) > random.uniform(0.15, 0.4)
        ends = ()

    paper, ink = (255, 255, 255), (0, 0, 0)
    if has & {"coloured", "panel"}:
        paper = random.choice(((255, 250, 205), (200, 230, 255), (255, 220, 230), (250, 220, 90)))
        ink = random.choice(((20, 20, 110), (90, 50, 20), (100, 20, 120), (60, 60, 60)))
    elif kind == "dark":
        paper = random.choice(((0, 0, 0), (20, 25, 50)))
        ink = random.choice(((255, 255, 255), (250, 230, 60), (60, 220, 240)))
    elif kind == "transparent":
        paper, ink = (0, 0, 0, 0), random.choice(((0, 0, 0), (20, 20, 110), (255, 255, 255)))
    busy = has & {"title", "frame", "clip-art", "arrows", "black-arrows", "skewed", "heavy-outline"}
    margin = between(70, 130) if busy else random.choice((0, between(3, 60)))
    margin = 0 if kind == "cropped" else margin
    xs = margin + np.cumsum([0, *[wall, room] * width, wall])
    ys = margin + np.cumsum([0, *[wall, tall] * height, wall])
    left, top, right, bottom = xs[0], ys[0], xs[-1], ys[-1]
    size = int(right + margin), int(bottom + margin)
    page = Image.new("RGBA"[: len(paper)], size, "white" if kind == "panel" else paper)
    draw = ImageDraw.Draw(page)
    draw.rectangle((left, top, right - 1, bottom - 1), paper)

    def middle(cell):
        x, y = cell
        return np.array([xs[x] + xs[x + 1] - 1, ys[y] + ys[y + 1] - 1]) / 2

    def write(place, text, height, colour, anchor="mm"):
        draw.text(tuple(place), text, colour, ImageFont.load_default(int(height)), anchor)

    if "watermark" in has:
        pale = random.choice(((215, 215, 215), (200, 215, 240)))
        write((size[0] / 2, size[1] / 2), "SAMPLE", size[0] / 4, pale)
    for y, x in np.argwhere(~floor):
        if kind == "strokes":  # from post to post, as a plotting library draws: corners are notched
            posts = middle((x // 2 * 2, y // 2 * 2)), middle((x + x % 2, y + y % 2))
            draw.line((*posts[0], *posts[1]), ink, wall)
            continue
        draw.rectangle((xs[x], ys[y], xs[x + 1] - 1, ys[y + 1] - 1), ink)
        if kind == "heavy-outline" and (x in (0, last_x) or y in (0, last_y)):
            grow = wall * np.array([-int(x == 0), -int(y == 0), x == last_x, y == last_y])
            draw.rectangle(tuple(np.add((xs[x], ys[y], xs[x + 1] - 1, ys[y + 1] - 1), grow)), ink)
    if kind == "grid-lines":
        grey = (between(110, 220),) * 3
        for x in xs:
            draw.line((x, top, x, bottom), grey)
        for y in ys:
            draw.line((left, y, right, y), grey)
    if "title" in has:
        write((size[0] / 2, top - 40), "Help the mouse!", between(16, 40), ink)
        write((left, bottom + 30), "Name:", 16, ink, "ls")
        draw.line((left + 50, bottom + 30, right, bottom + 30), ink, between(1, 2))
    if "frame" in has:
        inset = between(0, 15)
        box = inset, inset, size[0] - 1 - inset, size[1] - 1 - inset
        draw.rounded_rectangle(box, random.choice((0, 15)), None, ink, between(1, 6))
    if "clip-art" in has:
        spots = [(x, top - 25) for x in range(left, right, 10)] + [(left - 20, bottom - 25)]
        clear = [p for p in spots if all(abs(middle(e) - p).max() > 40 + room for e in ends)]
        x, y = random.choice(clear or [(25, 25)])
        fill = random.choice((None, ink, (240, 160, 40)))
        draw.ellipse((x - 20, y - 25, x + 20, y + 25), fill, ink, 2)
    reach = min(room, tall)
    if "solution" in has:
        rooms = [(min(max(x, 1), last_x - 1), min(max(y, 1), last_y - 1)) for x, y in ends]
        line = [tuple(middle(cell)) for cell in (ends[0], *way(parent, *rooms), ends[1])]
        colour = BLUE if "arrows" in has else random.choice((RED, BLUE, GREEN))
        draw.line(line, colour, between(3, max(3, reach // 2)), "curve")
    for end, colour, letter in zip(ends, (GREEN, RED), "SE", strict=False):
        centre = middle(end)
        if kind == "dots":
            radius = reach * random.uniform(0.2, 0.45)
            shape = random.choice((draw.ellipse, draw.rectangle))
            shape((*centre - radius, *centre + radius), colour)
        elif kind == "letters":
            write(centre, letter, reach * 0.9, colour)
        elif kind == "black-letters":
            write(middle(np.clip(end, 1, (last_x - 1, last_y - 1))), letter, reach * 0.9, ink)
        elif has & {"arrows", "black-arrows"}:
            out = np.array([(end[0] == last_x) - (end[0] == 0), (end[1] == last_y) - (end[1] == 0)])
            tip, side = centre + out * between(-3, 10), out[::-1] * reach * 0.3
            base, colour = tip + out * reach / 2, colour if "arrows" in has else ink
            draw.polygon([tuple(tip), tuple(base + side), tuple(base - side)], colour)
            draw.line((*base, *base + out * reach), colour, 3)

    if kind == "cropped":
        cuts = [between(0, wall - 1) for _ in range(4)]
        page = page.crop((cuts[0], cuts[1], size[0] - cuts[2], size[1] - cuts[3]))
    if "rescaled" in has or (has & {"hairline", "blocks"} and room > 7 and random.random() < 0.5):
        scale = random.uniform(0.7, 1.8)
        smoothing = random.choice((Image.Resampling.BILINEAR, Image.Resampling.LANCZOS))
        page = page.resize((round(size[0] * scale), round(size[1] * scale)), smoothing)
    if "skewed" in has:
        page = page.rotate(
            random.uniform(-2.5, 2.5), Image.Resampling.BICUBIC, True, None, None, paper
        )
    if kind == "shaded":
        y, x = np.indices(size[::-1]) / max(size)
        light = 1 - random.uniform(0.2, 0.5) * ((x - random.random()) ** 2 + y) / 2
        grain = np.random.default_rng(seed).normal(0, 5, light.shape)
        grey = np.asarray(page.convert("L").filter(ImageFilter.GaussianBlur(0.7))) * 0.85 + 30
        page = Image.fromarray((grey * light + grain).clip(0, 255).astype(np.uint8))
    if kind == "exif":
        exif, turns = Image.Exif(), between(1, 3)
        exif[0x0112] = {1: 6, 2: 3, 3: 8}[turns]
        data = saved(page.rotate(90 * turns, expand=True), "JPEG", exif=exif)
    elif has & {"jpeg", "shaded"} or (has & {"dots", "coloured"} and random.random() < 0.5):
        data = saved(page, "JPEG", quality=between(30, 90))
    else:
        data = saved(page)
    return Drawing(data, floor, tuple(ends))


def irregular(kind, seed):
    """A picture that no square lattice explains."""
    random = Random(f"{kind} {seed}")
    page = Image.new("L", (500, 500), 255)
    draw, pen = ImageDraw.Draw(page), random.randint(2, 4)
    if kind == "circular":
        rings = random.randint(4, 10)
        for ring in range(1, rings + 1):
            radius, gap = 200 * ring / rings, random.uniform(0, 360)
            box = 250 - radius, 250 - radius, 250 + radius, 250 + radius
            draw.arc(box, gap + 1200 / radius, gap, 0, pen)
            for _ in range(ring - 1):
                ray = np.exp(1j * random.uniform(0, 7)) * np.array([radius, radius - 200 / rings])
                draw.line([(250 + z.real, 250 + z.imag) for z in ray], 0, pen)
    elif kind == "hexagonal":
        count = random.randint(6, 14)
        side = 400 / math.sqrt(3) / count
        for row, column, edge in np.ndindex(count, count, 6):
            centre = 50 + 60j + side * (math.sqrt(3) * (column + row % 2 / 2) + 1.5j * row)
            corners = centre + side * np.exp(1j * np.pi / 3 * (edge + np.array([0.5, 1.5])))
            if random.random() < 0.4 or {row, column} & {0, count - 1}:
                draw.line([(z.real, z.imag) for z in corners], 0, pen)
    elif kind == "hand-drawn":
        count = random.randint(6, 12)
        floor = carve(random, count, count)[0]
        wobble = np.random.default_rng(seed).uniform(-0.3, 0.3, (count + 1, count + 1, 2))
        posts = 50 + (np.indices((count + 1,) * 2).T + wobble) * 400 / count
        for y, x in np.argwhere(~floor):
            draw.line((*posts[y // 2, x // 2], *posts[(y + 1) // 2, (x + 1) // 2]), 0, pen)
    else:
        blobs = np.random.default_rng(seed).integers(0, 256, (random.randint(4, 60),) * 2 + (3,))
        photograph = Image.fromarray(blobs.astype(np.uint8)).resize(page.size)
        return Drawing(saved(photograph, "JPEG"))
    return Drawing(saved(page))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **({"compress_level": 1} if kind == "PNG" else options))
    return file.getvalue()


STYLES = ("pixels", "small-blocks", "blocks", "ruled-blocks", "jpeg-blocks", "lines")
PAPERS = ((255, 255, 255), (237, 240, 252), (255, 250, 205))
INKS = ((0, 0, 0), (40, 40, 40), (20, 20, 110))
MARK_PAIRS = (
    ((0, 255, 0), (255, 0, 0)),
    ((0, 128, 0), (139, 0, 0)),
    ((144, 238, 144), (255, 160, 160)),
    ((0, 0, 255), (255, 0, 0)),
    ((0, 171, 28), (255, 0, 255)),
    ((0, 255, 0), (255, 255, 0)),
    ((0, 255, 255), (255, 40, 40)),
    ((0, 128, 0), (255, 165, 0)),
)


@dataclass
class Plan:
    """A map and how to draw it, so that it can be drawn again with one thing changed."""

    style: str
    floor: np.ndarray
    marks: dict  # the colour of each marked cell, the start first
    paper: tuple
    ink: tuple
    wall: int  # the width of even rows and columns, in pixels
    room: int
    margin: int
    dots: bool = False  # marks are smaller than their cells

    def drawn(self):
        cells = np.where(self.floor[..., None], self.paper, self.ink).astype(np.uint8)
        if not self.dots:
            for (x, y), colour in self.marks.items():
                cells[y, x] = colour
        tall, wide = (np.resize([self.wall, self.room], count) for count in self.floor.shape)
        page = Image.fromarray(cells.repeat(tall, 0).repeat(wide, 1))
        draw, xs, ys = ImageDraw.Draw(page), np.cumsum([0, *wide]), np.cumsum([0, *tall])
        if self.dots:
            inset = self.room // 4
            for (x, y), colour in self.marks.items():
                box = xs[x] + inset, ys[y] + inset, xs[x + 1] - 1 - inset, ys[y + 1] - 1 - inset
                draw.ellipse(box, colour)
        if self.style == "ruled-blocks":
            rule = ((0, 0, 0), (128, 128, 128), (200, 200, 200))[self.room % 3]
            pen = 3 if self.room > 22 else 1
            for x in xs.clip(0, page.width - 1):
                draw.line((x, 0, x, page.height), rule, pen)
            for y in ys.clip(0, page.height - 1):
                draw.line((0, y, page.width, y), rule, pen)
        page = ImageOps.expand(page, self.margin, self.paper)
        return saved(page, "JPEG", quality=85) if self.style == "jpeg-blocks" else saved(page)


def plan(style, seed):
    """A maze or a field of obstacles, with or without an outer wall, a margin and marks."""
    random = Random(f"{style} {seed}")
    between = random.randint
    sizes = {"pixels": (1, 1), "small-blocks": (2, 5), "blocks": (6, 24)}.get(style, (12, 26))
    room = between(*sizes)
    floor = carve(random, between(4, 12), between(4, 12))[0]
    is_maze = style == "lines" or random.random() < 0.5
    has_marks = random.random() < 0.7
    if not is_maze:
        dense = random.uniform(0.15, 0.45)
        floor = np.random.default_rng(seed).random(floor.shape) > dense
        floor = np.pad(floor[1:-1, 1:-1], 1)
    border = random.choice(("wall", "wall", "none", "open side"))
    if style == "lines" or border == "wall":
        border = "wall"
        if is_maze and not has_marks:
            floor[0, 1] = floor[-1, -2] = True
    elif border == "none":
        floor = floor[1:-1, 1:-1]
    else:
        side = np.rot90(floor, between(0, 3))[0]
        side[random.choice((slice(None), slice(1, -1), slice(2, -2)))] = True

    # Only a wall or a ruled line shows where the map ends and its margin begins.
    margin = 0
    if style == "pixels":
        may_have_margin = border == "wall" and (is_maze or has_marks)
    else:
        may_have_margin = border == "wall" or style == "ruled-blocks"
    if may_have_margin:
        margin = random.choice((0, between(1, 30), room * between(1, 3)))
    free = [(x, y) for y, x in np.argwhere(floor).tolist()]
    if style == "lines":
        free = [(x, y) for x, y in free if x % 2 and y % 2]
    marks = dict(zip(random.sample(free, 2), random.choice(MARK_PAIRS), strict=True))
    return Plan(
        style,
        floor,
        marks if has_marks else {},
        random.choice(PAPERS),
        random.choice(INKS),
        between(1, 4) if style == "lines" else room,
        room,
        margin,
        dots=room >= 12 and random.random() < 0.4,
    )
