"""Nothing replaces unsaved work, or a file changed elsewhere, without asking.

A seeded teacher edits, undoes, saves, opens, quits and is killed, and answers questions at random,
while another program writes to the same files. Every version of everything has a mark of its own
as its title. The model knows only those marks, the bytes on disk, and what was asked and answered.
"""

import os
import random
import re
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from pathviz import InputError
from pathviz.formats.lesson import Lesson, parse_lesson
from pathviz.ui.commands import authoring, filing, map_menu, opening
from pathviz.ui.commands.modes import open_session
from pathviz.ui.dialogs.file_chooser import FileChooser
from pathviz.ui.dialogs.progress import Progress
from pathviz.ui.dialogs.stack import DialogStack
from pathviz.ui.workspace.autosave import Autosave
from tests.effort import effort
from tests.support import grid
from tests.user import killed

STEPS = 150
TEXTS = {
    "map.txt": "format: pathviz 1\ntitle: {}\nmoves: 4\n\nA.B\n",
    "graph.txt": "format: pathviz-graph 1\ntitle: {}\n\nnode,A,0,0,\nnode,B,1,0,\nedge,A,B,1\n",
    "cities.txt": "format: pathviz-cities 1\ntitle: {}\n\nA,0,0\nB,1,0\nC,0,1\n",
    "lesson.toml": 'format = "pathviz-lesson 1"\ntitle = "{}"\n'
    '[[scene]]\nmap = "A.B"\ncaption = "One"\n[[scene]]\nfile = "named.map"\ncaption = "Two"\n',
}
NAMED = "A.#.B"


def mark_in(anything):
    found = re.search(r"v\d{4}", str(anything))
    return found and found[0]


def mark_of(document):
    return mark_in(document.content.title)


class Teacher:
    def __init__(self, folder, seed, monkeypatch):
        self.folder, self.home, self.random = folder, folder / "home", random.Random(seed)
        self.marks = (f"v{n:04}" for n in count())
        self.owed = set()  # the marks of work that is neither saved nor let go
        self.waiting = set()  # those of them that a kill left, and that are not back yet
        self.seen = {}  # for each document, its file and the bytes last read or written there
        self.arriving = {}  # the same by mark, for a document that is about to appear
        self.agreed = None  # the files as they were, when Replace was offered and then chosen
        self.clock, self.dialogs = count(), DialogStack()
        monkeypatch.setattr(filing, "is_large", lambda _: self.random.random() < 0.3)
        (folder / "named.map").write_text(NAMED)
        for name, text in TEXTS.items():
            (folder / name).write_text(text.format(next(self.marks)))
        self.session = open_session(Autosave(self.home))

    def disk(self):
        return {name: (self.folder / name).read_bytes() for name in TEXTS if self.has(name)}

    def has(self, name):
        return (self.folder / name).exists()

    def any_document(self):
        session = self.session
        scenes = [session.work.document, session.work.graph] if session.lesson else []
        return self.random.choice(session.home.documents + session.drafts * 3 + scenes)

    # What the teacher does.

    def marked_document(self):
        """An example has no mark to know it by, until it is edited."""
        if not mark_of(document := self.any_document()):
            self.edit(document)
        return document

    def edit(self, document=None):
        document, mark = document or self.any_document(), next(self.marks)
        self.owed.discard(mark_of(document))
        self.owed.add(mark)
        if isinstance(document.content, Lesson):
            authoring.SceneList(self.session, document).name(0).done(mark)
        else:
            document.edit(replace(document.content, title=mark))
        print(" ", mark, type(document.content).__name__, document.name)

    def undo_or_redo(self):
        document = self.any_document()
        before = mark_of(document)
        self.random.choice([document.undo, document.undo, document.redo])()
        if not mark_of(document):  # back at an example
            document.redo()
        if (after := mark_of(document)) != before:
            self.owed.discard(before)
            if after != mark_in(self.seen.get(document)):
                self.owed.add(after)

    def save(self):
        self.answer(filing.save, self.session, self.marked_document())

    def save_as(self):
        self.answer(filing.save_as, self.session, self.marked_document())

    def open_another(self):
        name = self.random.choice([*TEXTS, "lesson.toml"])
        data = self.disk().get(name)
        if data:
            self.arriving[mark_in(data)] = name, data
        with suppress(InputError):  # it may be gone, or name a file that is
            self.answer(opening.open_path, self.session, self.folder / name)

    def turn_the_scene(self):
        if lesson := self.session.lesson:
            turn = self.random.choice([lesson.forward, lesson.back])
            for _ in range(4):
                turn()

    def leave_the_lesson(self):
        self.answer(filing.leave_lesson, self.session)

    def bring_back_more(self):
        if self.waiting:
            self.answer(map_menu.RECOVER.run, self.session)

    def quit(self):
        self.answer(filing.quit_app, self.session)
        if not self.session.running:
            assert self.owed == self.waiting, "quitting did not ask about it"
            self.session.autosave.close([])
            self.start()

    def kill(self):
        for document in self.session.documents:
            if mark_of(document) in self.owed:
                self.arriving[mark_of(document)] = self.seen.get(document)
        killed(self)
        self.start()

    def start(self):
        self.session = open_session(Autosave(self.home))
        assert "damaged" not in self.session.notice
        self.waiting = self.owed - set(map(mark_of, self.session.documents))
        assert self.session.autosave.recovery.more_waiting or not self.waiting

    # What other programs do.

    def change_elsewhere(self, spoken_of=""):
        name = self.random.choice([name for name in TEXTS if name in spoken_of] or list(TEXTS))
        path, way = self.folder / name, self.random.choice(["write", "hide", "remake", "delete"])
        if way == "hide" and mark_in(data := self.disk().get(name)):  # the same size and time
            facts = path.stat()
            path.write_bytes(data.replace(mark_in(data).encode(), next(self.marks).encode()))
            os.utime(path, ns=(facts.st_atime_ns, facts.st_mtime_ns))
            return
        if way in ("remake", "delete"):
            path.unlink(missing_ok=True)
        if way != "delete":
            path.write_text(TEXTS[name].format(next(self.marks)))

    def touch(self):
        for name in self.disk():
            os.utime(self.folder / name, (when := next(self.clock), when))

    def rename_the_named_file(self):
        here, away = self.folder / "named.map", self.folder / "renamed.map"
        here.rename(away) if here.exists() else away.rename(here)

    # Questions, and the law.

    def answer(self, command, *arguments):
        self.watching(lambda: self.dialogs.show(command(*arguments)))
        while dialog := self.dialogs.top:
            as_asked = self.disk()
            if self.random.random() < 0.25:
                self.change_elsewhere(getattr(dialog, "message", ""))
                self.let_time_pass()
            if self.random.random() < 0.1:
                dialog.cancel()
            elif isinstance(dialog, Progress):
                while dialog.is_open:
                    self.watching(dialog.update)
            elif isinstance(dialog, FileChooser):
                suffix = Path(dialog.typed.values[0]).suffix
                name = self.random.choice([name for name in TEXTS if name.endswith(suffix)])
                dialog.typed.set_value(0, str(self.folder / name))
                self.watching(dialog.choices[0][1])
            else:
                self.choose(dialog, as_asked)
            self.dialogs.move_on()
        self.agreed = None

    def choose(self, dialog, as_asked):
        label, run = self.random.choice(dialog.choices[:-1])
        print(" ", dialog.message, label)
        if label == "Don’t save":
            self.owed.discard(mark_in(dialog.message))
        if label == "Replace":
            name = re.search("“(.*)”", dialog.message)[1]
            self.agreed = name, as_asked.get(name)
        self.watching(run)

    def watching(self, act):
        """Whatever the app writes over must have been seen, or asked about."""
        before, documents = self.disk(), self.session.documents
        marks = {document: mark_of(document) for document in documents}
        act()
        for name, data in self.disk().items():
            old = before.get(name)
            was_saved = self.session.notice == f"Saved: {self.folder / name}"
            if data == old and not was_saved:
                continue
            writers = [each for each in documents if marks[each] == mark_in(data)]
            writers = [each for each in writers if each.path == self.folder / name]
            known = [self.agreed, *map(self.seen.get, writers)]
            assert old in (None, data) or (name, old) in known, f"{name} was replaced unasked"
            self.owed.discard(mark_in(data))
            for document in documents:
                if document in writers:
                    self.seen[document] = name, data
                elif self.seen.get(document) == (name, old) and marks[document] == mark_in(old):
                    self.owed.add(marks[document])  # its file was taken, so it is only here
            if name == "lesson.toml":
                self.check_whole(parse_lesson(data.decode(), self.folder))
        self.session.tell("")

    def let_time_pass(self):
        before = self.disk()
        for document in self.session.documents:
            self.seen.setdefault(document, self.arriving.get(mark_of(document)))
        shown = [(draft, mark_of(draft)) for draft in self.session.drafts]
        with suppress(InputError):  # the lesson's new version may name a file that is gone
            self.session.do_chores(next(self.clock))
        self.session.catch_up()
        assert self.disk() == before
        for draft, mark in shown:
            if mark_of(draft) != mark:  # it was read again
                self.seen[draft] = "lesson.toml", before["lesson.toml"]

    def check(self):
        on_show = set(map(mark_of, self.session.documents))
        self.waiting -= on_show
        assert self.owed <= on_show | self.waiting, "unsaved work was dropped"
        copies = {mark_in(copy.read_bytes()) for copy in self.home.glob("recovery/*.txt")}
        assert self.owed <= copies, "unsaved work has no recovery copy"
        for draft in self.session.drafts:
            self.check_whole(draft.content)

    def check_whole(self, lesson):
        assert [scene.content for scene in lesson.scenes] == [grid("A.B"), grid(NAMED)]


WEIGHTS = {
    Teacher.edit: 8,
    Teacher.undo_or_redo: 2,
    Teacher.save: 5,
    Teacher.save_as: 1,
    Teacher.open_another: 4,
    Teacher.turn_the_scene: 1,
    Teacher.leave_the_lesson: 0.5,
    Teacher.bring_back_more: 1,
    Teacher.quit: 1,
    Teacher.kill: 2,
    Teacher.change_elsewhere: 4,
    Teacher.touch: 1,
    Teacher.rename_the_named_file: 1,
}


@pytest.mark.parametrize("seed", range(int(os.environ.get("PATHVIZ_WORK_SEEDS", effort(4, 12)))))
def test_no_work_is_lost(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # no power is cut here, and it is slow
    teacher = Teacher(tmp_path, seed, monkeypatch)
    for act in teacher.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
        print(act.__name__)  # the story of a failure
        act(teacher)
        teacher.let_time_pass()
        teacher.check()
    teacher.session.autosave.close([])
