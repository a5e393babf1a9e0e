# What `opt` does not tell, from LLVM's headers. tests/packs/llvm_registry.py merges it in.

# Names that `opt` no longer takes, each with its successor.
removed:
  loweratomic: lower-atomic
  lowerinvoke: lower-invoke
  lowerswitch: lower-switch

# Legacy factories, older names of classes, and classes that several passes share.
aliases:
  adce: [createAggressiveDCEPass]
  aggressive-instcombine: [createAggressiveInstCombinerPass]
  alignment-from-assumptions: [createAlignmentFromAssumptionsPass]
  always-inline: [createAlwaysInlinerLegacyPass, createAlwaysInlinerPass]
  function-attrs: [createPostOrderFunctionAttrsLegacyPass]
  irce: [createInductiveRangeCheckEliminationPass]
  mergefunc: [createMergeFunctionsPass]
  mldst-motion: [createMergedLoadStoreMotionPass]
  rpo-function-attrs: [createReversePostOrderFunctionAttrsPass]
  argpromotion: [createArgumentPromotionPass]
  atomic-expand: [createAtomicExpandLegacyPass, createAtomicExpandPass]
  bdce: [createBitTrackingDCEPass]
  break-crit-edges: [createBreakCriticalEdgesPass]
  consthoist: [createConstantHoistingPass]
  constmerge: [createConstantMergePass]
  correlated-propagation: [createCorrelatedValuePropagationPass]
  dce: [createDeadCodeEliminationPass]
  deadargelim: [createDeadArgEliminationPass]
  dse: [createDeadStoreEliminationPass]
  early-cse: [createEarlyCSEPass]
  fix-irreducible: [createFixIrreduciblePass]
  flatten-cfg: [createFlattenCFGPass]
  globaldce: [createGlobalDCEPass]
  globalopt: [createGlobalOptimizerPass]
  gvn: [createGVNPass, GVN]
  indvars: [createIndVarSimplifyPass]
  infer-address-spaces: [createInferAddressSpacesPass]
  inline: [createFunctionInliningPass]
  inliner-wrapper: [ModuleInlinerWrapperPass]
  instcombine: [createInstructionCombiningPass]
  instsimplify: [createInstSimplifyLegacyPass]
  internalize: [createInternalizePass]
  ipsccp: [createIPSCCPPass]
  jump-threading: [createJumpThreadingPass]
  lcssa: [createLCSSAPass]
  licm: [createLICMPass]
  load-store-vectorizer: [createLoadStoreVectorizerPass]
  loop-deletion: [createLoopDeletionPass]
  loop-idiom: [createLoopIdiomPass]
  loop-reduce: [createLoopStrengthReducePass]
  loop-rotate: [createLoopRotatePass]
  loop-simplify: [createLoopSimplifyPass]
  loop-unroll: [createLoopUnrollPass]
  loop-vectorize: [createLoopVectorizePass]
  lower-atomic: [createLowerAtomicPass]
  lower-constant-intrinsics: [createLowerConstantIntrinsicsPass]
  lower-expect: [createLowerExpectIntrinsicPass]
  lower-invoke: [createLowerInvokePass]
  lower-switch: [createLowerSwitchPass]
  mem2reg: [createPromoteMemoryToRegisterPass]
  memcpyopt: [createMemCpyOptPass]
  mergeicmps: [createMergeICmpsLegacyPass]
  nary-reassociate: [createNaryReassociatePass]
  newgvn: [createNewGVNPass]
  pgo-instr-gen: [PGOInstrumentationGen]
  reassociate: [createReassociatePass]
  reg2mem: [createRegToMemWrapperPass, createDemoteRegisterToMemoryPass]
  scalarizer: [createScalarizerPass]
  sccp: [createSCCPPass]
  separate-const-offset-from-gep: [createSeparateConstOffsetFromGEPPass]
  mergereturn: [createUnifyFunctionExitNodesPass]
  simplifycfg: [createCFGSimplificationPass]
  sink: [createSinkingPass]
  slp-vectorizer: [createSLPVectorizerPass]
  slsr: [createStraightLineStrengthReducePass]
  speculative-execution: [createSpeculativeExecutionPass]
  sroa: [createSROAPass, SROA]
  strip-dead-prototypes: [createStripDeadPrototypesPass]
  structurizecfg: [createStructurizeCFGPass, StructurizeCFGPass]
  tailcallelim: [createTailCallEliminationPass]
  unify-loop-exits: [createUnifyLoopExitsPass]
  verify: [VerifierPass, createVerifierPass]

# The methods of llvmlite's managers, old and new.
methods:
  adce: [add_aggressive_dce_pass, add_aggressive_dead_code_elimination_pass]
  aggressive-instcombine: [add_aggressive_instcombine_pass, add_aggressive_instruction_combining_pass]
  always-inline: [add_always_inliner_pass]
  argpromotion: [add_argument_promotion_pass, add_arg_promotion_pass]
  break-crit-edges: [add_break_critical_edges_pass]
  constmerge: [add_constant_merge_pass]
  dce: [add_dead_code_elimination_pass]
  deadargelim: [add_dead_arg_elimination_pass]
  dse: [add_dead_store_elimination_pass]
  function-attrs: [add_function_attrs_pass, add_post_order_function_attributes_pass]
  globaldce: [add_global_dce_pass, add_global_dead_code_eliminate_pass]
  globalopt: [add_global_opt_pass, add_global_optimizer_pass]
  gvn: [add_gvn_pass]
  inline: [add_function_inlining_pass]
  instcombine: [add_instruction_combine_pass, add_instruction_combining_pass]
  instnamer: [add_instruction_namer_pass]
  internalize: [add_internalize_pass]
  ipsccp: [add_ipsccp_pass]
  jump-threading: [add_jump_threading_pass]
  lcssa: [add_lcssa_pass]
  licm: [add_licm_pass]
  loop-deletion: [add_loop_deletion_pass]
  loop-extract: [add_loop_extract_pass, add_loop_extractor_pass]
  loop-reduce: [add_loop_strength_reduce_pass]
  loop-rotate: [add_loop_rotate_pass]
  loop-simplify: [add_loop_simplify_pass, add_loop_simplification_pass]
  loop-unroll: [add_loop_unroll_pass]
  loop-unroll-and-jam: [add_loop_unroll_and_jam_pass]
  lower-atomic: [add_lower_atomic_pass]
  lower-invoke: [add_lower_invoke_pass]
  lower-switch: [add_lower_switch_pass]
  memcpyopt: [add_mem_copy_opt_pass, add_memcpy_optimization_pass]
  mergefunc: [add_merge_functions_pass]
  mergereturn: [add_merge_returns_pass, add_unify_function_exit_nodes_pass]
  newgvn: [add_new_gvn_pass]
  partial-inliner: [add_partial_inliner_pass, add_partial_inlining_pass]
  reassociate: [add_reassociate_pass, add_reassociate_expressions_pass]
  reg2mem: [add_demote_register_to_memory_pass, add_register_to_memory_pass]
  rpo-function-attrs: [add_reverse_post_order_function_attrs_pass, add_rpo_function_attrs_pass]
  sccp: [add_sccp_pass]
  simplifycfg: [add_cfg_simplification_pass, add_simplify_cfg_pass]
  sink: [add_sink_pass, add_sinking_pass]
  sroa: [add_sroa_pass]
  strip: [add_strip_symbols_pass]
  strip-dead-debug-info: [add_strip_dead_debug_info_pass]
  strip-dead-prototypes: [add_strip_dead_prototype_pass, add_strip_dead_prototypes_pass]
  strip-debug-declare: [add_strip_debug_declare_pass]
  strip-nondebug: [add_strip_non_debug_symbols_pass, add_strip_nondebug_symbols_pass]
  tailcallelim: [add_tail_call_elimination_pass]
  verify: [add_verifier]

# The parameter that a constructor's argument (by position), a setter or an enumerator sets.
fields:
  cg-profile: {0: in-lto-post-link}
  drop-unnecessary-assumes: {0: drop-deref}
  early-cse: {0: memssa}
  ee-instrument: {0: post-inline}
  function-attrs: {0: skip-non-recursive-function-attrs}
  globaldce: {0: vfe-linkage-unit-visibility}
  gvn:
    setPRE: pre
    setLoadPRE: load-pre
    setLoadPRESplitBackedge: split-backedge-load-pre
    setMemDep: memdep
    setMemorySSA: memoryssa
  inline: {0: only-mandatory}
  instcombine: {setVerifyFixpoint: verify-fixpoint, setMaxIterations: max-iterations}
  ipsccp: {setFuncSpec: func-spec}
  licm: {2: allowspeculation}
  lnicm: {2: allowspeculation}
  loop-rotate: {0: header-duplication, 1: prepare-for-lto}
  loop-unroll:
    setPartial: partial
    setRuntime: runtime
    setPeeling: peeling
    setUpperBound: upperbound
    setProfileBasedPeeling: profile-peeling
    setFullUnrollMaxCount: full-unroll-max
  loop-vectorize:
    setInterleaveOnlyWhenForced: interleave-forced-only
    setVectorizeOnlyWhenForced: vectorize-forced-only
  lower-matrix-intrinsics: {0: minimal}
  mldst-motion: {splitFooterBB: split-footer-bb}
  separate-const-offset-from-gep: {0: lower-gep}
  simple-loop-unswitch: {0: nontrivial, 1: trivial}
  simplifycfg:
    bonusInstThreshold: bonus-inst-threshold
    forwardSwitchCondToPhi: forward-switch-cond
    convertSwitchRangeToICmp: switch-range-to-icmp
    convertSwitchToArithmetic: switch-to-arithmetic
    convertSwitchToLookupTable: switch-to-lookup
    needCanonicalLoops: keep-loops
    hoistCommonInsts: hoist-common-insts
    hoistLoadsStoresWithCondFaulting: hoist-loads-stores-with-cond-faulting
    sinkCommonInsts: sink-common-insts
    setSimplifyCondBranch: simplify-cond-branch
    speculateBlocks: speculate-blocks
    speculateUnpredictables: speculate-unpredictables
  speculative-execution: {0: only-if-divergent-target}
  sroa: {ModifyCFG: modify-cfg, PreserveCFG: preserve-cfg}
  structurizecfg: {0: skip-uniform-regions}
