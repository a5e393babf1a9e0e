# The same target with the fix applied.
include: [shared.yaml]
pipelines:
  iqm-json-fixed:
    - func.func(cc-loop-unroll)
    - use: lower-to-cfg-and-cleanup
    - func.func(combine-quantum-alloc)
