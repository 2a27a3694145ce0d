"""What the panel shows of any search: its figures, its listings and their lit lines."""

from abc import ABC, abstractmethod

from pathviz.core.algorithms import F, Family, G
from pathviz.core.graph import Node
from pathviz.core.outcome import Ending
from pathviz.i18n import number, tr
from pathviz.narration import pseudocode
from pathviz.narration.amounts import cost_text, equals, stated, summed, work_name
from pathviz.narration.methods import method_of, search_name
from pathviz.narration.source import ANSWER, NO_ANSWER, OPENING, source_of
from pathviz.narration.story import NOTHING, Listing, Story
from pathviz.narration.student_story import own_words, with_their_code
from pathviz.playback import steps
from pathviz.playback.search_run import SearchRun

Words = tuple[str, str]  # title and text
Figure = tuple[str, str]  # value and caption

_MARKS: dict[type, set[str]] = {
    steps.Started: {OPENING},
    steps.Grown: {"Ring", "label"},
    steps.FarGrown: {"Ring", "label"},
    steps.Taken: {"Take", pseudocode.LOOK},
    steps.GoalTaken: {"Take", ANSWER},
    steps.Called: {"Call"},
    steps.Returned: {"Return"},
    steps.Begun: {"Round"},
    steps.Scanned: {"Scan"},
    steps.Tried: {"Try"},
    steps.Arrived: {"Try", "Arrive"},
    steps.Kept: {"Try", "Arrive", "Keep"},
    steps.Deepened: {"Deepen"},
    steps.Exhausted: {"Exhaust"},
    steps.Written: {"Write"},
    steps.Traced: {ANSWER},
    steps.Outdone: {ANSWER},
}


class Narrator(ABC):
    a: str  # the name of the search's start
    b: str  # and of its goal
    on_network = False
    g = "g"  # the letter for the cost so far

    def __init__(self, run: SearchRun, first_label: int) -> None:
        self.run, self.search, self.task = run, run.search, run.task
        self.method = method_of(run.search)
        self.zero = 0 if run.search.labels_are_costs else first_label

    @abstractmethod
    def name(self, node: Node) -> str: ...

    @abstractmethod
    def usual_words(self) -> Words: ...

    def words(self) -> Words:
        if not self.search.file:
            return self.usual_words()
        place = "".join(map(self.name, self.run.focus()[:1].tolist()))
        return own_words(self.run, place) or self.usual_words()

    @abstractmethod
    def legend(self) -> list[tuple[str, str]]: ...

    @property
    def key(self) -> str:
        """What a priority queue is sorted by."""
        priority = self.search.priority
        weight = f"{number(self.task.percent / 100)}·" * (self.task.percent != 100)
        return f"g + {weight}h" if priority == F else self.g if priority == G else "h"

    def ranking(self, node: Node) -> str:
        """A node's place in a priority queue, with the sum behind it."""
        task, priority = self.task, self.search.priority
        g, h = self.run.label(node) or 0, task.guess(node)
        if priority == F and task.percent != 100:
            weighted = f"{number(task.percent / 100)}·{cost_text(task.h.of(node), task)}"
            terms = f"{cost_text(g, task)} + {weighted}"
            sign = equals(task, g, task.h.of(node), g + h)
            return f"f {sign} {terms} {sign} {cost_text(g + h, task)}"
        if priority == F:
            return f"f {equals(task, g, h)} {summed(task, g, h)}"
        return stated(self.key, g if priority == G else h, task)

    def story(self) -> Story:
        marks = self.marks()
        story = Story(
            *self.words(),
            figures=self.figures(),
            pseudocode=pseudocode.written(self.method.code, marks, self._case(), **self._names()),
            python=self._python(marks),
            legend=self.legend(),
            warning=isinstance(self.run.now, steps.Stopped | steps.Outdone)
            and self.run.outcome.ending is not Ending.WHOLE_TREE,
        )
        return with_their_code(story, self.run)

    def opening(self) -> Words:
        opening = (self.on_network and self.method.on_network) or self.method.opening
        text = tr(opening, budget=self.search.budget, **self._names())
        return search_name(self.search), text

    def marks(self) -> set[str]:
        """What this step did, in the terms that light the lines of both listings."""
        step = self.run.now
        if isinstance(step, steps.Stopped):
            ending = self.run.outcome.ending
            if ending in (Ending.NO_PATH, Ending.WHOLE_TREE):
                return {NO_ANSWER, "Ring"}
            return {"NegativeCycle"} if ending is Ending.NEGATIVE_CYCLE else set()
        marks = _MARKS.get(type(step), set())
        if isinstance(step, steps.Taken | steps.Scanned) and step.relaxed:
            return marks | {"Relax"}
        has_arrived = isinstance(step, steps.Called) and self.run.has_just_arrived
        return marks | {ANSWER} if self.has_touched or has_arrived else marks

    @property
    def has_touched(self) -> bool:
        """Whether this step writes the label at which a search stops too soon."""
        run = self.run
        is_write = isinstance(run.now, steps.Written)
        return is_write and run.has_just_arrived and not self.search.walks_downhill

    def figures(self) -> list[Figure]:
        run, outcome = self.run, self.run.outcome
        work = number(run.now.work), work_name(self.search)
        result = number(outcome.length) if run.has_path else NOTHING, tr("path length")
        if self.search.priority or self.search.family is Family.ROUNDS:
            result = (
                cost_text(outcome.cost, self.task) if run.has_path else NOTHING,
                tr("path cost"),
            )
        step = run.timeline.now
        if self.search.in_rings:
            ring = run.timeline.nodes(run.timeline.position)
            is_empty = isinstance(run.now, steps.Stopped)
            size = step.waiting if isinstance(step, steps.Started) else len(ring)
            return [(number(0 if is_empty else size), tr("in this ring")), _labelled(step), result]
        if self.search.family is Family.TRIES:
            arrivals, bound = (
                (step.arrivals, step.bound) if isinstance(step, steps.Tried) else (0, 0)
            )
            caption = tr("best so far") if self.search.counts_paths else tr("limit")
            return [
                work,
                (number(arrivals), tr("arrivals")),
                (number(bound) if bound else NOTHING, caption),
            ]
        if self.search.family is Family.WRITES:
            return [work, _labelled(step), result]
        if self.search.has_queue and isinstance(step, steps.Started | steps.Taken):
            return [work, (number(step.waiting), tr("waiting")), result]
        if isinstance(step, steps.Called | steps.Returned):
            return [
                work,
                (number(step.depth + isinstance(step, steps.Called)), tr("on the stack")),
                result,
            ]
        return [work, result]

    def _case(self) -> set[pseudocode.When]:
        when = pseudocode.When
        world = when.NETWORK if self.on_network else when.GRID
        return {world, when.GOAL if self.task.goals else when.NO_GOAL}

    def _names(self) -> dict[str, object]:
        return {
            "a": self.a,
            "b": self.b or tr("the goal"),
            "zero": self.zero,
            "g": self.g,
            "key": self.key,
        }

    def _python(self, marks: set[str]) -> Listing:
        if self.search.file:
            return Listing()
        note = tr("on a map this large, NumPy does the same") * self.search.runs_twin(self.task)
        return source_of(self.search.algorithm).listing(marks, note)


def _labelled(step: steps.Step) -> Figure:
    assert isinstance(step, steps.Started | steps.Grown | steps.Written)
    count = step.waiting if isinstance(step, steps.Started) else step.labelled
    return number(count), tr("labelled")
