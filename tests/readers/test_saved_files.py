"""Files as other systems save them."""

import pytest

SAMPLES = {
    "a.PIPELINE": "# why\ninline,\ncse\n",
    "a.cmake": "# why\nexecute_process(COMMAND mlir-opt a.mlir -inline\n -cse)\n",
    "a.mk": "# why\nb.mlir: a.mlir\n\tmlir-opt $< -inline -cse\n",
    "a.sh": "# why\nmlir-opt a.mlir -inline \\\n -cse\n",
    "a.mlir": "// why\n// RUN: mlir-opt %s -inline \\\n// RUN: -cse\n",
    "a.py": "# why\nPASSES = ['inline', 'cse']\n",
    "a.cpp": "// why\n#define ADD(p) \\\n  pm.addPass(p)\nvoid build(OpPassManager &pm) {\n"
    "  ADD(createInlinerPass());\n  ADD(createCSEPass());\n}\n",
}


@pytest.mark.parametrize("file", SAMPLES)
def test_lines_may_end_in_a_carriage_return(work, file):
    work.write(file, SAMPLES[file].replace("\n", "\r").encode())
    path = file if file.endswith(".mlir") else "."

    [only] = work.json("list", path)["definitions"]
    passes = work.json("show", only["name"], path)["passes"]

    assert [one["name"] for one in passes] == ["inline", "cse"]


@pytest.mark.parametrize("file", ["a.cmake", "a.mk", "a.sh", "a.py", "a.cpp"])
def test_a_file_in_utf_16_is_unread(work, file):
    work.write(file, SAMPLES[file].encode("utf-16"))
    work.write("other.pipeline", "cse")

    [unread] = work.json("check", ".")["unread"]

    assert "UTF-16" in unread["cause"]
