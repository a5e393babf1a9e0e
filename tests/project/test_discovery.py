"""Which files a command reads."""

import os
import subprocess

import pytest

BAN = "rules: [{id: ban, pass: a, never: true}]"


def pipelines(work, *names):
    for name in names:
        work.write(name, "passes: [a]")


def files(work, *args):
    return sorted(one["location"]["file"] for one in work.json("list", *args)["definitions"])


def test_the_nearest_settings_file_counts_from_its_own_folder(work, monkeypatch):
    work.write(".pipecheck.yaml", "this: [is not read")
    work.write("repo/.pipecheck.yaml", "sources: [lib]\ninclude: [rules/]")
    work.write("repo/rules/ban.yaml", BAN)
    pipelines(work, "repo/lib/p.yaml", "repo/docs/q.yaml")
    monkeypatch.chdir("repo/docs")
    assert [f["location"]["file"] for f in work.findings()] == ["../lib/p.yaml"]
    assert [f["location"]["file"] for f in work.findings("q.yaml")] == ["q.yaml"]


def test_passes_alone_gets_the_projects_rules_and_not_its_pipelines(work):
    work.write(".pipecheck.yaml", BAN)
    pipelines(work, "p.yaml")
    assert [finding["pipelines"] for finding in work.findings("--passes", "a")] == [["passes"]]


def test_hidden_ignored_and_excluded_files_are_skipped_unless_named(work):
    work.write(".pipecheck.yaml", 'exclude: ["**/test/**", ./old.yaml]')
    work.write(".gitignore", "build/\n*.gen.yaml\n!\n")
    work.write("lib/.gitignore", "!kept.gen.yaml\n")
    skipped = [".cache/a.yaml", "build/b.yaml", "lib/c.gen.yaml", "lib/test/d.yaml", "old.yaml"]
    pipelines(work, "lib/kept.gen.yaml", "lib/old.yaml", *skipped)
    assert files(work) == files(work, "lib") == ["lib/kept.gen.yaml", "lib/old.yaml"]
    assert files(work, *skipped) == skipped
    assert files(work, "build", "lib/test") == ["build/b.yaml", "lib/test/d.yaml"]


def test_a_gitignore_above_counts_up_to_the_top_of_the_repository(work, monkeypatch):
    work.write(".gitignore", "*.yaml")
    subprocess.run(["git", "init", "-q", "repo"], check=True)
    work.write("repo/.gitignore", "/lib/out")
    pipelines(work, "repo/lib/p.yaml", "repo/lib/out/q.yaml")
    monkeypatch.chdir("repo/lib")
    assert files(work) == ["p.yaml"]


def test_an_exclude_holds_wherever_its_file_is_met(work):
    work.write("a/broken.yaml", "passes: [")
    work.write("z.yaml", "exclude: [a]\npasses: [a]")
    assert files(work) == ["z.yaml"]


def test_an_exclude_for_any_depth_holds_outside_its_files_folder(work):
    work.write("constraints/setup.yaml", 'exclude: ["**/test/**"]')
    pipelines(work, "lib/p.yaml", "lib/test/q.yaml")
    assert files(work, "lib", "--rules", "constraints") == ["lib/p.yaml"]


def test_a_file_reached_in_many_ways_loads_once(work):
    work.write("lib/p.yaml", f"include: [p.yaml, ., ../lib]\npipelines: {{p: [a]}}\n{BAN}")
    os.symlink("lib", "alias")
    os.symlink("lib/p.yaml", "a.yaml")
    os.symlink("..", "lib/up")
    os.symlink("loop.yaml", "loop.yaml")
    os.symlink("gone", "dangling.yaml")
    assert files(work) == ["lib/p.yaml"]
    paths = [work.path / "lib", "./lib/../lib/p.yaml", "alias", "a.yaml"]
    assert files(work, *paths, "--rules", "lib/p.yaml") == ["lib/p.yaml"]


def test_a_link_to_a_parent_does_not_widen_the_folder(work):
    pipelines(work, "lib/p.yaml", "other/q.yaml")
    os.symlink("..", "lib/up")
    assert files(work, "lib") == ["lib/p.yaml"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ci.yml", "include: [a.yml]\nbuild:\n  rules: [{when: always}]"),
        ("chart.yaml", "name: {{ .Values.name }}\n- broken\ninclude: x"),
        ("lint.yaml", "extends: default\nrules: {line-length: disable}"),
        ("cloud.yaml", "Resources: !Ref rules"),
        ("many.yaml", "kind: A\nrules: []\n---\nkind: B"),
        ("list.yaml", "- passes: [b]"),
        ("app.yaml", "name: app\nconfig: {flags: 1}"),
        ("about.yaml", "description: rules"),
        ("empty.yaml", ""),
        ("tsconfig.json", '{"compilerOptions": {"passes": 1}, // why\n "include": ["src"]}'),
        ("latin.yaml", b"title: caf\xe9\nrules: 1"),
        ("setup.py", "print('no pass is added here')"),
        ("notes.txt", "passes: [b]"),
    ],
)
def test_a_foreign_file_in_a_folder_is_left_alone(work, name, text):
    pipelines(work, "p.yaml")
    work.write(name, text)
    assert work.json("check")["summary"]["files"] == 1


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("x.yaml", "helpers: {h: [a]}\nowner: me"),
        ("x.yaml", "pipelines:\n  p: [a{b=1}]"),
        ("x.yaml", "  pipelines:\n    q: [a"),
        ("x.yaml", "rules:\n  - {id: r, pass: *-dce, never: true}"),
        ("x.yaml", "pipelines: {q: [a]}\nrulez: []"),
        ("x.yaml", BAN + "\nowner: me"),
        ("x.yaml", b"passes: [caf\xe9]"),
        ("x.yaml", "passes: [a]".encode("utf-16")),
        ("x.json", '{\n  "pipelines": {"q": ["a"'),
        pytest.param("x.yaml", "passes: [a]\n" + "#" * 2**24, id="large"),
    ],
)
def test_a_broken_file_of_ours_in_a_folder_is_an_error(work, name, text):
    pipelines(work, "p.yaml")
    work.write(name, text)
    result = work.run("check")
    assert result.exit_code == 2
    assert f"{name}:" in result.stderr


def test_source_is_read_whatever_words_it_uses(work):
    work.write("stages.py", 'def lowering():\n    return ["canonicalize", "cse"]\n')
    assert files(work) == ["stages.py"]


def test_huge_source_is_unread_in_a_folder_and_refused_by_name(work):
    pipelines(work, "p.yaml")
    work.write("table.cpp", b" " * (2**24 + 1))
    assert [one["location"]["file"] for one in work.json("check")["unread"]] == ["table.cpp"]
    result = work.run("check", "p.yaml", "table.cpp")
    assert result.exit_code == 2
    assert "16 MB" in result.stderr


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["pipelnes"], "did you mean `pipelines`"),
        (["--rules", "pack:cudak"], "did you mean `cudaq`"),
        (["--rules", "cudaq"], "did you mean `pack:cudaq`"),
        (["--rules", "pack:../constraints"], "there is no pack"),
        (["input.mlir"], "cannot read this kind of file"),
        (["includes.yaml"], "includes.yaml:3"),
    ],
)
def test_a_path_that_cannot_be_used(work, args, said):
    pipelines(work, "pipelines/p.yaml")
    work.write("input.mlir", "module {}")
    work.write("includes.yaml", "include:\n  - pipelines\n  - gone.yaml")
    result = work.run("check", "pipelines/p.yaml", *args)
    assert result.exit_code == 2
    assert said in result.stderr


def test_a_pack_loads_once_and_is_not_among_the_files(work):
    work.write("p.yaml", "include: ['pack:cudaq']\npasses: [a]")
    once = work.json("check")["summary"]
    assert once == work.json("check", "--rules", "pack:cudaq")["summary"]
    assert once["files"] == 1
    assert once["rules"] >= 2


def test_a_part_of_a_project_has_the_pass_names_of_the_whole(work):
    work.write(".pipecheck.yaml", "sources: [include, lib]")
    work.write("include/Passes.td", 'def Tile : Pass<"tile-loops">;')
    for name in ("one", "other"):
        code = f"void {name}(OpPassManager &pm) {{ pm.addPass(createTile()); }}"
        work.write(f"lib/{name}/a.cpp", code)
    assert [one["name"] for one in work.json("list", "lib/one")["definitions"]] == ["one"]
    assert work.json("show", "one", "lib/one")["passes"][0]["name"] == "tile-loops"


@pytest.mark.parametrize(
    ("name", "text"),
    [("tslint.json", '{"rules": {"indent": [true]}}'), ("lint.yaml", "rules: # c\n  truthy: off")],
)
def test_a_linters_rules_are_not_ours(work, name, text):
    pipelines(work, "p.yaml")
    work.write(name, text)
    assert files(work, ".") == ["p.yaml"]
    work.write("broken.yaml", "rules:\n  id: ban\n  pass: a\n")
    assert work.run("list", ".").exit_code == 2
