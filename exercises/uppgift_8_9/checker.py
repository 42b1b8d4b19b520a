"""Plays the student's moves on the board."""

from grader.toolkit import Attempt, Wrong, say

from ..shared.doubts import MOVE, stray_line
from .moves import Move, read_moves
from .triangle import PLACES, between, picture

Fault = tuple[list[str], str]
"""The holes to mark, and what is wrong."""


def _never_possible(start: str, end: str) -> Fault | None:
    for hole in start, end:
        if hole not in PLACES:
            return [], say(f"there is no hole {hole}.", f"det finns inget hål {hole}.")
    if between(start, end):
        return None
    return [start, end], say(
        f"{start} and {end} do not lie in a straight line with one hole between them.",
        f"{start} och {end} ligger inte i rak linje med ett hål emellan.",
    )


def _not_possible_now(marbles: set[str], start: str, end: str) -> Fault | None:
    over = between(start, end)
    if len(marbles) == 1:
        return [], say(
            "the game is over, with one marble left. Print one solution only.",
            "spelet är slut, med en kula kvar. Skriv bara ut en lösning.",
        )
    if start not in marbles:
        hole, reason = start, say(f"{start} is empty.", f"{start} är tomt.")
    elif over and over not in marbles:
        hole, reason = over, say(f"{over} is empty.", f"{over} är tomt.")
    elif end in marbles:
        hole, reason = end, say(f"{end} is not empty.", f"{end} är inte tomt.")
    else:
        return None
    return [hole], reason


def _advice(marbles: set[str]) -> str:
    if len(marbles) == len(PLACES) - 1:
        return say(
            "Do you start from the given hole, and print the first move first?",
            "Utgår du från det givna hålet, och skriver du det första draget först?",
        )
    return say(
        "When you take a jump back, do you restore all three holes and the list of moves?",
        "Återställer du alla tre hålen och listan med drag när du tar tillbaka ett hopp?",
    )


def _play(marbles: set[str], output: str, moves: list[Move], number: int) -> None:
    move = moves[number - 1]
    start, end = move.holes[0], move.holes[1]
    if fault := _never_possible(start, end) or _not_possible_now(marbles, start, end):
        bad, reason = fault
        if note := stray_line(MOVE, output, (other.span for other in moves), move.span):
            reason += note
        elif len(marbles) > 1 and between(start, end):
            reason += f" {_advice(marbles)}"
        caption = say(f"Before move {number}; ● is a marble.", f"Före drag {number}; ● är en kula.")
        raise Wrong(
            f"Move {number}, {move.holes}: {reason}",
            f"Drag {number}, {move.holes}: {reason}",
            at=move.span,
            picture=picture(marbles, caption, bad, move.holes if bad else ""),
        )
    marbles -= {start, between(start, end)}
    marbles.add(end)


def check(attempt: Attempt) -> None:
    marbles = set(PLACES) - {attempt.stdin.strip()}
    moves = list(read_moves(attempt.output))
    for number in range(1, len(moves) + 1):
        _play(marbles, attempt.output, moves, number)
    if not moves:
        raise Wrong(
            "The output holds no moves, such as AF. There is a solution: if your search finds "
            "none, check that it tries all six directions and takes each jump back in full.",
            "Utskriften innehåller inga drag, som AF. Det finns en lösning: om sökningen inte "
            "hittar någon, kontrollera att den prövar alla sex riktningar och ångrar hela hoppet.",
            picture=picture(marbles, say("The start; ● is a marble.", "Starten; ● är en kula.")),
        )
    if len(marbles) > 1:
        caption = say(f"After move {number}; ● is a marble.", f"Efter drag {number}; ● är en kula.")
        raise Wrong(
            f"After move {number}, the last, {len(marbles)} marbles are left. "
            "It takes 13 moves to leave one.",
            f"Efter drag {number}, det sista, finns {len(marbles)} kulor kvar. "
            "Det krävs 13 drag för att bara en ska bli kvar.",
            at=moves[-1].span,
            picture=picture(marbles, caption),
        )
