# HLFIR down to the LLVM dialect, as fir-opt would run it.
#   pipecheck check pipelines/flang --rules pack:flang
pipecheck: 1

helpers:
  openmp-maps:
    - func.func(omp-maps-for-privatized-symbols)
    - omp-map-info-finalization
    - omp-mark-declare-target
    - if: device
      then: [omp-function-filtering]
  hlfir-to-fir:
    - if: optimize
      then: ["func.func(simplify-hlfir-intrinsics,inline-elementals,opt-bufferization)"]
    - lower-hlfir-ordered-assignments
    - lower-hlfir-intrinsics
    - bufferize-hlfir
    - convert-hlfir-to-fir

pipelines:
  fortran-to-llvm:
    - if: openmp
      then: [openmp-maps]
    - use: hlfir-to-fir
    - fir-polymorphic-op
    - func.func(stack-reclaim,cfg-conversion,abstract-result)
    - cg-rewrite
    - external-name-interop
    - if: debug
      then: [add-debug-info]
    - target-rewrite
    - fir-to-llvm-ir
