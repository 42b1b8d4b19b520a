"""This module describes a run that broke a limit or crashed."""

from grader.limits import Limits
from grader.results import Verdict
from grader.running.observation import Crash, Exceeded, Observation
from grader.text import clip
from grader.translation import _


def broken_limit(
    run: Observation, crash: Crash | None, limits: Limits
) -> tuple[Verdict, str] | None:
    """Return the verdict and the message for the limit that the run broke, if it broke one."""
    exceeded = run.exceeded
    is_memory_error = crash and "MemoryError" in crash.classes
    refused_memory = is_memory_error or b"std::bad_alloc" in run.stderr
    if not exceeded and run.exit_status and refused_memory:
        exceeded = Exceeded.MEMORY
    match exceeded:
        case Exceeded.TIME:
            verdict, limit = Verdict.TIME_LIMIT, limits.time
            message = _("The program used more than {limit:g} s of CPU time.")
        case Exceeded.WALL:
            verdict, limit = Verdict.TIME_LIMIT, limits.wall
            message = _("The program was still asleep or waiting after {limit:g} s.")
        case Exceeded.MEMORY:
            verdict, limit = Verdict.MEMORY_LIMIT, limits.memory
            message = _("The program needed more than {limit:g} MiB of memory.")
        case Exceeded.OUTPUT:
            verdict, limit = Verdict.OUTPUT_LIMIT, limits.output
            message = _("The program wrote more than {limit:g} MiB to its output or to one file.")
        case Exceeded.FILES:
            verdict, limit = Verdict.OUTPUT_LIMIT, limits.files
            message = _("The program's files took up more than {limit:g} MiB.")
        case Exceeded.PROCESSES:
            verdict, limit = Verdict.RUNTIME_ERROR, limits.processes
            message = _("The program had more than {limit:g} processes and threads at once.")
        case None:
            return None
    return verdict, message.format(limit=limit)


def _fault_kind(status: int, crash: Crash | None) -> str:
    """Return the kind of native fault that an exit status stands for, or an empty text."""
    if status == -11 and crash and crash.classes[0] in ("StackOverflow", "NullPointer"):
        return crash.classes[0]
    # Signals are negative. Windows reports the same faults as large exit statuses.
    kinds = {
        "BadAddress": (-7, -10, -11, 0xC0000005),
        "StackOverflow": (0xC00000FD,),
        "Arithmetic": (-8, 0xC0000094),
        "Aborted": (-6, 0xC0000409),
        "Trap": (-4, -5, 0xC000001D),
    }
    return next((kind for kind, statuses in kinds.items() if status in statuses), "")


def describe_crash(status: int, crash: Crash | None) -> str:
    messages = {
        "StackOverflow": _(
            "Segmentation fault: the stack ran out. A recursion never ends, "
            "or a local array is too large."
        ),
        "NullPointer": _(
            "Segmentation fault: the program followed a null pointer. Did fopen or malloc "
            "return NULL, or does a scanf lack its &?"
        ),
        "BadAddress": _(
            "Segmentation fault: the program touched memory that is not its own. Look for "
            "an index outside an array, or a pointer that was never set."
        ),
        "Arithmetic": _("The program divided a whole number by zero."),
        "Aborted": _(
            "The program aborted: a failed assertion, an exception that nothing caught, "
            "or memory damaged by writing outside an array."
        ),
        "Trap": _(
            "The program reached code that must never run, such as a division by zero "
            "or the end of a function that lacks its return."
        ),
    }
    if kind := _fault_kind(status, crash):
        return messages[kind]
    if crash and "SystemExit" not in crash.classes:
        return clip(crash.summary, 500)
    if not crash and status < 0:
        return _("The program was ended by signal {number}.").format(number=-status)
    if not crash and status:
        return _("The program ended with exit status {status}, not 0.").format(status=status)
    return _("The program exited before the function returned.")
