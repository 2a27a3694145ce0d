"""Predict: the class answers, then the app shows what happens, and keeps the score."""

from dataclasses import replace

from pathviz.i18n import number, tr
from pathviz.narration.question import Question, Spot
from pathviz.narration.story import Story
from pathviz.shows.show import Show
from pathviz.ui.workspace.workspace import Workspace


class Quiz:
    def __init__(self) -> None:
        self.right = self.asked = 0
        self.question: Question | None = None
        self.was_right: bool | None = None  # None until the answer is checked
        self._picked: set[Spot] = set()
        self._has_chosen = self._was_early = False
        self._place: tuple[Show, int] | None = None

    @property
    def open(self) -> bool:
        return self.question is not None and self.was_right is None

    def follow(self, work: Workspace) -> None:
        """After an edit or a jump, the old question no longer holds: ask from the new place."""
        waited = (
            self.question is None
            and not work.player.at_end
            and (work.player.busy or self._was_early)
        )
        if waited or self._place != (work.show, work.player.position):
            self._ask(work)

    def pick(self, work: Workspace, cell: Spot, wanted: bool = True) -> None:
        if self.question and self.open and not self.question.choices:
            if not self.question.wants_all:
                self._picked.clear()
            (self._picked.add if wanted else self._picked.discard)(cell)
            work.view.flags = dict.fromkeys(self._picked, "picked")

    def is_picked(self, cell: Spot) -> bool:
        return cell in self._picked

    def go_on(self, work: Workspace, choice: int | None = None) -> None:
        """Check the answer or, if that is done, ask the next question."""
        question, picked = self.question, self._picked
        if question is None or not self.open:
            self._ask(work, question and question.then)
            return
        if question.choices:
            self.was_right, self._has_chosen = choice == question.right, choice is not None
        else:
            self.was_right = (
                picked == question.valid if question.wants_all else bool(picked & question.valid)
            )
        if (
            picked or choice is not None or question.wants_all
        ):  # a pass is not held against the class
            self.asked += 1
            if self.was_right:
                self.right += 1
        others = "right" if self.was_right else "missed"
        work.view.flags = dict.fromkeys(question.valid, others) | {
            cell: "right" if cell in question.valid else "wrong" for cell in picked
        }
        self._show(work, question.reveal)

    def story(self, work: Workspace) -> Story:
        story, question = replace(work.show.story(work.view), chips=None), self.question
        figures = [(f"{number(self.right)} / {number(self.asked)}", tr("score"))]
        if question is None:
            text = work.show.why_no_question()
            return replace(story, title=tr("Predict"), text=text, figures=figures)
        if self.open:
            return replace(
                story,
                title=tr("Predict"),
                text=question.prompt,
                figures=figures,
                pseudocode=replace(story.pseudocode, lit=()),
                python=replace(story.python, lit=()),
            )
        if not question.choices:
            flags = list(work.view.flags.values())
            figures += [
                (number(flags.count("missed")), "! " + tr("missed")),
                (number(flags.count("wrong")), "✕ " + tr("wrong")),
            ]
        passed = not (self._picked or self._has_chosen or question.wants_all)
        title = tr("Right!") if self.was_right else tr("The answer") if passed else tr("Not quite")
        return replace(
            story,
            title=title,
            text=question.why,
            figures=figures,
            warning=not self.was_right and not passed,
        )

    def _ask(self, work: Workspace, follow_up: Question | None = None) -> None:
        work.player.playing = False
        if work.player.recording.last < work.player.position + 100:
            work.record_ahead(0.05)
        self.question, self.was_right = follow_up or work.show.question(), None
        self._has_chosen, self._was_early = False, work.player.busy
        self._picked, work.view.flags = set(), {}
        self._show(work, self.question.step if self.question else work.player.position)

    def _show(self, work: Workspace, step: int) -> None:
        work.player.go_to(step)
        work.view.hide_answer = self.open
        work.view.asked = self.question.edge if self.question and self.open else None
        self._place = work.show, work.player.position
