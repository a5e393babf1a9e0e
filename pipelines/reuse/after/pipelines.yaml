# All three pipelines lower to a CFG through one helper.
helpers:
  lower-to-cfg: [convert-to-cfg-prep, func.func(convert-to-cfg)]
  lower-to-cfg-and-cleanup:
    - use: lower-to-cfg
    - func.func(stack-frame-prealloc,canonicalize)

pipelines:
  qir-base:
    - func.func(expand-measurements)
    - use: lower-to-cfg-and-cleanup
    - quake-to-qir-api{api=base-profile}
  qir-adaptive:
    - use: lower-to-cfg-and-cleanup
    - quake-to-qir-api{api=adaptive-profile}
  iqm-json:
    - func.func(cc-loop-unroll)
    - use: lower-to-cfg-and-cleanup
    - func.func(combine-quantum-alloc)

rules:
  - id: prealloc-follows-cfg
    pass: convert-to-cfg
    followed-by: stack-frame-prealloc
    reason: Scope lowering leaves a stackrestore that only prealloc removes.
