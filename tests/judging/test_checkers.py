import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.course.model import Checker
from grader.judging.comparing import decoding, texts, values
from grader.judging.comparing.differences import Mismatch
from grader.text import decode

TEXT, TOKENS, EXACT, LINES = map(Checker, ("text", "tokens", "exact", "lines"))
NUMBERS = Checker("tokens", 1e-6)
ISLANDS = Checker("sentence", sentences=("Kartan har {} öar", "Kartan har {} ö", "Omöjligt"))
FOUR = "Kartan har 4 öar"


def objection(checker, actual, expected):
    try:
        texts.compare_texts(checker, texts.normalise(actual), expected)
    except Mismatch as mismatch:
        return mismatch
    return None


@pytest.mark.parametrize(
    "checker, actual, expected",
    [
        (TOKENS, " 1\t2\r\n\n3", "1 2 3\n"),
        (TOKENS, "o\u0308", "ö"),
        (Checker(ignore_case=True), "JA Å", "ja å"),
        (EXACT, "a  b\r\n\n", "a  b"),
        (LINES, "c\n\na   b\n", "a b\nc"),
        (NUMBERS, "pi 3.1415927 2.0 -0", "pi 3.14159265 2 0"),
        (Checker("tokens", 0.01), "0.11 22.85", "0.1 22.86"),
        (Checker("tokens", 0.01, relative=True), "0.11 1.005e3", "0.1 1000.0"),
        (ISLANDS, "oar3.dat: Kartan har 4 öar", FOUR),
        (ISLANDS, "Svar: omöjligt att nå 23", "Omöjligt"),
        (ISLANDS, "4", FOUR),
        (ISLANDS, "kartan  HAR 4 ÖAR.", FOUR),
        (ISLANDS, "Kartan har 4 ö", FOUR),
        (ISLANDS, "Kartan har 4 oar", FOUR),
        (ISLANDS, decode(FOUR.encode("cp1252")), FOUR),
        (ISLANDS, decode(FOUR.encode("cp850")), FOUR),
        (ISLANDS, FOUR.encode().decode("cp1252"), FOUR),
        (ISLANDS, "Läser oar1.dat\nSvar: Kartan har 4 öar\nTid: 0.3 s\n4", FOUR),
        (ISLANDS, "omöjligt.", "Omöjligt"),
    ],
)
def test_passes(checker, actual, expected):
    assert objection(checker, actual, expected) is None


@pytest.mark.parametrize(
    "checker, actual, expected, words",
    [
        (TOKENS, "1 3", "1 2", "Expected “2”, but got “3”."),
        (TOKENS, "1", "1 2", "ends where “2”"),
        (TOKENS, "1 2 None", "1 2", "goes on with “None”"),
        (TOKENS, "JA", "ja", "Expected “ja”"),
        (TOKENS, "1.5", "1.50", "Expected “1.50”"),
        (TOKENS, "1\xa02", "1 2", "Expected “1”"),
        (EXACT, "a\nb  c", "a\nb c", "Line 2, column 3: Expected “c”, but got a space."),
        (LINES, "a\na", "a\nb", "“a” comes too many times"),
        (LINES, "a", "a\nb", "“b” is missing"),
        (LINES, "b a", "a b", "“b a” should not be there"),
        (NUMBERS, "3.15", "3.14", "3.14"),
        (Checker("tokens", 0.01), "23.06", "22.86", "22.86"),
        (ISLANDS, "4\nSvar: Omöjligt", FOUR, "two different answers"),
        (NUMBERS, "nan", "3.14", "3.14"),
        (NUMBERS, "1e999", "2e999", "2e999"),
        (NUMBERS, "1_0", "10", "10"),
        (NUMBERS, "10000001", "10000000", "10000000"),
        (ISLANDS, "Kartan har 14 öar", FOUR, "got “14”"),
        (ISLANDS, "Kartan har -4 öar", FOUR, "got “-4”"),
        (ISLANDS, "Kartan har 4.5 öar", FOUR, "got “4.5”"),
        (ISLANDS, "4\n5", FOUR, "two different answers: 4 and 5"),
        (ISLANDS, "Kartan har 4 öar eller 5", FOUR, "two different answers"),
        (ISLANDS, "4\nOmöjligt", FOUR, "two different answers"),
        (ISLANDS, "3 4 5", FOUR, "no answer"),
        (ISLANDS, "4\0", FOUR, "no answer"),
        (ISLANDS, "4\xa0", FOUR, "no answer"),
        (ISLANDS, "Inte omöjligt", "Omöjligt", "no answer"),
    ],
)
def test_fails(checker, actual, expected, words):
    assert words in str(objection(checker, actual, expected))


OUTPUTS = st.text(st.sampled_from("12 \n\r\t.-eßİaö\0\xa0"), max_size=12)


@given(
    st.sampled_from([TEXT, TOKENS, EXACT, LINES, NUMBERS, Checker("exact", ignore_case=True)]),
    OUTPUTS,
    OUTPUTS,
)
def test_any_output_passes_or_shows_where_it_differs(checker, actual, expected):
    if mismatch := objection(checker, actual, expected):
        shown = mismatch.difference.actual
        assert shown.before + shown.marked + shown.after in texts.normalise(actual)
    elif checker is TOKENS:
        assert actual.encode().split() == expected.encode().split()


@given(
    st.lists(st.integers(0, 20), min_size=1, max_size=3),
    st.sampled_from(["{}", "Kartan har {} öar"]),
)
def test_a_sentence_passes_only_with_the_one_right_answer(numbers, form):
    output = "\n".join(map(form.format, numbers))
    assert (objection(ISLANDS, output, FOUR) is None) == (set(numbers) == {4})


@given(st.binary() | st.text('[]{},"1lisetdcn').map(str.encode))
def test_any_encoded_value_can_be_compared(encoded):
    with pytest.raises(Mismatch):
        values.compare_values(TOKENS, decoding.from_json(encoded), "[('unlikely', 1.5)]")
