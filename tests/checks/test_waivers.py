RULE = "rules: [{id: r, pass: a, followed-by: b}]\n"


def check(work, text):
    work.write("p.yaml", text)
    work.write("rules.yaml", RULE)
    answer = work.json("check", ".")
    seen = [(f["rule"], f["location"]["line"], f["pipelines"]) for f in answer["findings"]]
    return seen, answer["summary"]["waived"]


def test_a_waiver_for_one_pipeline_leaves_the_finding_to_the_others(work):
    text = """
        helpers: {half: [a]}
        pipelines: {qasm2: [half], qir: [half]}
        waivers: [{rule: r, in: "qasm*", reason: OpenQASM has no stack.}]
    """
    assert check(work, text) == ([("r", 1, ["qir"])], 1)


def test_a_comment_covers_its_own_line_or_else_the_next(work):
    text = """
        pipelines:
          p:
            # pipecheck: allow r: mended downstream
            - func.func(a)
            - a  # pipecheck: allow r: likewise
            - gpu.module(a)
    """
    assert check(work, text) == ([("r", 6, ["p"])], 2)


def test_a_comment_on_a_use_covers_only_that_use(work):
    text = """
        helpers: {half: [a]}
        pipelines:
          once:
            - half  # pipecheck: allow r: mended downstream
          twice:
            - half  # pipecheck: allow r: mended downstream
            - x
            - half
    """
    assert check(work, text) == ([("r", 1, ["twice"]), ("unused-waiver", 6, [])], 1)


def test_a_waiver_of_a_misspelt_rule_says_so(work):
    work.write("p.yaml", "pipelines: {p: [a]}\nwaivers: [{rule: near-helpr, reason: Why not.}]")
    (finding,) = work.findings("p.yaml")
    assert (finding["rule"], finding["notes"]) == ("unused-waiver", ["did you mean `near-helper`?"])


def test_fingerprints_survive_moved_lines_and_tell_twins_apart(work):
    def fingerprints(head):
        work.write("p.yaml", f"{head}pipelines:\n  p:\n    - a\n    - x\n    - a\n{RULE}")
        return [finding["fingerprint"] for finding in work.findings("p.yaml")]

    assert fingerprints("") == fingerprints("# a new line\n")
    assert len(set(fingerprints(""))) == 2


def test_a_waiver_in_a_helper_covers_what_is_reached_through_it(work):
    text = """
        helpers: {half: [a], debug: [half]}
        pipelines: {through: [debug], around: [half]}
        waivers: [{rule: r, in: debug, reason: The debugger wants it so.}]
    """
    assert check(work, text) == ([("r", 1, ["around"])], 1)


def test_unused_waivers_can_be_switched_off_and_are_not_judged_under_set(work):
    text = "pipelines: {p: [{if: f, then: [a]}]}\nwaivers: [{rule: r, reason: Known.}]\n" + RULE
    work.write("p.yaml", text)
    assert work.findings("p.yaml", "--set", "f=false") == []
    work.write("p.yaml", text.replace("[a]", "[a, b]") + "severity: {unused-waiver: 'off'}")
    assert work.findings("p.yaml") == []


def test_fingerprints_are_the_same_from_any_folder_of_the_project(work, monkeypatch):
    work.write(".pipecheck.yaml", "sources: [lib/]\n" + RULE)
    work.write("lib/p.yaml", "pipelines: {p: [a]}")
    (from_the_top,) = work.findings()
    monkeypatch.chdir("lib")
    assert [finding["fingerprint"] for finding in work.findings()] == [from_the_top["fingerprint"]]
