# A third target spells out by hand what its siblings get from the helper, and has drifted from it.
include: [shared.yaml]
pipelines:
  iqm-json:
    - func.func(cc-loop-unroll)
    - use: lower-to-cfg
    - func.func(stack-frame-prealloc)
    - func.func(combine-quantum-alloc)
