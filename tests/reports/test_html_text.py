"""Output and source code as markup."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygments.lexers import get_lexer_for_filename
from pygments.token import Comment, Keyword, Operator, String

from grader.reports.html.highlighting import LONGEST_LINE, highlighted
from grader.reports.html.verbatim import excerpt_lines, lookalike, paragraphs, verbatim
from grader.results import Difference, Excerpt
from grader.text import visible
from tests.support import ROOT


def as_seen(markup):
    """The text, with the signs that the style sheet adds."""
    markup = markup.replace('<span class="space"> </span>', "·")
    markup = markup.replace('<span class="break"></span>', "↵").replace("</li>", "\n")
    return html.unescape(re.sub("<[^>]*>", "", markup))


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("2 \n", "2·"),
        ("a b  \nc", "a b··\nc"),
        ("2\0", "2‹\\0›"),
        ("2\xa0", "2‹U+00A0›"),
        ("a\tb", "a‹\\t›b"),
        ("\x1b[31m\u202e", "‹U+001B›[31m‹U+202E›"),
        ("<b>&amp;</b> åäö", "<b>&amp;</b> åäö"),
    ],
)
def test_each_character_shows(text, seen):
    assert as_seen(str(verbatim(text))) == seen


def test_a_printed_name_of_a_character_is_not_the_character():
    assert verbatim("\xa0") != verbatim("‹U+00A0›")


BLANKS = st.text(" \t\n\r\xa0\u200ba", max_size=5)


@given(BLANKS, BLANKS)
def test_marks_that_differ_never_look_alike(one, other):
    looks = [as_seen("\n".join(excerpt_lines(Excerpt("1", m, "")))).rstrip() for m in (one, other)]
    assert (looks[0] == looks[1]) == (one == other)


def test_a_mark_over_several_lines_is_closed_on_each():
    assert excerpt_lines(Excerpt("a\nb ", "c\nd", " e\n")) == [
        "a",
        'b <mark>c<span class="break"></span></mark>',
        "<mark>d</mark> e",
    ]


def test_only_running_text_is_wrapped_anew():
    running, table, steps = "word " * 15 + "\nn*n*n", "n  T\n1  1", "- " + "a " * 40 + "\n- b"
    text = f"{running}\n\n{table}\n \n\n{steps}\n".replace("\n", "\r\n")
    assert paragraphs(text) == [(running, True), (table, False), (steps, False)]


def test_twins_from_other_alphabets_are_named():
    def note(actual, expected):
        return lookalike(Difference(Excerpt("", actual, ""), Excerpt("", expected, "")))

    assert "CYRILLIC SMALL LETTER O, and should be U+006F" in note("nо", "no")
    assert note("öar 3", "öar 2") == note("ö", "öar") == ""


@given(st.text("ab rf\"'#/*\\\n\t<&.{}é\0", max_size=40), st.sampled_from(["a.py", "a.c", "a.txt"]))
def test_highlighting_keeps_the_text(source, file):
    expected = "\t".join(map(visible, source.removesuffix("\n").split("\t"))) + "\n"
    assert as_seen(str(highlighted(file, source))) == expected


@pytest.mark.parametrize(
    "file", ["grader/reports/html/highlighting.py", "grader/text.py", "grader/languages/c/shim.c"]
)
def test_the_shortcut_paints_as_pygments_does_when_it_reads_everything(file):
    source = (ROOT / file).read_text("utf-8")
    tokens = list(get_lexer_for_filename(file).get_tokens(source))
    markup = str(highlighted(file, source))
    kinds = {
        "c": [Comment.Single, Comment.Multiline],
        "s": [String, Comment.PreprocFile],
        "k": [Keyword, Operator.Word, Comment.Preproc],
    }
    for style, parents in kinds.items():
        painted = as_seen("".join(re.findall(f'<i class="{style}">(.*?)</i>', markup)))
        wanted = "".join(text for kind, text in tokens if any(kind in p for p in parents))
        assert "".join(painted.split()) == "".join(wanted.split())


def test_a_line_is_painted_by_where_it_stands():
    closed = highlighted("a.py", 'x = """a"""\nif x: pass\n')
    opened = highlighted("a.py", 'x = """a\nif x: pass\n"""\n')
    assert '<i class="k">if</i>' in closed
    assert '<li><i class="s">if x: pass</i></li>' in opened


def test_a_very_long_line_stays_plain_and_faults_are_pointed_at():
    markup = highlighted("a.py", f"if x:\r\n    {'y' * LONGEST_LINE}\r\n", faults=[1])
    assert markup.startswith('<li class="fault">if x:</li><li>    yyy')
