"""The line of each edge, from the rim of one node to the rim of the other."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from pygame import Rect, Vector2

Curve = list[Vector2]
BOWS = (0, 1.7, -1.7, 2.8, -2.8)  # to get round a node, in half its height


def curves(
    ends: Mapping[int, tuple[int, int]],
    bodies: Mapping[int, Rect],
    corner: int,
    apart: float,
    kept_clear: Mapping[int, Rect],
) -> dict[int, Curve]:
    """Edges between the same two nodes bow apart, and one bows round a node in its way."""
    bundles: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for place, pair in ends.items():
        bundles[tuple(sorted(pair))].append(place)
    drawn = {}
    for (low, high), places in bundles.items():
        a, b = Vector2(bodies[low].center), Vector2(bodies[high].center)
        others = [kept_clear[n] for n in kept_clear if n not in (low, high)]
        for n, place in enumerate(places):
            if a.distance_to(b) < 1:
                points = _loop(bodies[low], corner, apart * (0.7 + 0.5 * n))
            else:
                bow, step = (n - (len(places) - 1) / 2) * apart, bodies[low].height / 2
                tries = (_bowed(a, b, bow + step * more) for more in BOWS)
                clear = (points for points in tries if not runs_through(points, others))
                points = next(clear, _bowed(a, b, bow))
            points = _trimmed(_trimmed(points, bodies[low], corner)[::-1], bodies[high], corner)
            drawn[place] = points if ends[place][0] == high else points[::-1]
    return drawn


def runs_through(points: Curve, boxes: Sequence[Rect]) -> bool:
    return any(box.clipline(a, b) for a, b in pairwise(points) for box in boxes)


def along(points: Curve, share: float) -> Vector2:
    whole, part = divmod(share * (len(points) - 1), 1)
    return points[int(whole)].lerp(points[int(whole) + 1], part)


def gap_to(point: Vector2, points: Curve) -> float:
    def gap(a: Vector2, b: Vector2) -> float:
        share = (point - a).dot(b - a) / ((b - a).length_squared() or 1)
        return point.distance_to(a.lerp(b, min(max(share, 0), 1)))

    return min(gap(a, b) for a, b in pairwise(points))


def _loop(body: Rect, corner: int, reach: float) -> Curve:
    inside = Vector2(body.topright) + Vector2(-1, 1) * max(corner, 6)
    middle = inside + Vector2(reach, 0).rotate(-45)
    return [middle + Vector2(reach, 0).rotate(135 + 15 * k) for k in range(25)]


def _bowed(a: Vector2, b: Vector2, bow: float) -> Curve:
    if not bow:
        return [a, b]
    aside = (b - a).normalize().rotate(90) * bow
    return [a.lerp(b, t) + aside * 4 * t * (1 - t) for t in (k / 16 for k in range(17))]


def _trimmed(points: Curve, body: Rect, corner: int) -> Curve:
    """Without the part that lies under its first node."""
    (x, y), across, down = body.center, body.width / 2 - corner, body.height / 2 - corner

    def is_under(point: Vector2) -> bool:
        dx, dy = max(abs(point.x - x) - across, 0), max(abs(point.y - y) - down, 0)
        return dx * dx + dy * dy <= corner * corner

    first = next((n for n, point in enumerate(points) if not is_under(point)), 0)
    if not first:
        return points
    inside, outside = points[first - 1], points[first]
    while inside.distance_to(outside) > 0.5:
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if is_under(middle) else (inside, middle)
    return [outside, *points[first:]]


def arrowhead(points: Curve, length: float) -> tuple[Curve, Curve]:
    """Its corners, and the shaft that is left. A curve of no length has none."""
    tip = points[-1]
    if not (back := points[max(-3, -len(points))] - tip):
        return [], points
    back.scale_to_length(length)
    shaft = [*(point for point in points[:-1] if point.distance_to(tip) > length), tip + back * 0.8]
    return [tip, tip + back.rotate(22), tip + back.rotate(-22)], shaft
