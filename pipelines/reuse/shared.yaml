# Two targets that lower to a CFG through one helper, and the rule that the helper keeps.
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

rules:
  - id: prealloc-follows-cfg
    pass: convert-to-cfg
    followed-by: stack-frame-prealloc
    reason: Scope lowering leaves a stackrestore that only prealloc removes.
