# For each rule without a witness: a pipeline that keeps it, and one that breaks it.
quantinuum-measures-single-qubits:
  good: "apply-op-specialization,expand-measurements,classical-optimization-pipeline,quantinuum-gate-set-mapping"
  bad: "apply-op-specialization,classical-optimization-pipeline,quantinuum-gate-set-mapping"
inline-lambdas-before-specialization:
  good: "lambda-lifting,inline,apply-op-specialization"
  bad: "lambda-lifting,apply-op-specialization,inline"
synthesized-unitaries-are-specialized:
  good: "unitary-synthesis,apply-op-specialization,inline,symbol-dce"
  bad: "unitary-synthesis,inline,symbol-dce"
vector-copies-are-erased:
  good: "inline,func.func(erase-vector-copy-ctor),quake-to-qir-api"
  bad: "inline,quake-to-qir-api"
fold-synthesized-arguments:
  good: "quake-synth,canonicalize"
  bad: "canonicalize,quake-synth"
run-wrapper-before-its-cleanup:
  good: "kernel-execution,run-semantics-hackery"
  bad: "run-semantics-hackery,kernel-execution"
cross-function-passes-run-on-the-module:
  good: "get-concrete-matrix"
  bad: "func.func(get-concrete-matrix)"
iqm-gate-set-after-mapping:
  good: "qubit-mapping,iqm-gate-set-mapping,addPipelineTranslateToIQMJson"
  bad: "iqm-gate-set-mapping,qubit-mapping,addPipelineTranslateToIQMJson"
braket-has-no-adjoint-s-or-t:
  good: "decomposition{basis=h,rx,ry,rz,x,y,z,x(1)}"
  bad: "decomposition{basis=h,s,t,rx,ry,rz,x,y,z,x(1)}"
negations-after-phase-lowering:
  good: "func.func(lower-phase,expand-control-negations),quake-to-qir-api"
  bad: "func.func(expand-control-negations,lower-phase),quake-to-qir-api"
qir-loops-become-branches:
  good: "quake-to-qir-api,func.func(convert-to-cfg),cc-to-llvm"
  bad: "quake-to-qir-api,cc-to-llvm"
globalize-before-final-qir:
  good: "globalize-array-values,quake-to-qir-api-final"
  bad: "quake-to-qir-api-final,globalize-array-values"
openqasm-drops-dead-stores:
  good: "func.func(dead-store-removal),symbol-dce"
  bad: "symbol-dce"
emulation-erases-qec-like-hardware:
  good: {hw-jit-prep-pipeline: erase-qec, emul-jit-prep-pipeline: erase-qec}
  bad: {hw-jit-prep-pipeline: erase-qec, emul-jit-prep-pipeline: erase-noise}
