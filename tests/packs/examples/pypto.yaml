# For each rule without a witness: a pipeline that keeps it, and one that breaks it.
structure-loops-before-ssa:
  good: "UnrollLoops,CtrlFlowTransform,ConvertToSSA"
  bad: "ConvertToSSA,UnrollLoops,CtrlFlowTransform"
inline-functions-first:
  good: "InlineFunctions,UnrollLoops"
  bad: "UnrollLoops,InlineFunctions"
constants-before-tiles:
  good: "ConvertToSSA,Simplify,ConvertTensorToTileOps"
  bad: "Simplify,ConvertToSSA,ConvertTensorToTileOps"
outline-from-the-outside-in:
  good: "OutlineHierarchyScopes,OutlineIncoreScopes,OutlineClusterScopes"
  bad: "OutlineIncoreScopes,OutlineHierarchyScopes,OutlineClusterScopes"
tile-passes-after-conversion:
  good: "OutlineIncoreScopes,ConvertTensorToTileOps,FlattenTileNdTo2D"
  bad: "OutlineIncoreScopes,FlattenTileNdTo2D,ConvertTensorToTileOps"
outlined-kernels-get-tile-ops:
  good: "OutlineIncoreScopes,ConvertTensorToTileOps,FlattenTileNdTo2D"
  bad: "OutlineIncoreScopes,FlattenTileNdTo2D"
legal-casts-before-matmul-tiling:
  good: "LegalizeTileCast,AutoTileMatmulL0"
  bad: "AutoTileMatmulL0,LegalizeTileCast"
slices-become-extracts:
  good: "AutoTileMatmulL0,CanonicalizeTileSlice,InferTileMemorySpace"
  bad: "CanonicalizeTileSlice,AutoTileMatmulL0,InferTileMemorySpace"
layouts-before-kernel-split:
  good: "InferTileMemorySpace,ResolveBackendOpLayouts,ExpandMixedKernel"
  bad: "InferTileMemorySpace,ExpandMixedKernel"
split-vectors-before-kernel-split:
  good: "LowerAutoVectorSplit,ExpandMixedKernel"
  bad: "ExpandMixedKernel,LowerAutoVectorSplit"
stamp-frees-before-cloning:
  good: "SplitVectorKernel,StampTfreeSplit,SkewCrossCorePipeline"
  bad: "SplitVectorKernel,SkewCrossCorePipeline,StampTfreeSplit"
frees-know-their-split:
  good: "SplitVectorKernel,StampTfreeSplit,InitMemRef"
  bad: "SplitVectorKernel,InitMemRef"
pipeline-loops-are-claimed-in-order:
  good: "SkewCrossCorePipeline,LowerPipelineLoops,CanonicalizeIOOrder"
  bad: "LowerPipelineLoops,SkewCrossCorePipeline,CanonicalizeIOOrder"
aliases-before-memory-planning:
  good: "MaterializeSemanticAliases,MemoryReuse"
  bad: "MemoryReuse,MaterializeSemanticAliases"
addresses-after-reuse:
  good: "MemoryReuse,AllocateMemoryAddr"
  bad: "AllocateMemoryAddr,MemoryReuse"
signals-before-domains:
  good: "SynthesizeAllReduceSignals,MaterializeCommDomainScopes"
  bad: "MaterializeCommDomainScopes,SynthesizeAllReduceSignals"
runtime-scopes-after-rewrites:
  good: "Simplify,MaterializeRuntimeScopes"
  bad: "MaterializeRuntimeScopes,Simplify"
fences-after-reordering:
  good: "CanonicalizeIOOrder,InsertCommFence"
  bad: "InsertCommFence,CanonicalizeIOOrder"
