"""PDF and SVG as other people's programs show them."""

import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image


def seen_pdf(data, size, page=1):
    scale = ["-scale-to-x", size[0], "-scale-to-y", size[1]]
    return _shown(["pdftoppm", "-f", page, "-l", page, *scale, "-"], data)


def seen_svg(data, size):
    return _shown(["rsvg-convert", "--width", size[0]], data)


def _shown(command, data):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    result = subprocess.run(list(map(str, command)), input=data, capture_output=True, check=True)
    return Image.open(BytesIO(result.stdout)).convert("RGB")
