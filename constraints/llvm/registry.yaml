# Written by tests/packs/llvm_registry.py from what `opt` lists and runs.
# An anchor list starts with the pass's own unit; opt adapts the pass to the other nests listed.
pipecheck: 1
syntax: llvm

registry:
  aa-eval: {anchor: [function, cgscc, module], options: {}, aliases: [AAEvaluator]}
  adce: {anchor: [function, cgscc, module], options: {}, aliases: [ADCEPass, createAggressiveDCEPass, add_aggressive_dce_pass, add_aggressive_dead_code_elimination_pass]}
  add-discriminators: {anchor: [function, cgscc, module], options: {}, aliases: [AddDiscriminatorsPass]}
  aggressive-instcombine: {anchor: [function, cgscc, module], options: {}, aliases: [AggressiveInstCombinePass, createAggressiveInstCombinerPass, add_aggressive_instcombine_pass, add_aggressive_instruction_combining_pass]}
  alignment-from-assumptions: {anchor: [function, cgscc, module], options: {}, aliases: [AlignmentFromAssumptionsPass, createAlignmentFromAssumptionsPass]}
  alloc-token: {anchor: [module], options: {mode: null}, aliases: [AllocTokenPass]}
  always-inline: {anchor: [module], options: {}, aliases: [AlwaysInlinerPass, createAlwaysInlinerLegacyPass, createAlwaysInlinerPass, add_always_inliner_pass]}
  annotation-remarks: {anchor: [function, cgscc, module], options: {}, aliases: [AnnotationRemarksPass]}
  annotation2metadata: {anchor: [module], options: {}, aliases: [Annotation2MetadataPass]}
  argpromotion: {anchor: [cgscc, module], options: {}, aliases: [ArgumentPromotionPass, createArgumentPromotionPass, add_argument_promotion_pass, add_arg_promotion_pass]}
  asan: {anchor: [module], options: {kernel: null, use-after-scope: null}, aliases: [AddressSanitizerPass]}
  assign-guid: {anchor: [module], options: {}, aliases: [AssignGUIDPass]}
  assume-builder: {anchor: [function, cgscc, module], options: {}, aliases: [AssumeBuilderPass]}
  assume-simplify: {anchor: [function, cgscc, module], options: {}, aliases: [AssumeSimplifyPass]}
  atomic-expand: {anchor: [function, cgscc, module], options: {}, aliases: [AtomicExpandPass, createAtomicExpandLegacyPass, createAtomicExpandPass]}
  attributor: {anchor: [module], options: {}, aliases: [AttributorPass]}
  attributor-cgscc: {anchor: [cgscc, module], options: {}, aliases: [AttributorCGSCCPass]}
  attributor-light: {anchor: [module], options: {}, aliases: [AttributorLightPass]}
  attributor-light-cgscc: {anchor: [cgscc, module], options: {}, aliases: [AttributorLightCGSCCPass]}
  bdce: {anchor: [function, cgscc, module], options: {}, aliases: [BDCEPass, createBitTrackingDCEPass]}
  block-placement-stats: {anchor: [machine-function, module], options: {}}
  bounds-checking: {anchor: [function, cgscc, module], options: {trap: null, rt: null, rt-abort: null, min-rt: null, min-rt-abort: null, merge: null, guard: null}, aliases: [BoundsCheckingPass]}
  branch-relaxation: {anchor: [machine-function, module], options: {}}
  break-crit-edges: {anchor: [function, cgscc, module], options: {}, aliases: [BreakCriticalEdgesPass, createBreakCriticalEdgesPass, add_break_critical_edges_pass]}
  callbr-prepare: {anchor: [function, cgscc, module], options: {}, aliases: [CallBrPreparePass]}
  called-value-propagation: {anchor: [module], options: {}, aliases: [CalledValuePropagationPass]}
  callsite-splitting: {anchor: [function, cgscc, module], options: {}, aliases: [CallSiteSplittingPass]}
  canon-freeze: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [CanonicalizeFreezeInLoopsPass]}
  canonicalize-aliases: {anchor: [module], options: {}, aliases: [CanonicalizeAliasesPass]}
  cfguard: {anchor: [function, cgscc, module], options: {check: null, dispatch: null}, aliases: [CFGuardPass]}
  cg-profile: {anchor: [module], options: {in-lto-post-link: false}, fields: {0: in-lto-post-link}, aliases: [CGProfilePass]}
  check-debugify: {anchor: [module], options: {}, aliases: [NewPMCheckDebugifyPass]}
  chr: {anchor: [function, cgscc, module], options: {}, aliases: [ControlHeightReductionPass]}
  codegenprepare: {anchor: [function, cgscc, module], options: {}, aliases: [CodeGenPreparePass]}
  complex-deinterleaving: {anchor: [function, cgscc, module], options: {}, aliases: [ComplexDeinterleavingPass]}
  consthoist: {anchor: [function, cgscc, module], options: {}, aliases: [ConstantHoistingPass, createConstantHoistingPass]}
  constmerge: {anchor: [module], options: {}, aliases: [ConstantMergePass, createConstantMergePass, add_constant_merge_pass]}
  constraint-elimination: {anchor: [function, cgscc, module], options: {}, aliases: [ConstraintEliminationPass]}
  coro-annotation-elide: {anchor: [cgscc, module], options: {}, aliases: [CoroAnnotationElidePass]}
  coro-cleanup: {anchor: [module], options: {}, aliases: [CoroCleanupPass]}
  coro-early: {anchor: [module], options: {}, aliases: [CoroEarlyPass]}
  coro-elide: {anchor: [function, cgscc, module], options: {}, aliases: [CoroElidePass]}
  coro-split: {anchor: [cgscc, module], options: {reuse-storage: null}, aliases: [CoroSplitPass]}
  correlated-propagation: {anchor: [function, cgscc, module], options: {}, aliases: [CorrelatedValuePropagationPass, createCorrelatedValuePropagationPass]}
  count-visits: {anchor: [function, cgscc, module], options: {}, aliases: [CountVisitsPass]}
  cross-dso-cfi: {anchor: [module], options: {}, aliases: [CrossDSOCFIPass]}
  ctx-instr-gen: {anchor: [module], options: {}}
  ctx-instr-lower: {anchor: [module], options: {}, aliases: [PGOCtxProfLoweringPass]}
  ctx-prof-flatten: {anchor: [module], options: {}, aliases: [PGOCtxProfFlatteningPass]}
  ctx-prof-flatten-prethinlink: {anchor: [module], options: {}}
  dce: {anchor: [function, cgscc, module], options: {}, aliases: [DCEPass, createDeadCodeEliminationPass, add_dead_code_elimination_pass]}
  dead-mi-elimination: {anchor: [machine-function, module], options: {}}
  deadargelim: {anchor: [module], options: {}, aliases: [DeadArgumentEliminationPass, createDeadArgEliminationPass, add_dead_arg_elimination_pass]}
  debugify: {anchor: [module], options: {}, aliases: [NewPMDebugifyPass]}
  declare-runtime-libcalls: {anchor: [module], options: {}, aliases: [DeclareRuntimeLibcallsPass]}
  declare-to-assign: {anchor: [function, cgscc, module], options: {}, aliases: [AssignmentTrackingPass]}
  default: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  detect-dead-lanes: {anchor: [machine-function, module], options: {}}
  dfa-jump-threading: {anchor: [function, cgscc, module], options: {}, aliases: [DFAJumpThreadingPass]}
  dfsan: {anchor: [module], options: {}, aliases: [DataFlowSanitizerPass]}
  div-rem-pairs: {anchor: [function, cgscc, module], options: {}, aliases: [DivRemPairsPass]}
  dot-callgraph: {anchor: [module], options: {}}
  dot-cfg: {anchor: [function, cgscc, module], options: {}}
  dot-cfg-only: {anchor: [function, cgscc, module], options: {}}
  dot-ddg: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  dot-dom: {anchor: [function, cgscc, module], options: {}}
  dot-dom-only: {anchor: [function, cgscc, module], options: {}}
  dot-post-dom: {anchor: [function, cgscc, module], options: {}}
  dot-post-dom-only: {anchor: [function, cgscc, module], options: {}}
  drop-unnecessary-assumes: {anchor: [function, cgscc, module], options: {drop-deref: false}, fields: {0: drop-deref}, aliases: [DropUnnecessaryAssumesPass]}
  dse: {anchor: [function, cgscc, module], options: {}, aliases: [DSEPass, createDeadStoreEliminationPass, add_dead_store_elimination_pass]}
  dwarf-eh-prepare: {anchor: [function, cgscc, module], options: {}, aliases: [DwarfEHPreparePass]}
  dxil-upgrade: {anchor: [module], options: {}, aliases: [DXILUpgradePass]}
  early-cse: {anchor: [function, cgscc, module], options: {memssa: false}, fields: {0: memssa}, aliases: [EarlyCSEPass, createEarlyCSEPass]}
  early-ifcvt: {anchor: [machine-function, module], options: {}}
  early-machinelicm: {anchor: [machine-function, module], options: {}}
  early-tailduplication: {anchor: [machine-function, module], options: {}}
  ee-instrument: {anchor: [function, cgscc, module], options: {post-inline: false}, fields: {0: post-inline}, aliases: [EntryExitInstrumenterPass]}
  elim-avail-extern: {anchor: [module], options: {}, aliases: [EliminateAvailableExternallyPass]}
  embed-bitcode: {anchor: [module], options: {thinlto: null, emit-summary: null}, aliases: [EmbedBitcodePass]}
  expand-ir-insts: {anchor: [function, cgscc, module], options: {O0: null, O1: null, O2: null, O3: null}, aliases: [ExpandIRInstsPass]}
  expand-memcmp: {anchor: [function, cgscc, module], options: {}, aliases: [ExpandMemCmpPass]}
  expand-reductions: {anchor: [function, cgscc, module], options: {}, aliases: [ExpandReductionsPass]}
  expand-variadics: {anchor: [module], options: {}, aliases: [ExpandVariadicsPass]}
  extra-simple-loop-unswitch-passes: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  extra-vector-passes: {anchor: [function, cgscc, module], options: {}}
  extract-blocks: {anchor: [module], options: {}, aliases: [BlockExtractorPass]}
  fatlto-cleanup: {anchor: [module], options: {}, aliases: [FatLtoCleanup]}
  fatlto-pre-link: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null, thinlto: null, emit-summary: null}, opaque: true}
  fentry-insert: {anchor: [machine-function, module], options: {}}
  finalize-isel: {anchor: [machine-function, module], options: {}}
  finalizebundle-test: {anchor: [machine-function, module], options: {}}
  fix-irreducible: {anchor: [function, cgscc, module], options: {}, aliases: [FixIrreduciblePass, createFixIrreduciblePass]}
  fixup-statepoint-caller-saved: {anchor: [machine-function, module], options: {}}
  flatten-cfg: {anchor: [function, cgscc, module], options: {}, aliases: [FlattenCFGPass, createFlattenCFGPass]}
  float2int: {anchor: [function, cgscc, module], options: {}, aliases: [Float2IntPass]}
  forceattrs: {anchor: [module], options: {}, aliases: [ForceFunctionAttrsPass]}
  free-machine-function: {anchor: [function, cgscc, module], options: {}, aliases: [FreeMachineFunctionPass]}
  func-properties-stats: {anchor: [function, cgscc, module], options: {}, aliases: [FunctionPropertiesStatisticsPass]}
  function-attrs: {anchor: [cgscc, module], options: {skip-non-recursive-function-attrs: false}, fields: {0: skip-non-recursive-function-attrs}, aliases: [PostOrderFunctionAttrsPass, createPostOrderFunctionAttrsLegacyPass, add_function_attrs_pass, add_post_order_function_attributes_pass]}
  function-import: {anchor: [module], options: {}, aliases: [FunctionImportPass]}
  function-simplification: {anchor: [function, cgscc, module], options: {O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  gc-empty-basic-blocks: {anchor: [machine-function, module], options: {}}
  gc-lowering: {anchor: [function, cgscc, module], options: {}, aliases: [GCLoweringPass]}
  global-merge: {anchor: [module], options: {group-by-use: null, ignore-single-use: null, max-offset: null, merge-const: null, merge-const-aggressive: null, merge-external: null}, aliases: [GlobalMergePass]}
  global-merge-func: {anchor: [module], options: {}, aliases: [GlobalMergeFuncPass]}
  globaldce: {anchor: [module], options: {vfe-linkage-unit-visibility: false}, fields: {0: vfe-linkage-unit-visibility}, aliases: [GlobalDCEPass, createGlobalDCEPass, add_global_dce_pass, add_global_dead_code_eliminate_pass]}
  globalopt: {anchor: [module], options: {}, aliases: [GlobalOptPass, createGlobalOptimizerPass, add_global_opt_pass, add_global_optimizer_pass]}
  globalsplit: {anchor: [module], options: {}, aliases: [GlobalSplitPass]}
  guard-widening: {anchor: [function, cgscc, module, loop, loop-mssa], options: {}, aliases: [GuardWideningPass]}
  gvn: {anchor: [function, cgscc, module], options: {pre: null, load-pre: null, split-backedge-load-pre: null, memdep: null, memoryssa: null}, fields: {setPRE: pre, setLoadPRE: load-pre, setLoadPRESplitBackedge: split-backedge-load-pre, setMemDep: memdep, setMemorySSA: memoryssa}, aliases: [GVNPass, createGVNPass, GVN, add_gvn_pass]}
  gvn-hoist: {anchor: [function, cgscc, module], options: {}, aliases: [GVNHoistPass]}
  gvn-sink: {anchor: [function, cgscc, module], options: {}, aliases: [GVNSinkPass]}
  hardware-loops: {anchor: [function, cgscc, module], options: {force-hardware-loops: null, force-hardware-loop-phi: null, force-nested-hardware-loop: null, force-hardware-loop-guard: null, hardware-loop-decrement: null, hardware-loop-counter-bitwidth: null}, aliases: [HardwareLoopsPass]}
  helloworld: {anchor: [function, cgscc, module], options: {}, aliases: [HelloWorldPass]}
  hipstdpar-interpose-alloc: {anchor: [module], options: {}, aliases: [HipStdParAllocationInterpositionPass]}
  hipstdpar-math-fixup: {anchor: [module], options: {}, aliases: [HipStdParMathFixupPass]}
  hipstdpar-select-accelerator-code: {anchor: [module], options: {}, aliases: [HipStdParAcceleratorCodeSelectionPass]}
  hotcoldsplit: {anchor: [module], options: {}, aliases: [HotColdSplittingPass]}
  hwasan: {anchor: [module], options: {kernel: null, recover: null}, aliases: [HWAddressSanitizerPass]}
  indirectbr-expand: {anchor: [function, cgscc, module], options: {}, aliases: [IndirectBrExpandPass]}
  indvars: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [IndVarSimplifyPass, createIndVarSimplifyPass]}
  infer-address-spaces: {anchor: [function, cgscc, module], options: {}, aliases: [InferAddressSpacesPass, createInferAddressSpacesPass]}
  infer-alignment: {anchor: [function, cgscc, module], options: {}, aliases: [InferAlignmentPass]}
  inferattrs: {anchor: [module], options: {}, aliases: [InferFunctionAttrsPass]}
  init-undef: {anchor: [machine-function, module], options: {}}
  inject-tli-mappings: {anchor: [function, cgscc, module], options: {}, aliases: [InjectTLIMappings]}
  inline: {anchor: [cgscc, module], options: {only-mandatory: false}, fields: {0: only-mandatory}, aliases: [InlinerPass, createFunctionInliningPass, add_function_inlining_pass]}
  inliner-ml-advisor-release: {anchor: [module], options: {}}
  inliner-wrapper: {anchor: [module], options: {}, aliases: [ModuleInlinerWrapperPass], opaque: true}
  inliner-wrapper-no-mandatory-first: {anchor: [module], options: {}, opaque: true}
  insert-gcov-profiling: {anchor: [module], options: {}, aliases: [GCOVProfilerPass]}
  instcombine: {anchor: [function, cgscc, module], options: {verify-fixpoint: null, max-iterations: null}, fields: {setVerifyFixpoint: verify-fixpoint, setMaxIterations: max-iterations}, aliases: [InstCombinePass, createInstructionCombiningPass, add_instruction_combine_pass, add_instruction_combining_pass]}
  instcount: {anchor: [function, cgscc, module], options: {}, aliases: [InstCountPass]}
  instnamer: {anchor: [function, cgscc, module], options: {}, aliases: [InstructionNamerPass, add_instruction_namer_pass]}
  instrprof: {anchor: [module], options: {}, aliases: [InstrProfilingLoweringPass]}
  instsimplify: {anchor: [function, cgscc, module], options: {}, aliases: [InstSimplifyPass, createInstSimplifyLegacyPass]}
  interleaved-access: {anchor: [function, cgscc, module], options: {}, aliases: [InterleavedAccessPass]}
  interleaved-load-combine: {anchor: [function, cgscc, module], options: {}, aliases: [InterleavedLoadCombinePass]}
  internalize: {anchor: [module], options: {preserve-gv: null}, aliases: [InternalizePass, createInternalizePass, add_internalize_pass]}
  invalidate: {anchor: [module, cgscc, function, loop, loop-mssa]}
  ipsccp: {anchor: [module], options: {func-spec: null}, fields: {setFuncSpec: func-spec}, aliases: [IPSCCPPass, createIPSCCPPass, add_ipsccp_pass]}
  irce: {anchor: [function, cgscc, module], options: {}, aliases: [IRCEPass, createInductiveRangeCheckEliminationPass]}
  iroutliner: {anchor: [module], options: {}, aliases: [IROutlinerPass]}
  jmc-instrumenter: {anchor: [module], options: {}, aliases: [JMCInstrumenterPass]}
  jump-table-to-switch: {anchor: [function, cgscc, module], options: {}, aliases: [JumpTableToSwitchPass]}
  jump-threading: {anchor: [function, cgscc, module], options: {}, aliases: [JumpThreadingPass, createJumpThreadingPass, add_jump_threading_pass]}
  kcfi: {anchor: [function, cgscc, module], options: {}, aliases: [KCFIPass]}
  kernel-info: {anchor: [function, cgscc, module], options: {}, aliases: [KernelInfoPrinter]}
  lcssa: {anchor: [function, cgscc, module], options: {}, aliases: [LCSSAPass, createLCSSAPass, add_lcssa_pass]}
  libcalls-shrinkwrap: {anchor: [function, cgscc, module], options: {}, aliases: [LibCallsShrinkWrapPass]}
  licm: {anchor: [loop-mssa, loop, function, cgscc, module], options: {allowspeculation: null}, fields: {2: allowspeculation}, aliases: [LICMPass, createLICMPass, add_licm_pass]}
  lint: {anchor: [function, cgscc, module], options: {abort-on-error: null}, aliases: [LintPass]}
  lnicm: {anchor: [loop-mssa, loop, function, cgscc, module], options: {allowspeculation: null}, fields: {2: allowspeculation}, aliases: [LNICMPass]}
  load-store-vectorizer: {anchor: [function, cgscc, module], options: {}, aliases: [LoadStoreVectorizerPass, createLoadStoreVectorizerPass]}
  localstackalloc: {anchor: [machine-function, module], options: {}}
  loop-bound-split: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopBoundSplitPass]}
  loop-data-prefetch: {anchor: [function, cgscc, module], options: {}, aliases: [LoopDataPrefetchPass]}
  loop-deletion: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopDeletionPass, createLoopDeletionPass, add_loop_deletion_pass]}
  loop-distribute: {anchor: [function, cgscc, module], options: {}, aliases: [LoopDistributePass]}
  loop-extract: {anchor: [module], options: {single: null}, aliases: [LoopExtractorPass, add_loop_extract_pass, add_loop_extractor_pass]}
  loop-flatten: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopFlattenPass]}
  loop-fusion: {anchor: [function, cgscc, module], options: {}, aliases: [LoopFusePass]}
  loop-idiom: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopIdiomRecognizePass, createLoopIdiomPass]}
  loop-idiom-vectorize: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopIdiomVectorizePass]}
  loop-instsimplify: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopInstSimplifyPass]}
  loop-interchange: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopInterchangePass]}
  loop-load-elim: {anchor: [function, cgscc, module], options: {}, aliases: [LoopLoadEliminationPass]}
  loop-predication: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopPredicationPass]}
  loop-reduce: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopStrengthReducePass, createLoopStrengthReducePass, add_loop_strength_reduce_pass]}
  loop-rotate: {anchor: [loop, loop-mssa, function, cgscc, module], options: {header-duplication: null, prepare-for-lto: null}, fields: {0: header-duplication, 1: prepare-for-lto}, aliases: [LoopRotatePass, createLoopRotatePass, add_loop_rotate_pass]}
  loop-simplify: {anchor: [function, cgscc, module], options: {}, aliases: [LoopSimplifyPass, createLoopSimplifyPass, add_loop_simplify_pass, add_loop_simplification_pass]}
  loop-simplifycfg: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopSimplifyCFGPass]}
  loop-sink: {anchor: [function, cgscc, module], options: {}, aliases: [LoopSinkPass]}
  loop-term-fold: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopTermFoldPass]}
  loop-unroll: {anchor: [function, cgscc, module], options: {O0: null, O1: null, O2: null, O3: null, full-unroll-max: null, partial: null, peeling: null, profile-peeling: null, runtime: null, upperbound: null}, fields: {setPartial: partial, setRuntime: runtime, setPeeling: peeling, setUpperBound: upperbound, setProfileBasedPeeling: profile-peeling, setFullUnrollMaxCount: full-unroll-max}, aliases: [LoopUnrollPass, createLoopUnrollPass, add_loop_unroll_pass]}
  loop-unroll-and-jam: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopUnrollAndJamPass, add_loop_unroll_and_jam_pass]}
  loop-unroll-full: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopFullUnrollPass]}
  loop-vectorize: {anchor: [function, cgscc, module], options: {interleave-forced-only: null, vectorize-forced-only: null}, fields: {setInterleaveOnlyWhenForced: interleave-forced-only, setVectorizeOnlyWhenForced: vectorize-forced-only}, aliases: [LoopVectorizePass, createLoopVectorizePass]}
  loop-versioning: {anchor: [function, cgscc, module], options: {}, aliases: [LoopVersioningPass]}
  loop-versioning-licm: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [LoopVersioningLICMPass]}
  lower-allow-check: {anchor: [function, cgscc, module], aliases: [LowerAllowCheckPass]}
  lower-atomic: {anchor: [function, cgscc, module], options: {}, aliases: [LowerAtomicPass, createLowerAtomicPass, add_lower_atomic_pass]}
  lower-constant-intrinsics: {anchor: [function, cgscc, module], options: {}, aliases: [LowerConstantIntrinsicsPass, createLowerConstantIntrinsicsPass]}
  lower-emutls: {anchor: [module], options: {}, aliases: [LowerEmuTLSPass]}
  lower-expect: {anchor: [function, cgscc, module], options: {}, aliases: [LowerExpectIntrinsicPass, createLowerExpectIntrinsicPass]}
  lower-global-dtors: {anchor: [module], options: {}, aliases: [LowerGlobalDtorsPass]}
  lower-guard-intrinsic: {anchor: [function, cgscc, module], options: {}, aliases: [LowerGuardIntrinsicPass]}
  lower-ifunc: {anchor: [module], options: {}, aliases: [LowerIFuncPass]}
  lower-invoke: {anchor: [function, cgscc, module], options: {}, aliases: [LowerInvokePass, createLowerInvokePass, add_lower_invoke_pass]}
  lower-matrix-intrinsics: {anchor: [function, cgscc, module], options: {minimal: false}, fields: {0: minimal}, aliases: [LowerMatrixIntrinsicsPass]}
  lower-switch: {anchor: [function, cgscc, module], options: {}, aliases: [LowerSwitchPass, createLowerSwitchPass, add_lower_switch_pass]}
  lower-widenable-condition: {anchor: [function, cgscc, module], options: {}, aliases: [LowerWidenableConditionPass]}
  lowertypetests: {anchor: [module], options: {}, aliases: [LowerTypeTestsPass]}
  lto: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  lto-pre-link: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  machine-cp: {anchor: [machine-function, module], options: {}}
  machine-cse: {anchor: [machine-function, module], options: {}}
  machine-latecleanup: {anchor: [machine-function, module], options: {}}
  machine-sanmd: {anchor: [machine-function, module], options: {}}
  machine-scheduler: {anchor: [machine-function, module], options: {}}
  machinelicm: {anchor: [machine-function, module], options: {}}
  make-guards-explicit: {anchor: [function, cgscc, module], options: {}, aliases: [MakeGuardsExplicitPass]}
  mem2reg: {anchor: [function, cgscc, module], options: {}, aliases: [PromotePass, createPromoteMemoryToRegisterPass]}
  memcpyopt: {anchor: [function, cgscc, module], options: {}, aliases: [MemCpyOptPass, createMemCpyOptPass, add_mem_copy_opt_pass, add_memcpy_optimization_pass]}
  memprof: {anchor: [function, cgscc, module], options: {}, aliases: [MemProfilerPass]}
  memprof-context-disambiguation: {anchor: [module], options: {}, aliases: [MemProfContextDisambiguation]}
  memprof-module: {anchor: [module], options: {}, aliases: [ModuleMemProfilerPass]}
  memprof-remove-attributes: {anchor: [module], options: {}, aliases: [MemProfRemoveInfo]}
  memprof-use: {anchor: [module], options: {profile-filename: null}, aliases: [MemProfUsePass]}
  mergefunc: {anchor: [module], options: {}, aliases: [MergeFunctionsPass, createMergeFunctionsPass, add_merge_functions_pass]}
  mergeicmps: {anchor: [function, cgscc, module], options: {}, aliases: [MergeICmpsPass, createMergeICmpsLegacyPass]}
  mergereturn: {anchor: [function, cgscc, module], options: {}, aliases: [UnifyFunctionExitNodesPass, createUnifyFunctionExitNodesPass, add_merge_returns_pass, add_unify_function_exit_nodes_pass]}
  metarenamer: {anchor: [module], options: {}, aliases: [MetaRenamerPass]}
  mldst-motion: {anchor: [function, cgscc, module], options: {split-footer-bb: null}, fields: {splitFooterBB: split-footer-bb}, aliases: [MergedLoadStoreMotionPass, createMergedLoadStoreMotionPass]}
  module-inline: {anchor: [module], options: {}, aliases: [ModuleInlinerPass]}
  move-auto-init: {anchor: [function, cgscc, module], options: {}, aliases: [MoveAutoInitPass]}
  msan: {anchor: [module], options: {recover: null, kernel: null, eager-checks: null, track-origins: null}, aliases: [MemorySanitizerPass]}
  name-anon-globals: {anchor: [module], options: {}, aliases: [NameAnonGlobalPass]}
  nary-reassociate: {anchor: [function, cgscc, module], options: {}, aliases: [NaryReassociatePass, createNaryReassociatePass]}
  newgvn: {anchor: [function, cgscc, module], options: {}, aliases: [NewGVNPass, createNewGVNPass, add_new_gvn_pass]}
  no-op-cgscc: {anchor: [cgscc, module], options: {}, aliases: [NoOpCGSCCPass]}
  no-op-function: {anchor: [function, cgscc, module], options: {}, aliases: [NoOpFunctionPass]}
  no-op-loop: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [NoOpLoopPass]}
  no-op-loopnest: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}, aliases: [NoOpLoopNestPass]}
  no-op-machine-function: {anchor: [machine-function, module], options: {}}
  no-op-module: {anchor: [module], options: {}, aliases: [NoOpModulePass]}
  noinline-nonprevailing: {anchor: [module], options: {}, aliases: [NoinlineNonPrevailing]}
  norecurse-lto-inference: {anchor: [module], options: {}, aliases: [NoRecurseLTOInferencePass]}
  normalize: {anchor: [function, cgscc, module], options: {preserve-order: null, rename-all: null, fold-all: null, reorder-operands: null}, aliases: [IRNormalizerPass]}
  nsan: {anchor: [module], options: {}, aliases: [NumericalStabilitySanitizerPass]}
  objc-arc: {anchor: [function, cgscc, module], options: {}, aliases: [ObjCARCOptPass]}
  objc-arc-contract: {anchor: [function, cgscc, module], options: {}, aliases: [ObjCARCContractPass]}
  objc-arc-expand: {anchor: [function, cgscc, module], options: {}, aliases: [ObjCARCExpandPass]}
  openmp-opt: {anchor: [module], options: {}, aliases: [OpenMPOptPass]}
  openmp-opt-cgscc: {anchor: [cgscc, module], options: {}, aliases: [OpenMPOptCGSCCPass]}
  openmp-opt-postlink: {anchor: [module], options: {}}
  opt-phis: {anchor: [machine-function, module], options: {}}
  pa-eval: {anchor: [function, cgscc, module], options: {}, aliases: [PAEvalPass]}
  partial-inliner: {anchor: [module], options: {}, aliases: [PartialInlinerPass, add_partial_inliner_pass, add_partial_inlining_pass]}
  partially-inline-libcalls: {anchor: [function, cgscc, module], options: {}, aliases: [PartiallyInlineLibCallsPass]}
  patchable-function: {anchor: [machine-function, module], options: {}}
  peephole-opt: {anchor: [machine-function, module], options: {}}
  pgo-force-function-attrs: {anchor: [module], options: {}, aliases: [PGOForceFunctionAttrsPass]}
  pgo-icall-prom: {anchor: [module], options: {}, aliases: [PGOIndirectCallPromotion]}
  pgo-instr-gen: {anchor: [module], options: {}, aliases: [PGOInstrumentationGen]}
  pgo-instr-use: {anchor: [module], options: {}, aliases: [PGOInstrumentationUse]}
  pgo-memop-opt: {anchor: [function, cgscc, module], options: {}, aliases: [PGOMemOPSizeOpt]}
  phi-node-elimination: {anchor: [machine-function, module], options: {}}
  place-safepoints: {anchor: [function, cgscc, module], options: {}, aliases: [PlaceSafepointsPass]}
  post-RA-hazard-rec: {anchor: [machine-function, module], options: {}}
  post-RA-sched: {anchor: [machine-function, module], options: {}}
  post-ra-pseudos: {anchor: [machine-function, module], options: {}}
  postmisched: {anchor: [machine-function, module], options: {}}
  postra-machine-sink: {anchor: [machine-function, module], options: {}}
  pre-isel-intrinsic-lowering: {anchor: [module], options: {}, aliases: [PreISelIntrinsicLoweringPass]}
  print: {anchor: [module, function, cgscc, loop, loop-mssa, machine-function]}
  print-alias-sets: {anchor: [function, cgscc, module], options: {}, aliases: [AliasSetsPrinterPass]}
  print-callgraph: {anchor: [module], options: {}, aliases: [CallGraphPrinterPass]}
  print-callgraph-sccs: {anchor: [module], options: {}, aliases: [CallGraphSCCsPrinterPass]}
  print-cfg-sccs: {anchor: [function, cgscc, module], options: {}, aliases: [CFGSCCPrinterPass]}
  print-ir-similarity: {anchor: [module], options: {}, aliases: [IRSimilarityAnalysisPrinterPass]}
  print-lcg: {anchor: [module], options: {}, aliases: [LazyCallGraphPrinterPass]}
  print-lcg-dot: {anchor: [module], options: {}, aliases: [LazyCallGraphDOTPrinterPass]}
  print-memderefs: {anchor: [function, cgscc, module], options: {}, aliases: [MemDerefPrinterPass]}
  print-must-be-executed-contexts: {anchor: [module], options: {}, aliases: [MustBeExecutedContextPrinterPass]}
  print-mustexecute: {anchor: [function, cgscc, module], options: {}, aliases: [MustExecutePrinterPass]}
  print-predicateinfo: {anchor: [function, cgscc, module], options: {}, aliases: [PredicateInfoPrinterPass]}
  print-profile-summary: {anchor: [module], options: {}, aliases: [ProfileSummaryPrinterPass]}
  print-stack-safety: {anchor: [module], options: {}, aliases: [StackSafetyGlobalPrinterPass]}
  process-imp-defs: {anchor: [machine-function, module], options: {}}
  prof-inject: {anchor: [function, cgscc, module], options: {}, aliases: [ProfileInjectorPass]}
  prof-verify: {anchor: [module], options: {}, aliases: [ProfileVerifierPass]}
  prolog-epilog: {anchor: [machine-function, module], options: {}}
  pseudo-probe: {anchor: [module], options: {}, aliases: [SampleProfileProbePass]}
  pseudo-probe-update: {anchor: [module], options: {}, aliases: [PseudoProbeUpdatePass]}
  reassociate: {anchor: [function, cgscc, module], options: {}, aliases: [ReassociatePass, createReassociatePass, add_reassociate_pass, add_reassociate_expressions_pass]}
  recompute-globalsaa: {anchor: [module], options: {}, aliases: [RecomputeGlobalsAAPass]}
  redundant-dbg-inst-elim: {anchor: [function, cgscc, module], options: {}, aliases: [RedundantDbgInstEliminationPass]}
  reg-usage-collector: {anchor: [machine-function, module], options: {}}
  reg-usage-propagation: {anchor: [machine-function, module], options: {}}
  reg2mem: {anchor: [function, cgscc, module], options: {}, aliases: [RegToMemPass, createRegToMemWrapperPass, createDemoteRegisterToMemoryPass, add_demote_register_to_memory_pass, add_register_to_memory_pass]}
  register-coalescer: {anchor: [machine-function, module], options: {}}
  rel-lookup-table-converter: {anchor: [module], options: {}, aliases: [RelLookupTableConverterPass]}
  remove-loads-into-fake-uses: {anchor: [machine-function, module], options: {}}
  remove-redundant-debug-values: {anchor: [machine-function, module], options: {}}
  rename-independent-subregs: {anchor: [machine-function, module], options: {}}
  replace-with-veclib: {anchor: [function, cgscc, module], options: {}, aliases: [ReplaceWithVeclib]}
  require: {anchor: [module, cgscc, function, loop, loop-mssa, machine-function]}
  require-all-machine-function-properties: {anchor: [machine-function, module], options: {}}
  rewrite-statepoints-for-gc: {anchor: [module], options: {}, aliases: [RewriteStatepointsForGC]}
  rewrite-symbols: {anchor: [module], options: {}, aliases: [RewriteSymbolPass]}
  rpo-function-attrs: {anchor: [module], options: {}, aliases: [ReversePostOrderFunctionAttrsPass, createReversePostOrderFunctionAttrsPass, add_reverse_post_order_function_attrs_pass, add_rpo_function_attrs_pass]}
  rtsan: {anchor: [module], options: {}, aliases: [RealtimeSanitizerPass]}
  safe-stack: {anchor: [function, cgscc, module], options: {}, aliases: [SafeStackPass]}
  sample-profile: {anchor: [module], options: {}, aliases: [SampleProfileLoaderPass]}
  sancov-module: {anchor: [module], options: {}, aliases: [SanitizerCoveragePass]}
  sandbox-vectorizer: {anchor: [function, cgscc, module], options: {}, aliases: [SandboxVectorizerPass]}
  sanmd-module: {anchor: [module], options: {}, aliases: [SanitizerBinaryMetadataPass]}
  scalarize-masked-mem-intrin: {anchor: [function, cgscc, module], options: {}, aliases: [ScalarizeMaskedMemIntrinPass]}
  scalarizer: {anchor: [function, cgscc, module], options: {load-store: null, variable-insert-extract: null, min-bits: null}, aliases: [ScalarizerPass, createScalarizerPass]}
  scc-oz-module-inliner: {anchor: [module], options: {}, opaque: true}
  sccp: {anchor: [function, cgscc, module], options: {}, aliases: [SCCPPass, createSCCPPass, add_sccp_pass]}
  select-optimize: {anchor: [function, cgscc, module], options: {}, aliases: [SelectOptimizePass]}
  separate-const-offset-from-gep: {anchor: [function, cgscc, module], options: {lower-gep: false}, fields: {0: lower-gep}, aliases: [SeparateConstOffsetFromGEPPass, createSeparateConstOffsetFromGEPPass]}
  shadow-stack-gc-lowering: {anchor: [module], options: {}, aliases: [ShadowStackGCLoweringPass]}
  shrink-wrap: {anchor: [machine-function, module], options: {}}
  simple-loop-unswitch: {anchor: [loop, loop-mssa, function, cgscc, module], options: {nontrivial: null, trivial: null}, fields: {0: nontrivial, 1: trivial}, aliases: [SimpleLoopUnswitchPass]}
  simplify-type-tests: {anchor: [module], options: {}, aliases: [SimplifyTypeTestsPass]}
  simplifycfg: {anchor: [function, cgscc, module], options: {speculate-blocks: null, simplify-cond-branch: null, forward-switch-cond: null, switch-range-to-icmp: null, switch-to-arithmetic: null, switch-to-lookup: null, keep-loops: null, hoist-common-insts: null, hoist-loads-stores-with-cond-faulting: null, sink-common-insts: null, speculate-unpredictables: null, bonus-inst-threshold: null}, fields: {bonusInstThreshold: bonus-inst-threshold, forwardSwitchCondToPhi: forward-switch-cond, convertSwitchRangeToICmp: switch-range-to-icmp, convertSwitchToArithmetic: switch-to-arithmetic, convertSwitchToLookupTable: switch-to-lookup, needCanonicalLoops: keep-loops, hoistCommonInsts: hoist-common-insts, hoistLoadsStoresWithCondFaulting: hoist-loads-stores-with-cond-faulting, sinkCommonInsts: sink-common-insts, setSimplifyCondBranch: simplify-cond-branch, speculateBlocks: speculate-blocks, speculateUnpredictables: speculate-unpredictables}, aliases: [SimplifyCFGPass, createCFGSimplificationPass, add_cfg_simplification_pass, add_simplify_cfg_pass]}
  sink: {anchor: [function, cgscc, module], options: {}, aliases: [SinkingPass, createSinkingPass, add_sink_pass, add_sinking_pass]}
  sjlj-eh-prepare: {anchor: [function, cgscc, module], options: {}, aliases: [SjLjEHPreparePass]}
  slp-vectorizer: {anchor: [function, cgscc, module], options: {}, aliases: [SLPVectorizerPass, createSLPVectorizerPass]}
  slsr: {anchor: [function, cgscc, module], options: {}, aliases: [StraightLineStrengthReducePass, createStraightLineStrengthReducePass]}
  speculative-execution: {anchor: [function, cgscc, module], options: {only-if-divergent-target: false}, fields: {0: only-if-divergent-target}, aliases: [SpeculativeExecutionPass, createSpeculativeExecutionPass]}
  sroa: {anchor: [function, cgscc, module], options: {preserve-cfg: null, modify-cfg: null}, fields: {ModifyCFG: modify-cfg, PreserveCFG: preserve-cfg}, aliases: [SROAPass, createSROAPass, SROA, add_sroa_pass]}
  stack-coloring: {anchor: [machine-function, module], options: {}}
  stack-frame-layout: {anchor: [machine-function, module], options: {}}
  stack-protector: {anchor: [function, cgscc, module], options: {}, aliases: [StackProtectorPass]}
  stack-slot-coloring: {anchor: [machine-function, module], options: {}}
  strip: {anchor: [module], options: {}, aliases: [StripSymbolsPass, add_strip_symbols_pass]}
  strip-dead-cg-profile: {anchor: [module], options: {}, aliases: [StripDeadCGProfilePass]}
  strip-dead-debug-info: {anchor: [module], options: {}, aliases: [StripDeadDebugInfoPass, add_strip_dead_debug_info_pass]}
  strip-dead-prototypes: {anchor: [module], options: {}, aliases: [StripDeadPrototypesPass, createStripDeadPrototypesPass, add_strip_dead_prototype_pass, add_strip_dead_prototypes_pass]}
  strip-debug-declare: {anchor: [module], options: {}, aliases: [StripDebugDeclarePass, add_strip_debug_declare_pass]}
  strip-gc-relocates: {anchor: [function, cgscc, module], options: {}, aliases: [StripGCRelocates]}
  strip-nondebug: {anchor: [module], options: {}, aliases: [StripNonDebugSymbolsPass, add_strip_non_debug_symbols_pass, add_strip_nondebug_symbols_pass]}
  strip-nonlinetable-debuginfo: {anchor: [module], options: {}, aliases: [StripNonLineTableDebugInfoPass]}
  structurizecfg: {anchor: [function, cgscc, module], options: {skip-uniform-regions: false}, fields: {0: skip-uniform-regions}, aliases: [createStructurizeCFGPass, StructurizeCFGPass]}
  tailcallelim: {anchor: [function, cgscc, module], options: {}, aliases: [TailCallElimPass, createTailCallEliminationPass, add_tail_call_elimination_pass]}
  tailduplication: {anchor: [machine-function, module], options: {}}
  thinlto: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  thinlto-pre-link: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  transform-warning: {anchor: [function, cgscc, module], options: {}, aliases: [WarnMissedTransformationsPass]}
  trigger-crash-function: {anchor: [function, cgscc, module], options: {}}
  trigger-crash-module: {anchor: [module], options: {}}
  trigger-verifier-error: {anchor: [module, function, cgscc, machine-function], options: {}}
  tsan: {anchor: [function, cgscc, module], options: {}, aliases: [ThreadSanitizerPass]}
  tsan-module: {anchor: [module], options: {}, aliases: [ModuleThreadSanitizerPass]}
  two-address-instruction: {anchor: [machine-function, module], options: {}}
  typepromotion: {anchor: [function, cgscc, module], options: {}, aliases: [TypePromotionPass]}
  tysan: {anchor: [module], options: {}, aliases: [TypeSanitizerPass]}
  unify-loop-exits: {anchor: [function, cgscc, module], options: {}, aliases: [UnifyLoopExitsPass, createUnifyLoopExitsPass]}
  unreachable-mbb-elimination: {anchor: [machine-function, module], options: {}}
  unreachableblockelim: {anchor: [function, cgscc, module], options: {}, aliases: [UnreachableBlockElimPass]}
  vector-combine: {anchor: [function, cgscc, module], options: {}, aliases: [VectorCombinePass]}
  verify: {anchor: [module, function, cgscc, machine-function], aliases: [VerifierPass, createVerifierPass, add_verifier]}
  view-callgraph: {anchor: [module], options: {}}
  view-cfg: {anchor: [function, cgscc, module], options: {}}
  view-cfg-only: {anchor: [function, cgscc, module], options: {}}
  view-dom: {anchor: [function, cgscc, module], options: {}}
  view-dom-only: {anchor: [function, cgscc, module], options: {}}
  view-post-dom: {anchor: [function, cgscc, module], options: {}}
  view-post-dom-only: {anchor: [function, cgscc, module], options: {}}
  wasm-eh-prepare: {anchor: [function, cgscc, module], options: {}, aliases: [WasmEHPreparePass]}
  wholeprogramdevirt: {anchor: [module], options: {}, aliases: [WholeProgramDevirtPass]}
  win-eh-prepare: {anchor: [function, cgscc, module], options: {demote-catchswitch-only: null}, aliases: [WinEHPreparePass]}
  xray-instrumentation: {anchor: [machine-function, module], options: {}}
  loweratomic: {removed: lower-atomic}
  lowerinvoke: {removed: lower-invoke}
  lowerswitch: {removed: lower-switch}
