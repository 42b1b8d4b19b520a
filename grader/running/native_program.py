"""A compiled program that is ready to run."""

import os
from collections.abc import Iterator
from itertools import pairwise

from msgspec import structs

from grader.languages import HEADER_ENDINGS, language_of
from grader.limits import Limits
from grader.running import native, toolchain
from grader.running.job import Job, Runner
from grader.running.observation import Exceeded, Observation
from grader.running.outline import outline, tokens_of
from grader.running.programs import Program, Source, Stimulus
from grader.tokens import TokenKind

_WIDE_INPUT = ("wcin", "wscanf", "fwscanf", "fgetwc", "fgetws", "getwc", "getwchar")


def _code(source: Source) -> Iterator[bytes]:
    for name, content in source.files.items():
        if name == source.main or language_of(name) or name.endswith(HEADER_ENDINGS):
            yield content


def _reads_wide_characters(code: bytes) -> bool:
    # The search of the bytes only spares most programs the reading of their tokens.
    return any(name.encode() in code and name in outline(code).words for name in _WIDE_INPUT)


def _looks_ahead(code: bytes) -> bool:
    """Whether it may skip the space after a value, as `scanf("%d\\n")` and `>> ws` do."""
    tokens, in_scanf = tokens_of(code), False
    for token, following in pairwise(tokens):
        in_scanf = token.text.endswith("scanf") or (in_scanf and token.text != ";")
        is_format = token.kind is TokenKind.STRING and (in_scanf or token.in_directive)
        if is_format and token.text.endswith((' "', '\\n"', '\\t"')):
            return True
        if following.text == "ws" or (token.text, following.text) == (".", "peek"):
            return True
    return False


class NativeProgram(Program, kw_only=True):
    source: Source
    shim_paces: bool
    may_vary: bool
    unzeroed: dict[str, bytes] | None = None
    """The program's file without zeroed locals; empty if that cannot matter, None until asked."""

    @classmethod
    def of(cls, source: Source, built: Observation) -> NativeProgram:
        compiler = toolchain.find_compiler(source.language)
        template = Job(
            task=toolchain.task([os.path.join(os.curdir, native.PROGRAM)], compiler),
            limits=Limits(),
            files=source.files | built.written,
            executable=native.PROGRAM,
            readable=toolchain.runtime_libraries(compiler),
        )
        # The shim needs glibc, and its standard input cannot be read as wide characters.
        has_shim = b"PACED_INPUT" in built.written[native.PROGRAM]
        paces = has_shim and not any(map(_reads_wide_characters, _code(source)))
        return cls(template=template, source=source, shim_paces=paces, may_vary=built.may_vary)

    def job(self, stimulus: Stimulus) -> Job:
        job, variables = super().job(stimulus), {}
        if stimulus.is_paced and self.shim_paces:
            variables["PACED_INPUT"] = "terminal" if stimulus.dialogue else "file"
        if stimulus.thorough and any(map(_looks_ahead, _code(self.source))):
            variables["LOOKS_AHEAD"] = "yes"
        if self.may_vary:
            variables["STACK_FILLING"] = "junk" if stimulus.scrambled else "zero"
        job.task["environment"] = job.task["environment"] | variables
        return job

    def run(self, runner: Runner, stimulus: Stimulus) -> Observation:
        seen = runner.run(self.job(stimulus))
        if seen.exceeded in (Exceeded.TIME, Exceeded.MEMORY):
            seen = self._without_zeroing(runner, stimulus) or seen
        # `void main()` ends with whatever a register happens to hold.
        if 0 < seen.exit_status < 2**31 and any(
            outline(c).has_void_main for c in _code(self.source)
        ):
            seen.exit_status = 0
        seen.reads_unknown, seen.may_vary = not self.shim_paces, self.may_vary
        return seen

    def _without_zeroing(self, runner: Runner, stimulus: Stimulus) -> Observation | None:
        """Zeroing a large local array takes time and memory that the student never asked for."""
        if self.unzeroed is None:
            built = native.build_without_zeroing(runner, self.source)
            self.unzeroed = built.written if built else {}
        if not self.unzeroed:
            return None
        job = self.job(stimulus)
        seen = runner.run(structs.replace(job, files=job.files | self.unzeroed))
        return None if seen.exceeded else seen

    def may_hide_prompts(self, stimulus: Stimulus, seen: Observation) -> bool:
        if not self.shim_paces:
            return False
        may_have_prompts = stimulus.dialogue or seen.has_prompt_signs
        return may_have_prompts and (
            not stimulus.is_paced or any(map(_looks_ahead, _code(self.source)))
        )
