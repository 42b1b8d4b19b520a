"""This is the public interface for an exercise's checker.py, picture.py and generator.py."""

from grader.toolkit.attempt import Attempt, Input, Wrong
from grader.toolkit.pictures import Cell, Graph, Grid, Picture
from grader.toolkit.reading import Line, Sentence, fold, lines
from grader.translation import say

__all__ = [
    "Attempt",
    "Cell",
    "Graph",
    "Grid",
    "Input",
    "Line",
    "Picture",
    "Sentence",
    "Wrong",
    "fold",
    "lines",
    "say",
]
