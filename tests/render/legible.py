"""The law of pictures, read off their shapes: no text is small, cut, or over a text or a node."""

from itertools import combinations

from pygame import Rect

from pathviz.render.shapes import Box, Clip, Text
from pathviz.render.theme import mix


def texts_with_clips(shapes, clip):
    for shape in shapes:
        if isinstance(shape, Clip):
            yield from texts_with_clips(shape.shapes, Rect(shape.area))
        elif isinstance(shape, Text):
            yield shape, clip


def ink(text):
    """With the tails of g and y."""
    area = Rect(text.inked)
    area.height += text.size // 6 if set(text.words) & set("gjpqy") else 0
    return area


def nodes_drawn(canvas):
    """Discs, dots and goals: the boxes in a pane that have a node's colours."""
    theme = canvas.theme
    fills = theme.start, theme.goal, theme.current, mix(*theme.near_wave, 0.5)
    rims = theme.line, mix(theme.rule, theme.muted, 0.5)
    panes = [shape for shape in canvas.shapes if isinstance(shape, Clip)][:1]
    boxes = [shape for pane in panes for shape in pane.shapes if isinstance(shape, Box)]
    return [
        Rect(b.area).clip(panes[0].area)
        for b in boxes
        if b.radius
        and (b.fill in fills or b.edge in rims)
        and Rect(b.area).inflate(-12, -12).colliderect(panes[0].area)
    ]


def faults(canvas, names=()):
    """Only a node's own name may lie on it."""
    texts = list(texts_with_clips(canvas.shapes, canvas.area))
    found = [f"cut: {words}" for words in canvas.cut_short]
    for text, clip in texts:
        if text.size < round(16 * canvas.scale):
            found.append(f"{text.size} px: {text.words}")
        if not clip.contains(ink(text)) or (
            text.words.endswith("…") and len(text.words) > 3 and ", …" not in text.words
        ):
            found.append(f"cut: {text.words}")
        for node in nodes_drawn(canvas) if names else ():
            if node.inflate(-4, -4).colliderect(ink(text)) and not node.contains(ink(text)):
                found.append(f"over a node: {text.words}")
    for (one, _), (other, _) in combinations(texts, 2):
        if ink(one).inflate(-2, 0).colliderect(ink(other)):
            found.append(f"{one.words} over {other.words}")
    return found
