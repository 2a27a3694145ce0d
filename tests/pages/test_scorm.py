"""The package, in a learning platform made of scorm-again: a runtime that we did not write."""

from dataclasses import replace
from zipfile import ZipFile

import pytest
from defusedxml import ElementTree

from tests.networks import SEVEN_TOWNS
from tests.pages.browser import LAPTOP, npm_file
from tests.pages.practising import Hands, practice_page
from tests.pages.pupil import Pupil
from tests.support import open_map

PACKAGING = "{http://www.imsproject.org/xsd/imscp_rootv1p1p2}"
NEAR = replace(SEVEN_TOWNS, goal="B")
PLATFORM = """<!doctype html><title>Course</title><script src="scorm12.js"></script><script>
    function launch(saved) {
        window.API = new Scorm12API({logLevel: 5});
        API.loadFromJSON(saved);
        window.calls = [];
        for (const verb of ["Initialize", "SetValue", "GetValue", "Commit", "Finish"]) {
            const name = `LMS${verb}`;
            const own = API[name].bind(API);
            API[name] = (...values) => {
                const answer = own(...values);
                calls.push([name, API.LMSGetLastError()]);
                return answer;
            };
        }
        document.body.innerHTML = '<iframe src="course/index.html" width=1300 height=660></iframe>';
    }
</script><body>"""


class Platform:
    """It is served by the test itself, so that platform and page are of one site."""

    def __init__(self, chromium, package):
        self.context = chromium.new_context(offline=True, **LAPTOP)
        self.tab = self.context.new_page()
        with ZipFile(package) as archive:
            files = {"/course/index.html": archive.read("index.html"), "/": PLATFORM}
        files["/scorm12.js"] = npm_file("scorm-again/dist/scorm12.js").read_bytes()
        site = "http://localhost"
        self.tab.route(
            "**/*",
            lambda route: route.fulfill(
                body=files.get(route.request.url.removeprefix(site), ""),
                content_type="text/javascript"
                if route.request.url.endswith(".js")
                else "text/html",
            ),
        )
        self.tab.goto(site)

    def launch(self, content, saved=None):
        self.tab.evaluate("saved => launch(saved)", {"cmi": saved or {}})
        frame = self.tab.wait_for_selector("iframe").content_frame()
        frame.wait_for_selector("h1")
        frame.focus("#choose" if hasattr(content, "width") else "#restart")
        return Hands(frame, content, self.tab)

    def leave(self):
        """Gives what a platform would keep."""
        self.tab.evaluate("document.querySelector('iframe').remove()")
        calls = self.tab.evaluate("calls")
        assert {error for _, error in calls} == {"0"}
        names = [name for name, _ in calls]
        assert (names[0], names[-2:]) == ("LMSInitialize", ["LMSCommit", "LMSFinish"])
        assert names.count("LMSInitialize") == names.count("LMSFinish") == 1
        return self.tab.evaluate("JSON.parse(JSON.stringify(API.cmi))")


@pytest.fixture
def platform(chromium, tmp_path):
    made = []

    def holding(contents, algorithm):
        made.append(Platform(chromium, practice_page(tmp_path / "p.zip", contents, algorithm)))
        return made[-1]

    yield holding
    for each in made:
        each.context.close()


def test_the_package_holds_the_same_page_and_a_manifest_that_names_it(tmp_path):
    towns = replace(SEVEN_TOWNS, title="<R&D> \x07" + "x" * 300)
    page, package = (practice_page(tmp_path / name, [towns], "bfs") for name in ("p.html", "p.ZIP"))
    with ZipFile(package) as archive:
        assert archive.namelist() == ["imsmanifest.xml", "index.html"]
        assert archive.read("index.html") == page.read_bytes()
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    (item,), (resource,) = (manifest.findall(f".//{PACKAGING}{n}") for n in ("item", "resource"))
    assert manifest.findtext(f".//{PACKAGING}schemaversion") == "1.2"
    assert item.findtext(f"{PACKAGING}title") == "<R&D>  " + "x" * 193
    assert item.get("identifierref") == resource.get("identifier")
    assert resource.get("href") == resource[0].get("href") == "index.html"
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    organizations = manifest.find(f"{PACKAGING}organizations")
    assert organizations.get("default") == organizations[0].get("identifier")


def kept(cmi):
    core = {key: cmi["core"][key] for key in ("lesson_status", "score")}
    return {"suspend_data": cmi["suspend_data"], "core": core}


@pytest.mark.slow
def test_it_resumes_and_reports_completion_and_the_best_score(platform):
    course = platform([NEAR, NEAR], "dijkstra")
    answers = [question.right for question in Pupil(NEAR, "dijkstra").questions()]
    hands = course.launch(NEAR)
    for answer in ("G", *answers[:2]):
        hands.answer(answer)
    prompt, cmi = hands.text("#prompt"), course.leave()
    assert (cmi["core"]["lesson_status"], cmi["core"]["score"]["raw"]) == ("incomplete", "")
    assert cmi["core"]["exit"] == "suspend"

    another_student = course.launch(NEAR)
    assert another_student.text("#prompt") == "Which node is taken next?"
    course.leave()

    hands = course.launch(NEAR, kept(cmi))
    assert hands.text("#prompt") == prompt
    hands.page.focus("#typing input")
    for answer in answers[2:]:
        hands.answer(answer)
    hands.press("#next")
    for answer in ("G", answers[0], 99, *answers[1:]):
        hands.answer(answer)
    assert hands.text("#score").endswith("5 of 7, or 71%.")
    core = course.leave()["core"]
    assert core["lesson_status"] == "completed"
    assert core["score"] == {"raw": "85", "min": "0", "max": "100"}


@pytest.mark.slow
def test_more_answers_than_a_platform_keeps_cost_only_the_other_sheets(platform):
    course = platform([open_map(20)] * 4, "dijkstra")
    hands = course.launch(open_map(20))
    hands.page.evaluate(
        """() => {
            for (const number of [0, 1, 2, 3]) {
                openSheet(number);
                const log = (progress.logs[number] = []);
                for (let left = 800; left; left--) log.push(USUAL);
            }
            openSheet(3);
        }"""
    )
    prompt, cmi = hands.text("#prompt"), course.leave()
    assert 1600 < len(cmi["suspend_data"]) <= 4096
    assert course.launch(open_map(20), kept(cmi)).text("#prompt") == prompt
