"""How much work a random problem is."""

from enum import Enum


class Level(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
