"""The catalogues hold exactly the source's messages, and commands choose the right one."""

import re
import tomllib
from pathlib import Path

import polib
import pytest
from babel.messages.extract import extract_from_dir

from grader.translation import LANGUAGES
from tests.support import QUEENS, ROOT, cli, write

FIELD = re.compile(r"\{[^{}]*\}")


@pytest.fixture(scope="module")
def source():
    """Each message, with the file that it stands in."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    mappings = settings["tool"]["babel"]["mappings"]
    methods = [(mapping["pattern"], mapping["method"]) for mapping in mappings]
    options = {mapping["pattern"]: mapping for mapping in mappings}
    found = extract_from_dir(ROOT / "grader", methods, options)
    return {message: file for file, _line, message, *_rest in found}


@pytest.fixture(scope="module", params=[language for language in LANGUAGES if language != "en"])
def catalogue(request):
    return polib.pofile(str(ROOT / "grader" / "locale" / f"{request.param}.po"))


def test_messages_are_found_in_both_code_and_templates(source):
    assert {Path(file).suffix for file in source.values()} == {".py", ".html"}


def test_every_message_is_translated(source, catalogue):
    translated = {entry.msgid for entry in catalogue.translated_entries()}
    assert {message: file for message, file in source.items() if message not in translated} == {}


def test_the_catalogue_holds_no_message_that_the_source_lacks(source, catalogue):
    assert [entry.msgid for entry in catalogue if entry.msgid not in source] == []


def test_translations_keep_the_fields_and_the_outer_spaces(catalogue):
    def shape(text):
        return (
            set(FIELD.findall(text)),
            text.count("{") - text.count("}"),
            text[:1] == " ",
            text[-1:] == " ",
        )

    entries = catalogue.translated_entries()
    assert [entry.msgid for entry in entries if shape(entry.msgid) != shape(entry.msgstr)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("option", "course", "locale", "heading"),
    [
        ("sv", "en", "en_GB.UTF-8", "Uppgift"),
        ("en", "sv", "sv_SE.UTF-8", "Exercise"),
        (None, "sv", "en_GB.UTF-8", "Uppgift"),
        (None, "en", "sv_SE.UTF-8", "Exercise"),
        (None, None, "sv_SE.UTF-8", "Uppgift"),
        (None, None, "ja_JP.UTF-8", "Exercise"),
    ],
)
def test_the_option_goes_before_the_course_and_the_course_before_the_locale(
    tmp_path, option, course, locale, heading
):
    setting = f"language: {course}\n" if course else ""
    write(tmp_path, {"course.yaml": f"title: Chess\n{setting}", "one/exercise.yaml": QUEENS})
    arguments = ["--lang", option] if option else []
    environment = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": locale}
    listed = cli("list", "--exercises", tmp_path, *arguments, **environment)
    assert listed.returncode == 0, listed.stderr
    assert heading in listed.stdout.split()
