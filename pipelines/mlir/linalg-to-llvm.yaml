# Linalg on tensors down to the LLVM dialect, with a choice of OpenMP loops.
#   pipecheck check pipelines/mlir --rules pack:mlir
pipecheck: 1

helpers:
  bufferize:
    - eliminate-empty-tensors
    - one-shot-bufferize{bufferize-function-boundaries=true}
    - func.func(buffer-loop-hoisting)
  deallocate:
    - expand-realloc{emit-deallocs=false}
    - ownership-based-buffer-deallocation
    - canonicalize
    - buffer-deallocation-simplification
    - bufferization-lower-deallocations
  to-llvm:
    - convert-scf-to-cf
    - expand-strided-metadata
    - lower-affine
    - convert-to-llvm
    - reconcile-unrealized-casts

pipelines:
  linalg-to-llvm:
    - use: bufferize
    - use: deallocate
    - if: openmp
      then: [convert-linalg-to-parallel-loops, convert-scf-to-openmp]
      else: [convert-linalg-to-loops]
    - use: to-llvm
