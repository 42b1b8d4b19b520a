"""The reports in headless Chromium."""

import os

import msgspec
import pytest
from selenium.webdriver import Chrome, ChromeOptions, ChromeService, Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

from grader.reports.html.pages import write_class_report, write_student_report
from grader.reports.redaction import for_student
from grader.results import Results, Status, Verdict
from tests.reports.html_class import attempt, class_of, student, varied_class

pytestmark = pytest.mark.slow

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --window-size=1280,900"
)
ASA, BO = "Åsa Exempel", "Bo (2)/#?%"


class Page:
    def __init__(self, chrome, folder):
        self.chrome, self.folder = chrome, folder

    def open(self, results=None, fragment="", write=write_class_report):
        write(results or varied_class(), self.folder / "page.html")
        self.chrome.get("about:blank")
        self.chrome.get((self.folder / "page.html").as_uri() + fragment)
        if write is write_class_report:
            self.settle()

    def run(self, script, *arguments):
        return self.chrome.execute_script(script, *arguments)

    def settle(self):
        is_shown = "return document.body.dataset.shown === location.hash"
        WebDriverWait(self.chrome, 60, 0.02).until(lambda _chrome: self.run(is_shown))

    def find(self, selector):
        return self.chrome.find_element("css selector", selector)

    def click(self, selector):
        self.find(selector).click()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.chrome.switch_to.active_element.send_keys(key)
            self.settle()

    def seen(self, selector):
        """The text of each match that is on display."""
        texts = self.run(
            "return [...document.querySelectorAll(arguments[0])]"
            ".filter(e => e.checkVisibility()).map(e => e.innerText)",
            selector,
        )
        return [" ".join(text.split()) for text in texts]

    def names(self):
        return self.seen("#roll tbody th a")

    def fragment(self):
        return self.run("return location.hash")


@pytest.fixture(scope="module")
def chrome(needs):
    options = ChromeOptions()
    options.binary_location = needs("chromium", "chromium-browser", "google-chrome")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in FLAGS.split() + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    with Chrome(options, ChromeService(needs("chromedriver"))) as browser:
        yield browser


@pytest.fixture
def page(chrome, tmp_path):
    """No test may leave an error, or a breach of the content policy, in the console."""
    yield Page(chrome, tmp_path)
    assert chrome.get_log("browser") == []


def test_a_click_in_the_grid_leads_to_the_failing_case(page):
    page.open()
    assert page.seen("#roll tbody tr:last-child td") == ["✗ 0", "? …", "…"]
    assert page.seen(".case") == []
    page.click("#roll tbody tr:nth-child(2) td a")
    assert page.seen("#view h2") == [BO]
    assert page.seen(".case[open] figure")[:3] == ["Input 4", "Expected 2", "Actual 3"]
    assert page.seen(".source") == ["print(3)"]
    page.click(".case:last-of-type summary")
    assert "Input SECRET-IN" in page.seen(".case[open] figure")
    assert page.fragment() == "#student/Bo%20%282%29%2F%23%3F%25/8.1/secret"
    page.chrome.back()
    page.settle()
    assert len(page.names()) == 4


def test_search_filter_and_sort(page):
    page.open()
    for typed, names in {"asa": [ASA], "471": [ASA], "exempel å": [ASA], "zz": []}.items():
        page.find("#search").send_keys(typed)
        assert page.names() == names
        assert bool(page.seen("#nobody")) == (not names)
        page.find("#search").send_keys(Keys.BACKSPACE * len(typed))
    for status, column, names in [
        ("partial", "", [BO, "Cilla"]),
        ("partial", "2", []),
        ("missing", "2", ["Cilla"]),
        ("flagged", "1", [ASA, BO, "Cilla"]),
        ("late", "", [ASA]),
        ("", "", [ASA, BO, "Cilla", "Dag"]),
    ]:
        Select(page.find("#status")).select_by_value(status)
        Select(page.find("#exercise")).select_by_value(column)
        assert page.names() == names
    page.click("#roll th:last-child button")
    assert page.names() == ["Dag", "Cilla", BO, ASA]
    page.click("#roll th:last-child button")
    assert page.names() == [ASA, BO, "Cilla", "Dag"]


def test_the_keyboard_alone(page):
    page.open()
    page.press("/", Keys.DOWN, Keys.DOWN, Keys.RIGHT, Keys.ENTER)
    assert page.seen("#view h2") == [BO]
    page.press("j", "j", "j", "k")
    assert page.fragment() == "#student/Cilla/8.1"
    page.press(Keys.ESCAPE)
    assert page.run("return document.activeElement.hash") == "#student/Cilla/8.1"
    page.press(Keys.ENTER, "/")
    page.press("d", Keys.ENTER, Keys.ENTER)
    assert page.seen("#view h2") == ["Dag"]


def test_links_to_a_case_and_to_nothing(page):
    page.open(fragment="#student/Dag/8.1/six")
    assert page.seen('[id$="six"] mark') == ["4", "4‹U+00A0›"]
    for fragment in ("#student/nobody", "#parts", "#%zz", "#student/Dag/9.9"):
        page.open(fragment=fragment)
        assert page.seen("#lost")


def test_from_a_common_mistake_through_its_students(page):
    page.open()
    page.click('.digest a[href*="mistake"]')
    assert page.seen(".mistake summary") == ["2 students Counts the empty board."]
    assert page.seen('[id="exercises/8.1/six"] summary') == ["six 75% 3/4"]
    page.click(".mistake .names a")
    page.click("#next")
    assert (page.seen("#whose"), page.seen("#position")) == (["Cilla"], ["2 / 2"])
    page.click("#back")
    assert page.fragment() == "#exercises/8.1/mistake/1"


def test_a_written_answer_stands_beside_its_rubric(page):
    page.open()
    page.click('a[href="#review/unmarked"]')
    page.click('[id="review/unmarked"] a')
    assert page.seen(".answer") == ["It is fast.", "MODEL-ANSWER"]
    assert page.seen(".rubric li") == ["2 p Names the pruning."]
    assert page.find(".rubric").rect["x"] > page.find(".answer").rect["x"]


def test_a_long_class_is_shown_in_parts_but_searched_and_printed_whole(page):
    page.open(class_of([student(f"s{n}", attempt(source=str(n))) for n in range(450)]))
    assert len(page.names()) == 100
    page.click("#more")
    assert len(page.names()) == 200
    page.run("dispatchEvent(new Event('beforeprint'))")
    assert len(page.names()) == 450
    page.find("#search").send_keys("s449")
    assert page.names() == ["s449"]


HOSTILE = "</script></style></title><!--0--><x-evil onclick=\"x\" a='b'>&lt;{{7*7}}$&"
NOT_TEXT = {*Verdict, *Status, "grid", "graph", "plain", "good", "bad"}


def hostile(value):
    if isinstance(value, dict):
        names = {key: hostile(key) if "." in key else key for key in value}
        return {names[key]: hostile(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(hostile, value))
    return HOSTILE + value if isinstance(value, str) and value and value not in NOT_TEXT else value


def test_hostile_text_in_every_field_stays_text(page):
    plain = msgspec.json.decode(msgspec.json.encode(varied_class()))
    results = msgspec.convert(hostile(plain), Results)
    intruders = "return document.querySelectorAll('x-evil, [onclick]').length"
    page.open(results)
    links = page.run(
        "return [...document.querySelectorAll('.tabs a, tbody th a')].map(a => a.hash)"
    )
    assert len(links) == 7
    for link in links:
        page.run("location.hash = arguments[0]", link)
        page.settle()
        assert HOSTILE in page.find("#view" if link else "#home").get_attribute("textContent")
        assert not page.run(intruders)
    for each in results.students:
        page.open(for_student(results, each), write=write_student_report)
        assert page.seen("h2") == [each.name]
        assert not page.run(intruders)


def test_the_policy_refuses_a_script_that_is_not_the_reports_own(page):
    page.open()
    page.run("document.body.appendChild(document.createElement('script')).text = 'window.ran = 1'")
    assert page.run("return window.ran") is None
    assert "Content Security Policy" in page.chrome.get_log("browser")[0]["message"]


def test_nothing_overflows_a_phone(page):
    phone = {"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    page.chrome.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    try:
        for fragment in ("", "#exercises/8.1", "#review", "#student/Dag/8.1", "#student/4711/8.2"):
            page.open(fragment=fragment)
            assert page.run("return document.documentElement.scrollWidth") <= 360
    finally:
        page.chrome.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_the_students_page_opens_and_closes_with_no_script(page):
    results = varied_class()
    page.open(for_student(results, results.students[1]), write=write_student_report)
    assert page.run("return document.scripts.length") == 0
    assert page.seen("mark") == ["2", "3"]
    page.find('[id="exercise/8.1/six"] summary').click()
    assert "Input 6" in page.seen("figure")
