# A device whose qubits lie on a line, from kernels to base-profile QIR.
#   pipecheck check pipelines/cudaq --rules pack:cudaq
pipecheck: 1

helpers:
  inline-kernels: [indirect-to-direct-calls, inline, func.func(erase-vector-copy-ctor)]
  route:
    - func.func(add-dealloc,factor-quantum-alloc,memtoreg)
    - add-wireset
    - func.func(assign-wire-indices)
    - qubit-mapping-prep{device=path(5)}
    - func.func(qubit-mapping-func{device=path(5)},regtomem)

pipelines:
  routed-device:
    - lambda-lifting
    - use: inline-kernels
    - unitary-synthesis
    - apply-op-specialization
    - use: inline-kernels
    - func.func(expand-measurements,canonicalize,cc-loop-normalize,cc-loop-unroll)
    - func.func(multicontrol-decomposition)
    - basis-conversion{basis=h,rx,ry,rz,x(1)}
    - convert-to-cfg-prep
    - func.func(convert-to-cfg,stack-frame-prealloc)
    - if: not emulate
      then: [route]
    - quake-to-qir-api-prep{api=base-profile}
    - quake-to-qir-api{api=base-profile}
