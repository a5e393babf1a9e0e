"""Every example in the README and the docs is run, and prints what the page says."""

import inspect
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^(`{3,})(\w+)([^\n]*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
COMMITTER = {"NAME": "docs", "EMAIL": "docs@example.org", "DATE": "2026-01-01T00:00:00Z"}
"""With the date, a commit that an example makes has the id that the page shows."""
COMPILERS = ("mlir-opt", "fir-opt", "opt")


def examples(page):
    """(language, file name or None, text) of each fenced block that can run."""
    for _, language, info, text in FENCE.findall(page.read_text(encoding="utf-8")):
        title = re.search(r'title="([^"]+)"', info)
        if title or language in ("console", "python"):
            yield language, title and title[1], text


def commands(transcript):
    for entry in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        yield re.fullmatch(r"((?:.*\\\n)*.*)\n((?s:.*))", entry).groups()


def tidy(output):
    return "\n".join(line.rstrip() for line in output.strip().splitlines())


def shell(*command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    identity = {
        f"GIT_{role}_{key}": value
        for role in ("AUTHOR", "COMMITTER")
        for key, value in COMMITTER.items()
    }
    environment = {**os.environ, **identity, "PATH": path}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)


@pytest.mark.parametrize("page", [p for p in PAGES if any(examples(p))], ids=lambda p: p.stem)
def test_examples_print_what_the_page_says(page, work, needs):
    shutil.copytree(ROOT / "pipelines", work.path / "pipelines")
    for language, name, text in examples(page):
        if name:
            work.write(name, text.encode())
        elif language == "python":
            done = shell(sys.executable, "-c", text)
            assert done.returncode == 0, done.stderr
        else:
            for command, shown in commands(text):
                if re.search(r"pipecheck (prove|lower)|--tool ", command):
                    needs(*COMPILERS)
                done = shell("bash", "-c", command)
                printed = tidy(done.stdout + done.stderr)
                pattern = ".*".join(re.escape(part.strip()) for part in tidy(shown).split("..."))
                assert re.fullmatch(pattern, printed, re.DOTALL), f"$ {command}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.stem)
def test_links_lead_somewhere(page):
    prose = FENCE.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_modules_that_the_architecture_shows_fit_the_package():
    shown = examples(ROOT / "docs/architecture.md")
    modules = [text for _, name, text in shown if name and name.endswith(".py")]
    assert len(modules) == 2
    for text in modules:
        exec(text, names := {"__name__": "shown"})
        own = [one for one in names.values() if getattr(one, "__module__", None) == "shown"]
        assert own and not any(map(inspect.isabstract, own))
