"""Run a compiled program, and tell shim.c through the environment how to behave."""

import os
from functools import lru_cache
from itertools import pairwise

from msgspec import structs

from grader.languages.c import building, toolchain
from grader.languages.c.dialect import Dialect
from grader.languages.c.outline import outline, tokens_of
from grader.languages.language import Program, Source
from grader.languages.tokens import TokenKind
from grader.running.child.tasks import Execute
from grader.running.job import Job, Runner
from grader.running.observation import Exceeded, Observation
from grader.running.stimulus import Stimulus

_WIDE_INPUT = ("wcin", "wscanf", "fwscanf", "fgetwc", "fgetws", "getwc", "getwchar")


def _code(source: Source) -> list[bytes]:
    return [content for name, content in source.files.items() if source.language.is_code(name)]


def _reads_wide_characters(code: bytes) -> bool:
    # The search of the bytes only spares most programs the reading of their tokens.
    return any(name.encode() in code and name in outline(code).words for name in _WIDE_INPUT)


@lru_cache(maxsize=256)
def _looks_ahead(code: bytes) -> bool:
    """Tell whether the code may skip the space after a value, as `scanf("%d ")` and `>> ws` do."""
    tokens, in_scanf = tokens_of(code), False
    for token, following in pairwise(tokens):
        in_scanf = token.text.endswith("scanf") or (in_scanf and token.text != ";")
        is_format = token.kind is TokenKind.STRING and (in_scanf or token.in_directive)
        if is_format and token.text.endswith((' "', '\\n"', '\\t"')):
            return True
        if following.text == "ws" or (token.text, following.text) == (".", "peek"):
            return True
    return False


class CompiledProgram(Program, kw_only=True):
    language: Dialect
    task: Execute
    source: Source
    shim_paces: bool
    may_vary: bool
    unzeroed: dict[str, bytes] | None = None
    """The program's file without zeroed locals; empty if that cannot matter, None until asked."""

    @classmethod
    def of(cls, language: Dialect, source: Source, built: Observation) -> CompiledProgram:
        compiler = toolchain.find_compiler(language)
        command = [os.path.join(os.curdir, building.PROGRAM)]
        task = Execute(command=command, environment={"PATH": toolchain.search_path(compiler)})
        template = Job(
            task=task,
            files=source.files | built.written,
            executable=building.PROGRAM,
            readable=toolchain.runtime_libraries(compiler),
        )
        # The shim needs glibc, and its standard input cannot be read as wide characters.
        has_shim = b"PACED_INPUT" in built.written[building.PROGRAM]
        paces = has_shim and not any(map(_reads_wide_characters, _code(source)))
        return cls(
            template=template,
            language=language,
            task=task,
            source=source,
            shim_paces=paces,
            may_vary=built.may_vary,
        )

    def job(self, stimulus: Stimulus) -> Job:
        variables = dict(self.task.environment)
        if stimulus.is_paced and self.shim_paces:
            variables["PACED_INPUT"] = (
                "terminal" if stimulus.dialogue or stimulus.conversation else "file"
            )
        if stimulus.conversation:
            variables["CONVERSATION"] = "may_wait" if stimulus.may_wait else "must_end"
        if stimulus.thorough and any(map(_looks_ahead, _code(self.source))):
            variables["LOOKS_AHEAD"] = "yes"
        if self.may_vary:
            variables["STACK_FILLING"] = "junk" if stimulus.scrambled else "zero"
        job = super().job(stimulus)
        assert isinstance(job.task, Execute)
        job.task.environment = variables
        return job

    def run(self, runner: Runner, stimulus: Stimulus) -> Observation:
        seen = runner.run(self.job(stimulus))
        if seen.exceeded in (Exceeded.TIME, Exceeded.MEMORY):
            seen = self._without_zeroing(runner, stimulus) or seen
        # `void main()` ends with whatever a register happens to hold.
        is_unchosen = 0 < seen.exit_status < 2**31 and not stimulus.may_fail
        if is_unchosen and any(outline(c).has_void_main for c in _code(self.source)):
            seen.exit_status = 0
        seen.looks_ahead = stimulus.conversation and any(map(_looks_ahead, _code(self.source)))
        seen.reads_unknown, seen.may_vary = not self.shim_paces, self.may_vary
        return seen

    def _without_zeroing(self, runner: Runner, stimulus: Stimulus) -> Observation | None:
        """Run again with locals unzeroed, in case zeroing a large array broke the limit."""
        if self.unzeroed is None:
            built = building.build_without_zeroing(runner, self.language, self.source)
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
