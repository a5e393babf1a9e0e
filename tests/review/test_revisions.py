"""Reading the two revisions from git."""

import os

import pytest

PAIR = "rules:\n  - {id: pair, pass: open, followed-by: close}\n"


def pipeline(steps):
    return {"p.yaml": f"pipelines:\n  p: [{steps}]\n"}


def added(review):
    return [name for change in review["changed"] for name in change["adds"] + change["removes"]]


@pytest.fixture
def branched(repo):
    """`topic` adds b, and meanwhile `main` got a pipeline of its own."""
    repo.commit(pipeline("a"))
    repo.git("branch", "topic")
    repo.commit({"q.yaml": "pipelines: {q: [c]}"})
    repo.git("switch", "-q", "topic")
    repo.commit(pipeline("a, b"))
    return repo


def test_the_base_is_where_the_branch_left_it(branched, work):
    assert added(work.json("diff", "--base", "main")) == ["b"]


def test_in_the_middle_of_a_merge_the_other_side_is_not_part_of_the_change(branched, work):
    branched.git("merge", "--no-commit", "main")
    assert added(work.json("diff", "--base", "main")) == ["b"]


def test_head_is_read_from_git_whatever_the_working_tree_holds(branched, work):
    work.write("p.yaml", "pipelines: [broken")
    assert added(work.json("diff", "--base", "main", "--head", "topic")) == ["b"]


def test_neither_files_nor_index_change(branched, work):
    work.write("p.yaml", pipeline("a, b, c")["p.yaml"])
    os.utime("p.yaml", (0, 0))

    def state():
        return {f: (f.stat().st_mtime_ns, f.stat().st_size) for f in work.path.rglob("*")}

    before = state()
    assert added(work.json("diff", "--base", "main")) == ["b", "c"]
    assert state() == before


def test_from_a_subfolder_with_settings_above_and_an_odd_file_name(repo, work, monkeypatch):
    name = "lib/pipelines/é 1.yaml"
    repo.change(
        {".pipecheck.yaml": "include: [r.yaml]", "r.yaml": PAIR, name: "pipelines: {p: [a]}"},
        {name: "pipelines: {p: [a, open]}"},
    )
    monkeypatch.chdir("lib")
    review = work.json("diff", "--base", "HEAD")
    assert [one["location"]["file"] for one in review["new"]] == ["pipelines/é 1.yaml"]
    assert review["rule_changes"] == []


def test_links_are_followed_in_the_base_too(repo, work):
    work.write(".store/p.yaml", "pipelines: {p: [a]}")
    os.symlink(".store", "lib")
    os.symlink("loop.yaml", "loop.yaml")
    assert added(repo.review({}, {".store/p.yaml": "pipelines: {p: [a, b]}"})) == ["b"]


def test_rules_from_outside_the_repository_judge_both_sides(repo, tmp_path_factory):
    rules = tmp_path_factory.mktemp("outside") / "r.yaml"
    rules.write_text(PAIR)
    review = repo.review(pipeline("open"), pipeline("a, open"), "--rules", rules)
    assert (review["new"], review["old_findings"]) == ([], 1)


def test_a_submodule_is_not_taken_for_new_code(repo, tmp_path_factory):
    other = tmp_path_factory.mktemp("other")
    (other / "q.yaml").write_text("pipelines: {q: [c]}")
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "q"]):
        repo.git("-C", other, *command)
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", other, "vendor")
    review = repo.review(pipeline("a"), pipeline("a, b"))
    assert added(review) == ["b"]
    assert "vendor is a submodule" in review["notes"][0]


def test_what_a_sparse_checkout_leaves_out_was_not_removed(repo, work):
    repo.commit({**pipeline("a"), "far/q.yaml": "pipelines: {q: [c]}"})
    repo.git("sparse-checkout", "set", "--cone", "near")
    assert work.json("diff", "--base", "HEAD")["changed"] == []


@pytest.mark.parametrize("paths", [[], ["lib"], ["lib/p.yaml"]])
def test_the_first_pipeline_can_be_added(repo, paths):
    review = repo.review({"README": "soon"}, {"lib/p.yaml": "pipelines: {p: [a]}"}, *paths)
    assert [(one["pipeline"], one["status"]) for one in review["changed"]] == [("p", "added")]
    assert review["broken_base"] == []


@pytest.mark.parametrize(
    "broken",
    [
        {"p.yaml": "pipelines:\n  p: [a, open\n"},
        {"p.yaml": "pipelines:\n  p: [{use: missing}, open]\n"},
        {"p.yaml": b"pipelines:\n  p: [\xff]\n"},
        {".pipecheck.yaml": "include: [missing.yaml]"},
    ],
)
def test_a_broken_base_does_not_block_its_repair(repo, broken):
    good = {**pipeline("a, open"), ".pipecheck.yaml": "pipecheck: 1", "r.yaml": PAIR}
    repo.change({**good, **broken}, good)
    result = repo.run()
    assert result.exit_code == 0
    assert "as far as the base could be read" in result.stdout
    assert f"not compared, since the base is broken: {next(iter(broken))}:" in result.stdout


def test_a_broken_base_does_not_excuse_a_fault_in_another_file(repo):
    before = {**pipeline("a"), "q.yaml": "pipelines:\n  q: [open\n", "r.yaml": PAIR}
    review = repo.review(before, {**pipeline("a, open"), "q.yaml": "pipelines:\n  q: [open]\n"})
    assert [one["pipelines"] for one in review["new"]] == [["p"]]
    assert [one["pipelines"] for one in review["undecided"]] == [["q"]]


def test_a_broken_head_is_refused(repo):
    repo.change(pipeline("a"), "pipelines:\n  p: [a\n")
    result = repo.run()
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("p.yaml:")


def test_outside_a_repository(work, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(work.path.parent))
    result = work.run("diff", "--base", "main")
    assert result.exit_code == 2
    assert "not in a git repository" in result.stderr


def test_without_git(work, monkeypatch):
    monkeypatch.setenv("PATH", str(work.path))
    result = work.run("diff", "--base", "main")
    assert result.exit_code == 2
    assert "git was not found" in result.stderr


@pytest.mark.parametrize("revision", ["no-such-branch", "main..topic", "--all", "HEAD:p.yaml", ""])
def test_an_unknown_revision(branched, work, revision):
    result = work.run("diff", f"--base={revision}")
    assert result.exit_code == 2
    assert f"git knows no revision `{revision}`" in result.stderr


@pytest.mark.parametrize("branches", ["--single-branch", "--no-single-branch"])
def test_a_shallow_clone_is_told_what_to_fetch(branched, work, monkeypatch, branches):
    branched.git("clone", "-q", "--depth=1", branches, work.path.as_uri(), "shallow")
    monkeypatch.chdir("shallow")
    result = work.run("diff", "--base", "origin/main")
    assert result.exit_code == 2
    assert "fetch-depth: 0" in result.stderr


def test_the_first_settings_file_removes_no_pipeline(repo):
    before = {"lib/p.yaml": "passes: [a]", "samples/q.yaml": "passes: [b]", "r.pipeline": "c"}
    review = repo.review(before, {".pipecheck.yaml": "sources: [lib]"})
    assert review["changed"] == []
    assert [one["message"] for one in review["coverage_changes"]] == [
        "2 files still exist, but are no longer read: r.pipeline, samples/q.yaml"
    ]
    assert "the base has no .pipecheck.yaml" in review["notes"][0]
