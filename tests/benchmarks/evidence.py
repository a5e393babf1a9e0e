"""How fast `trace` reads and checks a log, and in how much memory.

    python tests/benchmarks/evidence.py [MEGABYTES]

Every dump differs from the one before it, and every function has a CFG of its own, so no cache
helps. Speed is bytes over the CPU time of the whole command. MEGABYTES (default 1000) is the size
of the last log, which is there for its memory.
"""

import os
import random
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

RULES = """
invariants:
  - {id: ssa, holds: defined-before-use}
  - {id: no-alloca-in-loop, op: llvm.alloca, never-in: loop}
  - {id: alloca-at-entry, op: llvm.alloca, only-in: entry-block}
  - {id: patch-beside-call, op: llvm.call, beside: llvm.store}
  - {id: no-affine-left, op: "affine.*", gone-after: cse}
  - {id: no-free-variable, absent: __FREE_VAR}
"""
BLOCKS = 12

CUSTOM = {
    "header": "// -----// IR Dump After CSE (cse) //----- //\n",
    "module": ("module {\n", "}\n\n"),
    "entry": """  llvm.func @{name}(%arg0: i64, %arg1: i1) {{
    %slot = llvm.alloca %arg0 x i64 : (i64) -> !llvm.ptr
    llvm.br ^bb1
""",
    "block": """  ^bb{n}:  // pred: ^bb0
    %a{n} = llvm.mlir.constant({k} : i64) : i64
    %b{n} = llvm.load %slot {{alignment = 8 : i64}} : !llvm.ptr -> i64
    %c{n} = llvm.add %a{n}, %b{n} overflow<nsw> : i64
    %d{n} = llvm.mul %c{n}, %arg0 : i64
    llvm.store %d{n}, %slot : i64, !llvm.ptr
    llvm.call @use(%slot) : (!llvm.ptr) -> ()
    llvm.cond_br %arg1, ^bb{to}, ^bb{next}
""",
    "exit": "  ^bb{n}:\n    llvm.return\n  }}\n",
}
GENERIC = {
    "header": CUSTOM["header"],
    "module": ('"builtin.module"() ({\n', "}) : () -> ()\n\n"),
    "entry": """  "llvm.func"() <{{function_type = !llvm.func<void (i64, i1)>, sym_name = "{name}"}}> ({{
  ^bb0(%arg0: i64, %arg1: i1):
    %slot = "llvm.alloca"(%arg0) <{{elem_type = i64}}> : (i64) -> !llvm.ptr
    "llvm.br"()[^bb1] : () -> ()
""",  # noqa: E501
    "block": """  ^bb{n}:  // pred: ^bb0
    %a{n} = "llvm.mlir.constant"() <{{value = {k} : i64}}> : () -> i64
    %b{n} = "llvm.load"(%slot) <{{ordering = 0 : i64}}> : (!llvm.ptr) -> i64
    %c{n} = "llvm.add"(%a{n}, %b{n}) <{{overflowFlags = 1 : i32}}> : (i64, i64) -> i64
    %d{n} = "llvm.mul"(%c{n}, %arg0) <{{overflowFlags = 0 : i32}}> : (i64, i64) -> i64
    "llvm.store"(%d{n}, %slot) <{{ordering = 0 : i64}}> : (i64, !llvm.ptr) -> ()
    "llvm.call"(%slot) <{{callee = @use}}> : (!llvm.ptr) -> ()
    "llvm.cond_br"(%arg1)[^bb{to}, ^bb{next}] : (i1) -> ()
""",
    "exit": '  ^bb{n}:\n    "llvm.return"() : () -> ()\n  }}) : () -> ()\n',
}
LLVM = {
    "header": "; *** IR Dump After EarlyCSEPass on [module] ***\n",
    "module": ("; ModuleID = 'm'\n", "\n"),
    "entry": """define void @{name}(i64 %arg0, i1 %arg1) {{
  %slot = alloca i64, align 8
  br label %bb1
""",
    "block": """
bb{n}:                                              ; preds = %bb0
  %a{n} = getelementptr inbounds i64, ptr %slot, i64 {k}
  %b{n} = load i64, ptr %a{n}, align 8
  %c{n} = add nsw i64 %b{n}, %arg0
  %d{n} = mul i64 %c{n}, %arg0
  store i64 %d{n}, ptr %slot, align 8
  call void @use(ptr noundef %slot)
  br i1 %arg1, label %bb{to}, label %bb{next}
""",
    "exit": "\nbb{n}:\n  ret void\n}}\n",
}


def function(form, name, chance):
    blocks = (
        form["block"].format(n=n, k=chance.randrange(999), to=chance.randint(1, n), next=n + 1)
        for n in range(1, BLOCKS)
    )
    return form["entry"].format(name=name) + "".join(blocks) + form["exit"].format(n=BLOCKS)


def write_log(path, form, megabytes, functions):
    """Dumps of modules of so many functions; for 0, of one new function each."""
    chance, (start, end) = random.Random(1), form["module"] if functions else ("", "\n")
    with path.open("w") as log:
        for number in count():
            names = [f"f{at}" for at in range(functions)] or [f"f{number}"]
            body = "".join(function(form, name, chance) for name in names)
            log.write(form["header"] + start + body + end)
            if log.tell() >= megabytes * 1e6:
                return


def measure(label, form, megabytes, functions):
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "after-all.log")
        write_log(log, form, megabytes, functions)
        Path(folder, ".pipecheck.yaml").write_text("sources: []" + RULES)
        command = [sys.executable, "-m", "pipecheck", "trace", "--log", log]
        child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0, "the log keeps every invariant"
        size = log.stat().st_size / 1e6
    speed, memory = size / (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1024
    print(f"{label:34}{size:6.0f} MB  {speed:5.1f} MB/s  {memory:4.0f} MB at most", flush=True)


if __name__ == "__main__":
    measure("custom MLIR, modules", CUSTOM, 30, 100)
    measure("custom MLIR, functions", CUSTOM, 30, 0)
    measure("generic MLIR, modules", GENERIC, 30, 100)
    measure("LLVM IR, modules", LLVM, 30, 100)
    measure("custom MLIR, modules of 10 MB", CUSTOM, 30, 2700)
    measure("generic MLIR, functions", GENERIC, int(sys.argv[1]) if sys.argv[1:] else 1000, 0)
