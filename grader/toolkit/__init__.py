"""This is the public interface for an exercise's checker.py, picture.py and generator.py."""

from grader.toolkit.attempt import Attempt, Input, Wrong
from grader.toolkit.pictures import Cell, Graph, Grid, Picture
from grader.toolkit.reading import Line, Sentence, fold, lines
from grader.toolkit.values import Array, DataFrame, Instance, Series, Yielded
from grader.translation import say

__all__ = [
    "Array",
    "Attempt",
    "Cell",
    "DataFrame",
    "Graph",
    "Grid",
    "Input",
    "Instance",
    "Line",
    "Picture",
    "Sentence",
    "Series",
    "Wrong",
    "Yielded",
    "fold",
    "lines",
    "say",
]
