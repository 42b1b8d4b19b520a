"""A comment or a string never changes a verdict."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.languages.c import linking
from grader.languages.registry import LANGUAGES
from grader.languages.tokens import code_tokens, without_comments

MAIN = '#include <stdio.h>\nint twice(int);\nint main(void) { printf("%d", twice(21)); }'
TWICE = "int twice(int n) { return 2 * n; }"


@pytest.mark.slow
@pytest.mark.parametrize(
    "helper",
    [
        f"/* Called from main() */\n{TWICE}",
        f'const char *usage = "int main() {{";\n{TWICE}',
        f"{TWICE}\n#ifdef TEST\nint main(void) {{ return 0; }}\n#endif",
        f"{TWICE}\n#if 0\nint main(void) {{ return 0; }}\n#endif",
        "  int\n  twice  (int n)\n  // doubles\n  { return 2 * n; }",
    ],
)
def test_a_helper_in_c_is_linked(graded, gcc, helper):
    assert graded("{stdout: 42}", {"add.c": MAIN, "util.c": helper}).status == "passed"


@pytest.mark.parametrize(
    "body",
    [
        "int Calc::twice(int n) const { return 2 * n; }",
        "auto Calc::twice(int n) const -> int { return 2 * n; }",
    ],
)
def test_a_method_in_cpp_is_linked(graded, gcc, body):
    work = {
        "calc.h": "struct Calc { int twice(int) const; };",
        "calc_impl.cpp": f'#include "calc.h"\n{body}',
        "add.cpp": '#include <cstdio>\n#include "calc.h"\n'
        'int main() { printf("%d", Calc().twice(21)); }',
    }
    assert graded("{stdout: 42}", work).status == "passed"


@pytest.mark.parametrize(
    "other",
    [f"/*\n{TWICE}\n*/", f"static {TWICE}", f"{TWICE}\nint main(void) {{ return 0; }}"],
)
def test_a_file_that_offers_nothing_is_not_linked(other):
    assert linking.units(
        LANGUAGES["c"], "add.c", {"add.c": MAIN.encode(), "old.c": other.encode()}
    ) == ["add.c"]


@pytest.mark.parametrize(
    "code", ['// was: scanf("%d\\n", &n)\nscanf("%d", &n);', 'scanf("%d\\n", &n);']
)
def test_a_look_ahead_does_not_turn_guesses_into_a_prompt(graded, gcc, code):
    source = f'#include <stdio.h>\nint main() {{ int n;\n{code}\nputs("41 43 or maybe: 42"); }}'
    [case] = graded('{stdin: "1\\n", stdout: 42}', {"add.c": source}).cases
    assert case.verdict == "wrong_answer"


@pytest.mark.parametrize(
    "start, verdict",
    [
        ("// never write void main()\nint main(void)", "runtime_error"),
        ('char *advice = "void main()";\nint main(void)', "runtime_error"),
        ("void /* as in the book */ main(void)", "passed"),
    ],
)
def test_only_a_real_void_main_excuses_an_exit_status(graded, gcc, start, verdict):
    source = f'#include <stdio.h>\n#include <stdlib.h>\n{start} {{ puts("42"); exit(3); }}'
    assert graded("{stdout: 42}", {"add.c": source}).cases[0].verdict == verdict


@pytest.mark.parametrize("language, comment", [("c", "/*{}*/"), ("c", "//{}"), ("python", "#{}")])
@given(text=st.text("main(){};\"'# =", max_size=20))
def test_a_comment_adds_no_token(language, comment, text):
    def texts(source):
        return [token.text for token in code_tokens(source, LANGUAGES[language].tokenize)]

    assert texts(f'f("//#") {comment.format(text)}\ng(1)') == texts('f("//#")\ng(1)')


@pytest.mark.parametrize("language", ["c", "python"])
@given(source=st.text("a1 \n\t\"'\\(){}<>*\0å", max_size=30))
def test_any_text_without_comments_is_kept_whole(language, source):
    assert without_comments(source, LANGUAGES[language].tokenize) == source + "\n"
