"""Predict's verdict and score, on answers of every kind that are given with the mouse.

That a question's own answer is true is tested with the narration.
"""

from random import Random

import pygame
import pytest

from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES
from pathviz.core.setup import GraphOptions, Mode, PathOptions
from tests.networks import random_graph
from tests.support import grid, suited

SILENT_ON_A_MAP = ("all-paths", "growing-length", "extending-paths", "stack-early", "bellman-ford")


def clicks(user, spots):
    return [
        pygame.Event(kind, pos=user.pixel(spot), button=1)
        for spot in spots
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]


def answers(question, spots, random):
    """The spots that are clicked, in order, and the title that they earn."""
    valid, wrong = sorted(question.valid), random.choice(sorted(spots - question.valid))
    if not question.wants_all:  # a click replaces the one before
        right = [([spot], "Right!") for spot in valid]
        return [*right, ([wrong], "Not quite"), ([*valid, wrong], "Not quite"), ([], "The answer")]
    spoilt = [valid[1:], [*valid, wrong], [*valid[1:], wrong], sorted(spots)]
    return [(valid, "Right!"), *((picks, "Not quite") for picks in spoilt)]


def check_verdicts(user, step, spots):
    user.player.go_to(step)
    user.press("P")
    question, right, asked = user.session.quiz.question, 0, 0
    step = question.step
    if question.choices:
        given = [
            (n, "Right!" if n == question.right else "Not quite")
            for n in range(len(question.choices))
        ]
    else:
        given = answers(question, spots, Random(step))
    for answer, title in given:
        assert (user.session.story().text, user.session.story().chips) == (question.prompt, None)
        if question.choices:
            user.press(question.keys[answer])
        else:
            user.send(*clicks(user, answer), *user.keys("→"))
        story = user.session.story()
        right, asked = right + (title == "Right!"), asked + (title != "The answer")
        assert (story.title, story.text, story.warning) == (
            title,
            question.why,
            title == "Not quite",
        )
        assert (story.figures[0][0], user.player.position) == (
            f"{right} / {asked}",
            question.reveal,
        )
        if not question.choices:
            picked = set(answer if question.wants_all else answer[-1:])
            missed = set() if title == "Right!" else question.valid - picked
            wrong = picked - question.valid
            assert story.figures[1:] == [
                (str(len(missed)), "! missed"),
                (str(len(wrong)), "✕ wrong"),
            ]
            flags = dict.fromkeys(question.valid, "right") | dict.fromkeys(missed, "missed")
            assert user.work.view.flags == flags | dict.fromkeys(wrong, "wrong")
        user.player.go_to(user.player.recording.last)
        user.session.quiz.follow(user.work)
        user.player.go_to(step)
        user.session.quiz.follow(user.work)


@pytest.mark.parametrize("name", SEARCHES)
def test_the_verdict_on_a_map(user, name):
    user.use(suited(grid("A../.../..B"), name), PathOptions(SEARCHES[name]))
    if name in SILENT_ON_A_MAP:
        user.press("P")
        assert "nothing more to predict" in user.session.story().text
    else:
        check_verdicts(user, 1, {(x, y) for x in range(3) for y in range(3)})


@pytest.mark.parametrize("name", NETWORK_SEARCHES)
def test_the_verdict_on_a_graph(user, name):
    network = random_graph(2)
    user.use(network, GraphOptions(SEARCHES[name]), mode=Mode.GRAPH)
    check_verdicts(user, 1, set(network.nodes))
