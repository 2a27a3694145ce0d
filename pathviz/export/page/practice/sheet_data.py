"""One exercise as the data that the page's script reads. Each text is a number in its pool."""

from collections.abc import Iterable

from pathviz.core.graph import Node
from pathviz.export.page.document import Pool
from pathviz.export.page.markup import heading_row, joined, table_row, tag
from pathviz.export.page.practice.exercise import PracticeExercise
from pathviz.narration.practice.turns import (
    Choice,
    Mark,
    Pick,
    Remark,
    Sequel,
    Turn,
    Value,
    Written,
)

Data = dict[str, object]


class SheetData:
    def __init__(self, exercise: PracticeExercise, pool: Pool) -> None:
        self._exercise, self._picture, self._number = exercise, exercise.picture, pool.number

    def whole(self) -> Data:
        exercise, picture, number = self._exercise, self._picture, self._number
        practice = exercise.practice
        return {
            "title": number(exercise.title),
            "rules": number(joined(tag("p", rule) for rule in exercise.rules)),
            "area": picture.area,
            "style": picture.style,
            "picture": list(map(number, picture.pieces)),
            "names": list(map(number, picture.names)),
            "columns": picture.columns,
            "inWords": list(map(number, picture.in_words)),
            "heading": number(heading_row(practice.heading)),
            "legend": practice.legend,
            "opening": self._sequel(practice.opening),
            "turns": list(map(self._turn, practice.turns)),
            "ending": number(practice.ending),
        }

    def _turn(self, turn: Turn) -> Data:
        fields = " ".join(turn.fields), *turn.fields.values()  # their names, then each value
        data: Data = {"ask": self._remark(turn.prompt), "with": list(map(self._number, fields))}
        if turn.in_hand is not None:
            data["at"] = self._picture.spot_of[turn.in_hand]
        if turn.asked_about:
            data["about"] = self._spots(turn.asked_about)
        if turn.in_hand is not None and turn.asked_about and self._picture.edge_of:
            data["along"] = [self._picture.edge_of[turn.in_hand, node] for node in turn.asked_about]
        if isinstance(turn, Choice):
            spot_of = self._picture.spot_of
            by_state = {state.value: why for state, why in turn.by_state.items()}
            by_spot = {str(spot_of[node]): why for node, why in turn.by_node.items()}
            data["why"] = {key: self._remark(why) for key, why in (by_state | by_spot).items()}
        return data | self._answers(turn)

    def _answers(self, turn: Turn) -> Data:
        if isinstance(turn, Pick):
            sequels = map(self._sequel, turn.right.values())
            return {"pick": list(zip(self._spots(turn.right), sequels, strict=True))}
        if isinstance(turn, Mark):
            return {
                "mark": self._spots(turn.right),
                "then": self._sequel(turn.sequel),
                "missed": self._remark(turn.missed),
                "outOfOrder": turn.out_of_order and self._remark(turn.out_of_order),
            }
        assert isinstance(turn, Value)
        slips = {_short(value): why for value, why in reversed(turn.slips) if value != turn.right}
        return {
            "type": [_short(turn.right), _short(turn.within)],
            "then": self._sequel(turn.sequel),
            "slips": [(value, self._remark(why)) for value, why in reversed(slips.items())],
            "else": self._remark(turn.otherwise),
        }

    def _sequel(self, sequel: Sequel) -> Data:
        data: Data = {"say": self._remark(sequel.remark)}
        if sequel.written:
            data["spots"] = list(map(self._written, sequel.written))
        if self._picture.edge_of and sequel.links:
            edge_of = self._picture.edge_of
            data["edges"] = [(edge_of[tail, head], state) for tail, head, state in sequel.links]
        if sequel.next_turn is not None:
            data["next"] = sequel.next_turn
        return data

    def _written(self, written: Written) -> list[object]:
        node, state, value, working, row = written
        change: list[object] = [self._picture.spot_of[node], state, value, working]
        return [*change, self._number(table_row(row))] if row else change

    def _remark(self, remark: Remark) -> object:
        number = self._number(remark.text)
        return (number, remark.fields) if remark.fields else number

    def _spots(self, nodes: Iterable[Node]) -> list[int]:
        return [self._picture.spot_of[node] for node in nodes]


def _short(value: float) -> float:
    return int(value) if value == int(value) else value
