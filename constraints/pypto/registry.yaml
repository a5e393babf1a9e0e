# What each pass needs of the IR and leaves true of it, under its class name and its Python factory.
# A pass keeps every property that it does not invalidate.
#
# Two kinds of property can hold on entry. Those of any parsed program, such as TypeChecked, are
# required of nothing. SplitIncoreOrch and IncoreTileOps hold of a program that is written with tile
# ops, so only the tensor passes require them, and rules.yaml keeps the tile passes after those.
pipecheck: 1

registry:
  AllocateMemoryAddr:
    aliases: [allocate_memory_addr]
    requires: [HasMemRefs, TileOps2D]
    produces: [AllocatedMemoryAddr]
  AutoDeriveTaskDependencies:
    aliases: [auto_derive_task_dependencies]
    requires: [CallDirectionsResolved]
    produces: [CallDirectionsResolved]
  AutoTileMatmulL0:
    aliases: [auto_tile_matmul_l0]
    requires: [SSAForm, TileOps2D, NormalizedStmtStructure]
    produces: [SSAForm, TileOps2D, NormalizedStmtStructure]
  CanonicalizeIOOrder:
    aliases: [canonicalize_io_order, ReorderUnrolledIO, reorder_unrolled_io]
    requires: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
    produces: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure, PipelineResolved]
  CanonicalizeTileSlice:
    aliases: [canonicalize_tile_slice, CanonicalizeMatSlice, canonicalize_mat_slice]
    requires: [SSAForm, TileOps2D, NormalizedStmtStructure]
    produces: [SSAForm, TileOps2D, NormalizedStmtStructure]
  ClassifyIterArgCarry:
    aliases: [classify_iter_arg_carry]
    requires: [CallDirectionsResolved, RuntimeScopesMaterialized]
    produces: [IterArgCarryClassified, RuntimeScopesMaterialized]
  ConvertTensorToTileOps:
    aliases: [convert_tensor_to_tile_ops, ConvertTensorToBlockOps, convert_tensor_to_block_ops]
    requires: [SSAForm, SplitIncoreOrch, NormalizedStmtStructure]
    invalidates: [AivSplitValid]
    produces: [SSAForm, IncoreTileOps, NormalizedStmtStructure, AivSplitValid]
  ConvertToSSA:
    aliases: [convert_to_ssa]
    invalidates: [NormalizedStmtStructure]
    produces: [SSAForm]
  CtrlFlowTransform:
    aliases: [ctrl_flow_transform]
    produces: [StructuredCtrlFlow]
  DeriveCallDirections:
    aliases: [derive_call_directions]
    produces: [CallDirectionsResolved]
  ExpandManualPhaseFence:
    aliases: [expand_manual_phase_fence]
    requires: [NoNestedCalls, NormalizedStmtStructure, CallDirectionsResolved]
    produces: [NoNestedCalls, NormalizedStmtStructure, CallDirectionsResolved]
  ExpandMixedKernel:
    aliases: [expand_mixed_kernel]
    requires: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
    produces: [SSAForm, MixedKernelExpanded, NormalizedStmtStructure, HardSyncallOccupancyValid]
  FlattenCallExpr:
    aliases: [flatten_call_expr]
    requires: [SSAForm, NormalizedStmtStructure]
    produces: [SSAForm, NoNestedCalls, NormalizedStmtStructure]
  FlattenTileNdTo2D:
    aliases: [flatten_tile_nd_to_2d]
    requires: [SSAForm, NormalizedStmtStructure]
    produces: [SSAForm, TileOps2D, NormalizedStmtStructure]
  FoldNoOpReshape:
    aliases: [fold_no_op_reshape]
    requires: [HasMemRefs, TileOps2D]
  FuseCreateAssembleToSlice:
    aliases: [fuse_create_assemble_to_slice]
  InferTileMemorySpace:
    aliases: [infer_tile_memory_space]
    requires: [SSAForm, NormalizedStmtStructure]
    invalidates: [AivSplitValid]
    produces: [SSAForm, TileMemoryInferred, NormalizedStmtStructure, AivSplitValid,
      AccToGmStoreValid]
  InitMemRef:
    aliases: [init_mem_ref]
    requires: [SSAForm, TileOps2D, TileMemoryInferred]
    invalidates: [SSAForm]
    produces: [HasMemRefs, NormalizedStmtStructure]
  InjectGMPipeBuffer:
    aliases: [inject_gm_pipe_buffer]
    requires: [SSAForm, MixedKernelExpanded, NormalizedStmtStructure]
    produces: [SSAForm, MixedKernelExpanded, NormalizedStmtStructure]
  InlineFunctions:
    aliases: [inline_functions]
    produces: [InlineFunctionsEliminated]
  InsertCommFence:
    aliases: [insert_comm_fence]
  InsertMxScaleAddr:
    aliases: [insert_mx_scale_addr]
    requires: [SSAForm, NormalizedStmtStructure, TileMemoryInferred]
    produces: [SSAForm, NormalizedStmtStructure, TileMemoryInferred]
  LegalizeTileCast:
    aliases: [legalize_tile_cast]
  LowerAutoVectorSplit:
    aliases: [lower_auto_vector_split]
    requires: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure, AivSplitValid]
    invalidates: [AivSplitValid]
    produces: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
  LowerCompositeOps:
    aliases: [lower_composite_ops]
  LowerHostTensorCollectives:
    aliases: [lower_host_tensor_collectives]
    requires: [CommDomainScopesMaterialized]
    produces: [CommDomainScopesMaterialized]
  LowerPipelineLoops:
    aliases: [lower_pipeline_loops, PartialUnrollTileLoops, partial_unroll_tile_loops]
    requires: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
    produces: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
  LowerPipelineToSlots:
    aliases: [lower_pipeline_to_slots]
    requires: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
    produces: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
  MaterializeCommDomainScopes:
    aliases: [materialize_comm_domain_scopes, CollectCommGroups, collect_comm_groups]
    produces: [CommDomainScopesMaterialized]
  MaterializeDistTensorCtx:
    aliases: [materialize_dist_tensor_ctx]
    requires: [CommDomainScopesMaterialized, ReturnParamsExplicit]
    produces: [CommDomainScopesMaterialized, DistTensorCtxMaterialized]
  MaterializeRuntimeScopes:
    aliases: [materialize_runtime_scopes]
    requires: [CallDirectionsResolved]
    produces: [RuntimeScopesMaterialized]
  MaterializeSemanticAliases:
    aliases: [materialize_semantic_aliases]
    requires: [HasMemRefs, TileOps2D, NormalizedStmtStructure]
    produces: [NormalizedStmtStructure]
  MaterializeTensorStrides:
    aliases: [materialize_tensor_strides]
    requires: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
    produces: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure, TensorViewCanonical]
  MaterializeValidShapeSymbols:
    aliases: [materialize_valid_shape_symbols]
  MemoryReuse:
    aliases: [memory_reuse, BasicMemoryReuse, basic_memory_reuse]
    requires: [HasMemRefs, TileOps2D, NormalizedStmtStructure]
    produces: [NormalizedStmtStructure]
  NormalizeReturnOrder:
    aliases: [normalize_return_order]
    produces: [ReturnParamsExplicit]
  NormalizeStmtStructure:
    aliases: [normalize_stmt_structure]
    produces: [NormalizedStmtStructure]
  OptimizeOrchTensors:
    aliases: [optimize_orch_tensors]
    requires: [SplitIncoreOrch, IncoreTileOps]
    produces: [SplitIncoreOrch, IncoreTileOps]
  OutlineClusterScopes:
    aliases: [outline_cluster_scopes]
    requires: [SSAForm]
    produces: [SSAForm, ClusterOutlined]
  OutlineHierarchyScopes:
    aliases: [outline_hierarchy_scopes]
    requires: [SSAForm]
    produces: [SSAForm, HierarchyOutlined, OrchestrationReferencesResolved]
  OutlineIncoreScopes:
    aliases: [outline_incore_scopes]
    requires: [SSAForm]
    produces: [SSAForm, SplitIncoreOrch, AivSplitValid]
  ResolveBackendOpLayouts:
    aliases: [resolve_backend_op_layouts]
    requires: [SSAForm, TileOps2D]
    produces: [SSAForm, TileOps2D, NormalizedStmtStructure]
  Simplify:
    aliases: [simplify]
  SkewCrossCorePipeline:
    aliases: [skew_cross_core_pipeline]
    requires: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
    produces: [SSAForm, TileOps2D, TileMemoryInferred, NormalizedStmtStructure]
  SplitVectorKernel:
    aliases: [split_vector_kernel]
    requires: [SSAForm, MixedKernelExpanded]
    produces: [SSAForm, VectorKernelSplit, NormalizedStmtStructure]
  StampTfreeSplit:
    aliases: [stamp_tfree_split]
  SynthesizeAllReduceSignals:
    aliases: [synthesize_allreduce_signals]
  UnrollLoops:
    aliases: [unroll_loops]
    produces: [UnrollResolved]
