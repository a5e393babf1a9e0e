"""A scratch git repository."""

import os
import subprocess

import pytest


class Repository:
    def __init__(self, work):
        self.work = work
        self.git("init", "-q", "-b", "main")

    def git(self, *args):
        done = subprocess.run(["git", *map(str, args)], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def write(self, files):
        """A file whose text is None is deleted."""
        for name, text in files.items():
            if text is None:
                (self.work.path / name).unlink()
            else:
                self.work.write(name, text)

    def commit(self, files):
        self.write(files)
        self.git("add", "-A")
        self.git("commit", "-qm", "change", "--allow-empty")
        return self.git("rev-parse", "HEAD")

    def change(self, before, after):
        """Commit one state and leave the other in the working tree. Text alone is p.yaml."""
        self.commit({"p.yaml": before} if isinstance(before, str) else before)
        self.write({"p.yaml": after} if isinstance(after, str) else after)

    def run(self, *args):
        return self.work.run("diff", "--base", "HEAD", *args)

    def review(self, before, after, *args):
        self.change(before, after)
        return self.work.json("diff", "--base", "HEAD", *args)


@pytest.fixture
def repo(work, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.org")
    return Repository(work)
