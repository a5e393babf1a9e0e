"""`infer --history`: rules from past commits."""

import subprocess

import pytest


def git(*args):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    done = subprocess.run(["git", *identity, *args], capture_output=True, text=True, check=True)
    return done.stdout.strip()


@pytest.fixture
def commit(work):
    git("init", "-q")

    def record(message, text, file="lib/p.yaml"):
        work.write(file, text)
        git("add", "-A")
        git("commit", "-q", "--allow-empty-message", "-m", message)
        return git("rev-parse", "HEAD")

    return record


def mined(work, *args):
    return [one for one in work.json("infer", "--history", *args)["rules"] if one["commits"]]


def test_a_move_becomes_an_order_with_its_commit_as_link(work, commit):
    git("remote", "add", "origin", "git@example.org:team/compiler.git")
    commit("Start", "passes: [a, b, c, d, e, unroll]")
    fix = commit("Unroll before b: it wants #flat code", "passes: [a, unroll, b, c, d, e]")
    (found,) = mined(work)
    assert found["rule"]["order"] == ["unroll", "b"]
    assert found["rule"]["links"] == [f"https://example.org/team/compiler/commit/{fix}"]
    work.write("inferred.yaml", work.run("infer", "--history").stdout)
    assert "it wants #flat code" in work.json("explain", found["rule"]["id"])["reason"]


def test_an_added_pass_becomes_a_pairing_and_shows_the_sibling_that_lacks_it(work, commit):
    commit("Start", "pipelines: {p: [to-cfg, x], q: [y, to-cfg]}")
    fix = commit("", "pipelines: {p: [to-cfg, canonicalize, prealloc, x], q: [y, to-cfg]}")
    (found,) = mined(work)
    assert (found["rule"]["pass"], found["rule"]["followed-by"]) == ("to-cfg", "prealloc")
    assert found["rule"]["links"] == [fix]
    assert [one["pipelines"] for one in found["exceptions"]] == [["q"]]


def test_a_link_leaves_out_the_remotes_password(work, commit):
    git("remote", "add", "origin", "https://me:made-up@example.org/team/compiler")
    commit("Start", "passes: [a, b]")
    fix = commit("Swap", "passes: [b, a]")
    assert mined(work)[0]["rule"]["links"] == [f"https://example.org/team/compiler/commit/{fix}"]


def test_a_change_that_was_undone_is_no_rule(work, commit):
    commit("Start", "passes: [a, b]")
    commit("Swap", "passes: [b, a]")
    commit("Revert", "passes: [a, b]")
    assert [one["rule"]["order"] for one in mined(work)] == [["a", "b"]]


def test_a_reorganisation_is_no_rule(work, commit):
    commit("Start", "passes: [a, b, c, d, e, f, g]")
    commit("Rewrite", "passes: [g, f, e, d, c, b, a]")
    assert mined(work) == []


def test_a_version_that_does_not_load_is_counted(work, commit):
    commit("Start", "passes: [a, b")
    commit("Mend", "passes: [a, b]")
    commit("Swap", "passes: [b, a]")
    assert "1 more commit could not be read" in work.run("infer", "--history").stdout
    assert len(mined(work)) == 1


def test_it_works_below_the_top_of_the_repository(work, commit, monkeypatch):
    commit("Start", "passes: [a, b]", "lib/é [1].yaml")
    commit("Swap", "passes: [b, a]", "lib/é [1].yaml")
    monkeypatch.chdir(work.path / "lib")
    assert len(mined(work)) == 1


def test_cpp_is_mined_under_todays_pass_names(work, commit):
    builder = "void build(OpPassManager &pm) {{ pm.addPass({}()); pm.addPass({}()); }}"
    work.write("Passes.td", 'def Tile : Pass<"my-tile"> {}\n')
    commit("Start", builder.format("createSCCPPass", "createTile"), "Passes.cpp")
    commit("Swap", builder.format("createTile", "createSCCPPass"), "Passes.cpp")
    assert [one["rule"]["order"] for one in mined(work)] == [["my-tile", "sccp"]]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([], "not in a git repository"),
        (["init -q"], "no commits yet"),
        (["init -q", "add -A", "commit -qm Start"], "no past commit changed"),
    ],
)
def test_a_folder_without_history_is_a_clear_message(work, steps, message):
    work.write("p.yaml", "passes: [a]")
    for step in steps:
        git(*step.split())
    result = work.run("infer", "--history")
    assert result.exit_code == 2
    assert message in result.stderr
