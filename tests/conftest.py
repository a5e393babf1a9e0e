"""Fixtures for tests that go through real files and the command line."""

import json
import os
import shutil
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings

from pipecheck.readers.builders import products
from tests.strictness import strict_cause_of

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent
LLVM_BIN = "/usr/lib/llvm-22/bin"


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Keeps every test, and every program that one starts, out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PIPECHECK_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def no_hidden_faults(monkeypatch):
    """The readers report a fault of their own as unread code. A test has to see it."""
    monkeypatch.setattr(products, "cause_of", strict_cause_of)


class Workspace:
    """A scratch folder that is the working directory."""

    def __init__(self, path):
        self.path = path

    def write(self, name, text):
        """Write bytes as they are, and text dedented."""
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(text, str):
            text = textwrap.dedent(text).removeprefix("\n").encode()
        file.write_bytes(text)
        return file

    def read(self, name):
        return (self.path / name).read_bytes().decode()

    def run(self, *args, stdin=None):
        """Run a command; the result has `exit_code`, `stdout` and `stderr`."""
        from typer.testing import CliRunner

        from pipecheck.cli.app import app

        return CliRunner().invoke(app, list(map(str, args)), input=stdin, catch_exceptions=False)

    def json(self, *args):
        result = self.run(*args, "--format", "json")
        assert result.exit_code in (0, 1), result.stderr
        return json.loads(result.stdout)

    def findings(self, *args, rule=None):
        found = self.json("check", *args)["findings"]
        return [finding for finding in found if rule in (None, finding["rule"])]


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Workspace(tmp_path)


@pytest.fixture
def shared():
    """The folder of real pipelines and cases that lies beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs the real pipelines and cases in ../shared")
    return folder


@pytest.fixture
def needs(monkeypatch):
    """`needs("mlir-opt")` puts LLVM 22 first on PATH, and skips if a tool is missing."""
    monkeypatch.setenv("PATH", LLVM_BIN + os.pathsep + os.environ["PATH"])

    def require(*tools):
        for tool in tools:
            if not shutil.which(tool):
                pytest.skip(f"needs {tool} on PATH")

    return require
