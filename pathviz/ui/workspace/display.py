"""How the work is put before the class."""

from pygame import Rect


class Display:
    def __init__(self) -> None:
        self.presenting = self.full_screen = self.blanked = False
        self.stage, self.scale = Rect(0, 0, 860, 520), 1.0  # as last drawn, if there is a window

    def place_stage(self, stage: Rect, scale: float) -> None:
        self.stage, self.scale = stage, scale

    def present(self, on: bool) -> None:
        self.presenting = on

    def fill_screen(self, on: bool) -> None:
        self.full_screen = on

    def blank(self, on: bool) -> None:
        self.blanked = on
