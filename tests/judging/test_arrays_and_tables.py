import pytest
lazy import numpy as np
lazy import pandas as pd

from tests.judging.test_values import objection, reads_back


def test_an_array_is_judged_by_its_shape_and_its_numbers():
    assert objection(np.eye(2), "array([[1, 0], [0, 1]])") is None
    assert objection(np.array([0.1 + 0.2, np.nan]), "np.array([0.3, np.nan], dtype=float)") is None
    assert objection([np.int8(1), np.float32(0.5)], "[np.int64(1), 0.5]") is None
    assert "shape (2,), but got (1, 2)." in str(objection(np.ones((1, 2)), "array([1, 1])"))
    assert "(list), but got array([1, 2]) (array)" in str(objection(np.array([1, 2]), "[1, 2]"))
    assert "(bool)" in str(objection(np.array([True]), "array([1])"))
    assert objection(np.array([1.5]), "array([1])")


def test_the_wrong_number_in_an_array_is_marked():
    mismatch = objection(np.array([[1.0, 2], [3, 5]]), "array([[1, 2], [3, 4]])")
    assert str(mismatch).startswith("At [1][1]: Expected “4”, but got “5.0”.")
    actual = mismatch.difference.actual
    assert (actual.before, actual.marked) == ("array([\n    [1.0, 2.0],\n    [3.0, ", "5.0")
    assert mismatch.difference.expected.marked == "4"


def test_arrays_read_back():
    ragged = np.array([[1], [1, 2]], dtype=object)
    arrays = [np.zeros((0, 3)), np.ones((2, 0)), np.arange(8).reshape(2, 2, 2), ragged]
    arrays += [np.array(["å"]), np.array([1j, np.inf]), np.array([(1, 2.0)], dtype="i,f")]
    assert [array for array in arrays if not reads_back(array)] == []


def people():
    return pd.DataFrame({"name": ["Ada", "Bo", None], "age": [36, 7, None]})


@pytest.mark.slow
@pytest.mark.parametrize(
    "expected, message",
    [
        ("DataFrame({'name': ['Bo', None], 'age': [7, nan]})", None),
        ("pd.DataFrame([['Bo', 7], [None, None]], columns=['name', 'age'], index=[1, 2])", None),
        ("DataFrame([{'name': 'Bo', 'age': 7}, {}])", None),
        ("DataFrame([{'name': 'Bo', 'age': 8}, {}])", "At .loc[1, 'age']: Expected “8”"),
        ("DataFrame([{'name': 'Bo', 'age': 7}, {}], index=[0, 1])", "The index is wrong."),
        ("DataFrame([{'name': 'Bo', 'age': 7}])", "The number of rows should be 1, but is 2."),
        ("DataFrame([{'age': 7, 'name': 'Bo'}, {}])", "Expected the columns ['age', 'name']"),
    ],
)
def test_a_table(expected, message):
    mismatch = objection(people()[1:], expected)
    assert str(mismatch).startswith(message) if message else mismatch is None


@pytest.mark.slow
def test_a_series():
    ages = people().groupby("name")["age"].sum()
    assert objection(ages, "Series({'Ada': 36, 'Bo': 7})") is None
    assert objection(ages, "Series([36, 7])") is None
    assert str(objection(ages, "Series([36, 8])")).startswith("At .loc['Bo']:")
    assert str(objection(ages, "Series({'Ada': 36, 'Bob': 7})")).startswith("The index is wrong.")


@pytest.mark.slow
def test_tables_read_back():
    tables = [
        people(),
        people()[:0],
        people()[[]],
        people()[["age", "age"]],
        people().convert_dtypes(),
        people().groupby(["name", "age"]).size(),
        pd.cut(people()["age"], [0, 18, 99]),
        pd.Series(pd.to_datetime(["2027-02-01", None]), index=pd.date_range("2027", periods=2)),
    ]
    assert [table for table in tables if not reads_back(table)] == []
