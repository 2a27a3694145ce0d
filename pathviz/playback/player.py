"""Where in a recording the class is, and how fast it moves."""

import sys

from pathviz.playback.recording import Recording

FRAMES_A_SECOND = 60
SPEEDS = (1, 2, 4, 8, 15, 30, 60, 120, 300, 1200, 6000, 18_000, 60_000, 240_000)  # steps a second
END = sys.maxsize
SLOW_STEPS = 16  # to be seen one by one, before a long run gathers speed


class Player:
    def __init__(self, recording: Recording, speed: int = 4) -> None:
        self.recording = recording
        self.speed = speed
        self.cruise = 0  # the speed to gather, until the user chooses one
        self.playing = False
        # The place to show. It may lie past what is recorded, so that it outlives an edit.
        self._wanted = 0
        self.until = END
        self._steps_owed = 0.0

    @property
    def position(self) -> int:
        return self.recording.position

    @property
    def at_end(self) -> bool:
        return self.recording.finished and self.position == self.recording.last

    @property
    def busy(self) -> bool:
        return self.playing or self.is_seeking or not self.recording.finished

    @property
    def is_seeking(self) -> bool:
        """A leap across a huge run takes several frames."""
        return self.position != min(self._wanted, self.recording.last)

    def load(self, recording: Recording) -> None:
        """Take another recording, and keep the place."""
        self.recording = recording
        self._catch_up()

    def go_to(self, step: int) -> None:
        self.playing = False
        self._move(step)

    def step(self, count: int) -> None:
        # Presses that come before the recording is ready must still add up.
        ahead = (self.is_seeking or not self.recording.finished) and self._wanted != END
        self.go_to((self._wanted if ahead else self.position) + count)

    def play(self, until: int = END) -> None:
        self._move(0 if self.at_end and until == END else self.position)
        self.playing, self.until = True, until
        self._steps_owed = 1.0  # the first step comes at once

    def scrub(self, share: float, pixels: int) -> None:
        """Where one pixel of the scrubber spans a checkpoint, stop there: it needs no replay."""
        last, every = self.recording.last, self.recording.checkpoint_every
        step = round(share * last)
        if step and last >= every * pixels:
            step -= (step - 1) % every
        self.go_to(END if share == 1 else step)

    def toggle(self) -> None:
        if self.playing:
            self.playing = False
        else:
            self.play()

    def update(self, seconds: float, deadline: float, advance: bool = True) -> None:
        """Record until the deadline, then move on by one frame that took so many seconds."""
        if not self.recording.finished:
            self.recording.record(deadline)
        self._catch_up()
        if self.is_seeking:
            return
        if advance and self.playing and self.position >= min(self._wanted, self.until):
            if self.speed < self.cruise and self.position >= SLOW_STEPS + self.speed:
                self.speed = SPEEDS[SPEEDS.index(self.speed) + 1]
            if self.speed >= FRAMES_A_SECOND:  # counted in frames, so that none is skipped
                steps = self._to_checkpoint(self.speed // FRAMES_A_SECOND)
            else:
                self._steps_owed += min(seconds, 0.25) * self.speed
                steps, self._steps_owed = int(self._steps_owed), self._steps_owed % 1
            self._move(min(self.position + steps, self.until))
        if self.at_end or self.position >= self.until:
            self.playing = False

    def _to_checkpoint(self, steps: int) -> int:
        """Shorten a long stride to end on a checkpoint that has been recorded."""
        every = self.recording.checkpoint_every
        if steps < every:
            return steps
        target = self.position + steps
        if not self.recording.finished:
            target = min(target, self.recording.last)
        return max(0, target - (target - 1) % every - self.position)

    def _move(self, step: int) -> None:
        self._wanted = max(step, 0)
        if self.recording.finished and self._wanted >= self.recording.last > 0:
            self._wanted = END  # a finished run stays finished through edits
        self._catch_up()

    def _catch_up(self) -> None:
        self.recording.seek(self.recording.towards(min(self._wanted, self.recording.last)))


def speed_for(steps: float, seconds: float) -> int:
    """The lowest speed that plays so many steps in the time."""
    return next((speed for speed in SPEEDS if speed * seconds >= steps), SPEEDS[-1])
