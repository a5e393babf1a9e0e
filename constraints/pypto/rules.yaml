pipecheck: 1
description: PyPTO's pass strategies, with the IR properties that each pass needs and leaves
checked-against: [pypto e2d0f78ae6d7]

# Unit tests run a few passes on a program that is written to suit them.
fragments: ["*test_*.py:*"]

invariants:
  - id: pypto-no-free-variable
    absent: __FREE_VAR
    reason: The printer marks so each variable that is used where no scope binds it.

rules:
  # What the properties in registry.yaml do not say

  - id: structure-loops-before-ssa
    order:
      - UnrollLoops
      - CtrlFlowTransform
      - ConvertToSSA
    reason: >-
      Unrolling and the removal of break and continue assign variables again, so they have to be
      done before each variable gets a single definition.
    links:
      - https://github.com/hw-native-sys/pypto/commit/49c912b99058d7ba737b0bc648887dbe7c134241
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/include/pypto/ir/transforms/passes.h

  - id: inline-functions-first
    pass: InlineFunctions
    not-after: [UnrollLoops, CtrlFlowTransform, ConvertToSSA]
    reason: >-
      No other pass knows inline functions, and a body that is spliced in later is neither unrolled
      nor in SSA form.
    links:
      - https://github.com/hw-native-sys/pypto/commit/fb1dc7612e1db75ff6909fa75c5448094598f886
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/python/pypto/ir/pass_manager.py

  - id: constants-before-tiles
    pass: Simplify
    between:
      after: ConvertToSSA
      before: ConvertTensorToTileOps
    severity: warning
    reason: >-
      Tile lowering needs literal shapes, and a named scalar constant is a literal only after it has
      been propagated.
    links:
      - https://github.com/hw-native-sys/pypto/commit/da15cc3bf19931b277865060d528d5f2b9c62193

  - id: outline-from-the-outside-in
    order:
      - OutlineHierarchyScopes
      - OutlineIncoreScopes
      - OutlineClusterScopes
    reason: >-
      Hierarchy outlining takes only functions that are still opaque, and cluster outlining expects
      each core's body to be a call already.
    links:
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/include/pypto/ir/transforms/passes.h
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/docs/en/dev/passes/09-outline_cluster_scopes.md

  - id: tile-passes-after-conversion
    pass:
      [FlattenTileNdTo2D, InferTileMemorySpace, NormalizeReturnOrder, StampTfreeSplit,
       DeriveCallDirections, InsertCommFence, FuseCreateAssembleToSlice]
    not-before: [OutlineIncoreScopes, ConvertTensorToTileOps]
    reason: >-
      They need SplitIncoreOrch or IncoreTileOps. In a strategy for tensor programs, a kernel that
      is outlined or converted later is never seen by them.
    links:
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/include/pypto/ir/transforms/pass_properties.h

  - id: outlined-kernels-get-tile-ops
    pass: ConvertTensorToTileOps
    between:
      after: OutlineIncoreScopes
      before: [FlattenTileNdTo2D, InitMemRef]
    reason: >-
      An outlined kernel still computes on tensors, and only tiles get a memory space and a buffer.
    links:
      - https://github.com/hw-native-sys/pypto/commit/923828037171ff87bf64c1b02435ce53bfd7f958
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/include/pypto/ir/transforms/pass_properties.h

  - id: legal-casts-before-matmul-tiling
    pass: LegalizeTileCast
    not-after: AutoTileMatmulL0
    reason: >-
      Matmul tiling folds a cast into the result's write-out, and may do so only for a cast that the
      hardware has.
    links:
      - https://github.com/hw-native-sys/pypto/commit/525f1b67349c5b5b5b20dd60d1e80c8f6164505c
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/python/pypto/ir/pass_manager.py

  - id: slices-become-extracts
    pass: CanonicalizeTileSlice
    between:
      after: AutoTileMatmulL0
      before: InferTileMemorySpace
    reason: >-
      A slice shares its source's buffer. Left to code generation, its copy is written over the
      start of the source tile.
    links:
      - https://github.com/hw-native-sys/pypto/commit/0ac36c0f96f5e65032c359bea43c4d17583aa529
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/docs/en/dev/passes/16-canonicalize_tile_slice.md

  - id: layouts-before-kernel-split
    pass: ResolveBackendOpLayouts
    between:
      after: [FlattenTileNdTo2D, InferTileMemorySpace]
      before: ExpandMixedKernel
    reason: >-
      Some back-end ops take only row-major tiles. Without the repair, a column vector such as a row
      sum reaches them in the wrong layout.
    links:
      - https://github.com/hw-native-sys/pypto/commit/b90511701264d3416f9807916d29341d0be4a9e1

  - id: split-vectors-before-kernel-split
    pass: LowerAutoVectorSplit
    not-after: ExpandMixedKernel
    reason: >-
      It rewrites a body that still mixes cube and vector ops, and the expansion then turns its
      shards into transfers between cores.
    links:
      - https://github.com/hw-native-sys/pypto/commit/6b426ae45b8599dce8e0f01b719b6d3799cbfa31
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/python/pypto/ir/pass_manager.py

  - id: stamp-frees-before-cloning
    order:
      - SplitVectorKernel
      - StampTfreeSplit
      - SkewCrossCorePipeline
    reason: >-
      Each free takes its split from its pop, which has to be final by then and not yet hidden
      behind a loop-carried value.
    links:
      - https://github.com/hw-native-sys/pypto/commit/9b144026b3b193e6afbc8d6fb1617e97ee26d9a6
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/docs/en/dev/passes/24-stamp_tfree_split.md

  - id: frees-know-their-split
    pass: StampTfreeSplit
    between:
      after: SplitVectorKernel
      before: InitMemRef
    severity: warning
    reason: >-
      Code generation reads a free's split and pipe from the op itself, and only this pass puts them
      there.
    links:
      - https://github.com/hw-native-sys/pypto/commit/9b144026b3b193e6afbc8d6fb1617e97ee26d9a6

  - id: pipeline-loops-are-claimed-in-order
    order:
      - SkewCrossCorePipeline
      - LowerPipelineToSlots
      - LowerPipelineLoops
      - CanonicalizeIOOrder
    reason: >-
      Each takes the pipelined loops that the one before it declined. Replicating a cross-core loop
      first puts its pops back to back, which stalls the consumer.
    links:
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/docs/en/dev/passes/26-skew_cross_core_pipeline.md

  - id: aliases-before-memory-planning
    pass: MaterializeSemanticAliases
    not-after: [MemoryReuse, AllocateMemoryAddr]
    reason: >-
      A loop's accumulator and its next value must share a buffer before buffers are planned, or the
      loop does not accumulate.
    links:
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/docs/en/dev/passes/32-materialize_semantic_aliases.md

  - id: addresses-after-reuse
    order:
      - MemoryReuse
      - AllocateMemoryAddr
      - FuseCreateAssembleToSlice
    reason: >-
      Addresses are laid out for the buffers that remain after reuse. Any earlier, every tile gets
      its own, and on-chip memory runs out.
    links:
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/include/pypto/ir/transforms/passes.h
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/docs/en/dev/passes/34-allocate_memory_addr.md

  - id: signals-before-domains
    pass: SynthesizeAllReduceSignals
    not-after: [MaterializeCommDomainScopes, LowerHostTensorCollectives]
    reason: A signal window that is made later belongs to no communication domain.
    links:
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/docs/en/dev/passes/40-synthesize_allreduce_signals.md

  - id: runtime-scopes-after-rewrites
    pass: [Simplify, DeriveCallDirections, AutoDeriveTaskDependencies, ExpandManualPhaseFence]
    not-after: MaterializeRuntimeScopes
    reason: >-
      These passes do not expect the scope wrappers, and code generation emits the scopes exactly as
      they then stand.
    links:
      - https://github.com/hw-native-sys/pypto/commit/32f97ff591fb50bb987ec8cf25622b6bd1210b1c
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/include/pypto/ir/transforms/passes.h

  - id: fences-after-reordering
    pass: InsertCommFence
    not-before: [CanonicalizeIOOrder, SkewCrossCorePipeline, LowerPipelineLoops]
    reason: >-
      A fence has to stay between a write and the signal that publishes it, and these passes move
      statements.
    links:
      - https://github.com/hw-native-sys/pypto/commit/0d4d9b095859ee7f6a1a69f0d1a399c9451401e8
      - https://github.com/hw-native-sys/pypto/blob/e2d0f78ae6d7/python/pypto/ir/pass_manager.py
