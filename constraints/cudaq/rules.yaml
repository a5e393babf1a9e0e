pipecheck: 1
description: CUDA-Q target files and pipeline builders
checked-against: [CUDA-Q 0.14.0, CUDA-Q 0.14.2]

rules:
  - id: measurements-stay-combined
    pass: [expand-measurements, createExpandMeasurementsPass]
    not-after: [combine-measurements, createCombineMeasurements]
    reason: >-
      Expansion splits the combined measurement again, so the OpenQASM output declares one
      classical register per qubit, and a service that takes a single register refuses it.
    links: [https://github.com/NVIDIA/cuda-quantum/commit/a45a06e7ae808ee245791602b39bf89a55069951]

  - id: prealloc-between-cfg-and-qir
    pass: [stack-frame-prealloc, createStackFramePrealloc]
    between:
      after: [convert-to-cfg, createConvertToCFG]
      before: [quake-to-qir-api, createQuakeToQIRAPI]
    reason: >-
      Lowering a scope that allocates leaves calls to llvm.stacksave and llvm.stackrestore, which
      only stack-frame-prealloc removes and which the QIR profiles do not allow.
