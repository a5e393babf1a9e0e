"""The Python API."""

import pytest

import pipecheck

TEXT = """
pipelines:
  p: [a, {if: fast, then: [open]}]
rules:
  - {id: pair, pass: open, followed-by: close}
"""


def test_check_gives_what_the_command_gives_fixes_included(work):
    file = work.write("p.yaml", TEXT)
    report = pipecheck.check(pipecheck.load(file))
    assert report.fails() and report.findings[0].fix.adds == ("close",)
    assert report.model_dump(mode="json") == work.json("check")


def test_check_judges_what_was_loaded_not_what_the_disk_now_holds(work):
    work.write("p.yaml", TEXT)
    project = pipecheck.load()
    work.write("p.yaml", "pipelines: [broken")
    assert pipecheck.check(project).findings[0].fix


def test_an_edited_project_is_judged_as_edited(work):
    work.write("p.yaml", TEXT)
    assert not pipecheck.check(pipecheck.load().model_copy(update={"rules": ()})).findings


def test_flags(work):
    work.write("p.yaml", TEXT)
    assert not pipecheck.check(pipecheck.load(flags={"fast": False})).fails()


def test_bad_input_raises_with_every_place(work):
    work.write("p.yaml", "pipecheck: 1\npiplines: {}\n")
    with pytest.raises(pipecheck.PipecheckError) as raised:
        pipecheck.load("p.yaml")
    assert [str(problem.location) for problem in raised.value.problems] == ["p.yaml:2"]


def test_diff(repo):
    repo.change(TEXT.replace("[open]", "[open, close]"), TEXT)
    review = pipecheck.diff(base="HEAD")
    assert isinstance(review, pipecheck.Review) and review.fails()
    assert review.changed[0].removes == ("close",)


def test_every_public_name_is_in_the_package():
    assert all(getattr(pipecheck, name) for name in pipecheck.__all__)
    assert not hasattr(pipecheck, "Loader")


def test_check_tells_whoever_gives_it_a_path_to_load_it():
    with pytest.raises(TypeError, match=r"check\(load\('lib'\)\)"):
        pipecheck.check("lib")
