# A quick optimizer for a JIT whose language has coroutines.
#   pipecheck check pipelines/llvm --rules pack:llvm
pipecheck: 1
syntax: llvm

pipelines:
  jit-optimizer:
    - coro-early
    - function(lower-expect,simplifycfg,sroa,early-cse)
    - cgscc(inline,function(sroa,instcombine<no-verify-fixpoint>),coro-split)
    - coro-cleanup
    - nest: function
      passes:
        - lower-constant-intrinsics
        - loop-mssa(loop-rotate,licm)
        - loop(indvars,loop-unroll-full)
        - gvn
    - globaldce
