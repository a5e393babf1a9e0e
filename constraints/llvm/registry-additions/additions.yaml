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
  always-inline: [createAlwaysInlinerLegacyPass]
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
