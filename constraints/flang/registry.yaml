# Written by tests/packs/flang_registry.py from Flang's Passes.td files.
# Flang's pass managers nest implicitly, so a function pass may also be added to the module.
pipecheck: 1
registry:
  abstract-result: {options: {abstract-result-as-box: false}, fields: {passResultAsBox: abstract-result-as-box}, aliases: ['fir::createAbstractResultOpt']}
  acc-initialize-fir-analyses: {anchor: [builtin.module], options: {}, aliases: ['fir::acc::createACCInitializeFIRAnalyses']}
  add-debug-info: {anchor: [builtin.module], options: {debug-level: Full, is-optimized: false, file-name: '', dwarf-version: 0, split-dwarf-file: ''}, fields: {debugLevel: debug-level, isOptimized: is-optimized, inputFilename: file-name, dwarfVersion: dwarf-version, splitDwarfFile: split-dwarf-file}, aliases: ['fir::createAddDebugInfoPass']}
  annotate-constant: {options: {}, aliases: ['fir::createAnnotateConstantOperandsPass']}
  array-value-copy: {anchor: [func.func, builtin.module], options: {optimize-conflicts: false}, fields: {optimizeConflicts: optimize-conflicts}, aliases: ['fir::createArrayValueCopyPass']}
  boxed-procedure: {anchor: [builtin.module], options: {use-thunks: true}, fields: {useThunks: use-thunks}, aliases: ['fir::createBoxedProcedurePass']}
  bufferize-hlfir: {anchor: [builtin.module], options: {opt-empty-elementals: false}, fields: {optimizeEmptyElementals: opt-empty-elementals}, aliases: ['hlfir::createBufferizeHLFIR']}
  cfg-conversion: {options: {always-execute-loop-body: false, set-nsw: true}, fields: {forceLoopToExecuteOnce: always-execute-loop-body, setNSW: set-nsw}, aliases: ['fir::createCFGConversion']}
  cg-rewrite: {anchor: [builtin.module], options: {preserve-declare: false}, fields: {preserveDeclare: preserve-declare}, aliases: ['fir::createCodeGenRewrite']}
  character-conversion: {options: {use-runtime-calls: ''}, fields: {useRuntimeCalls: use-runtime-calls}, aliases: ['fir::createCharacterConversion']}
  compiler-generated-names: {anchor: [builtin.module], options: {}, aliases: ['fir::createCompilerGeneratedNamesConversion']}
  constant-argument-globalisation-opt: {anchor: [builtin.module], options: {}, aliases: ['fir::createConstantArgumentGlobalisationOpt']}
  convert-complex-pow: {anchor: [builtin.module], options: {}, aliases: ['fir::createConvertComplexPow']}
  convert-hlfir-to-fir: {anchor: [builtin.module], options: {}, aliases: ['hlfir::createConvertHLFIRtoFIR']}
  cuf-add-constructor: {anchor: [builtin.module], options: {}, aliases: ['fir::createCUFAddConstructor']}
  cuf-allocation-convert: {anchor: [builtin.module], options: {}, aliases: ['fir::createCUFAllocationConversion']}
  cuf-compute-shared-memory: {anchor: [builtin.module], options: {}, aliases: ['fir::createCUFComputeSharedMemoryOffsetsAndSize']}
  cuf-convert: {anchor: [builtin.module], options: {allocation-conversion: true}, fields: {allocationConversion: allocation-conversion}, aliases: ['fir::createCUFOpConversion']}
  cuf-device-global: {anchor: [builtin.module], options: {}, aliases: ['fir::createCUFDeviceGlobal']}
  cuf-function-rewrite: {options: {}, aliases: ['fir::createCUFFunctionRewrite']}
  cuf-gpu-convert-to-llvm: {anchor: [builtin.module], options: {}, aliases: ['fir::createCUFGPUToLLVMConversion']}
  cuf-launch-attach-attr: {options: {}, aliases: ['fir::createCUFLaunchAttachAttr']}
  cuf-predefined-var-to-gpu: {anchor: [func.func, builtin.module], options: {}, aliases: ['fir::createCUFPredefinedVarToGPU']}
  cuf-transform-device-func: {anchor: [builtin.module], options: {compute-capability: 0}, fields: {computeCap: compute-capability}, aliases: ['fir::createCUFDeviceFuncTransform']}
  demote-affine: {anchor: [func.func, builtin.module], options: {}, aliases: ['fir::createAffineDemotionPass']}
  external-name-interop: {anchor: [builtin.module], options: {append-underscore: true}, fields: {appendUnderscoreOpt: append-underscore}, aliases: ['fir::createExternalNameConversion']}
  fir-acc-recipe-bufferization: {anchor: [builtin.module], options: {}, aliases: ['fir::acc::createACCRecipeBufferization']}
  fir-add-alias-tags: {anchor: [builtin.module], options: {}, aliases: ['fir::createAddAliasTags']}
  fir-assumed-rank-op: {anchor: [builtin.module], options: {}, aliases: ['fir::createAssumedRankOpConversion']}
  fir-memref-dataflow-opt: {anchor: [func.func, builtin.module], options: {}, aliases: ['fir::createMemDataFlowOptPass']}
  fir-polymorphic-op: {anchor: [builtin.module], options: {}, aliases: ['fir::createPolymorphicOpConversion']}
  fir-to-llvm-ir: {anchor: [builtin.module], options: {target: '', datalayout: '', target-cpu: '', tune-cpu: '', target-features: '', apply-tbaa: false, type-descriptors-renamed-for-assembly: false}, fields: {forcedTargetTriple: target, forcedDataLayout: datalayout, forcedTargetCPU: target-cpu, forcedTuneCPU: tune-cpu, forcedTargetFeatures: target-features, applyTBAA: apply-tbaa, typeDescriptorsRenamedForAssembly: type-descriptors-renamed-for-assembly}, aliases: ['fir::createFIRToLLVMPass']}
  fir-to-scf: {options: {parallel-unordered: false}, fields: {parallelUnordered: parallel-unordered}, aliases: ['fir::createFIRToSCFPass']}
  flang-algebraic-simplification: {options: {}, aliases: ['fir::createAlgebraicSimplificationPass']}
  flang-licm: {anchor: [func.func, builtin.module], options: {}, aliases: ['fir::createLoopInvariantCodeMotion']}
  function-attr: {anchor: [func.func, builtin.module], options: {frame-pointer: null, instrument-function-entry: '', instrument-function-exit: '', no-infs-fp-math: false, no-nans-fp-math: false, approx-func-fp-math: false, no-signed-zeros-fp-math: false, unsafe-fp-math: false, mrecip: '', prefer-vector-width: '', tune-cpu: '', set-nocapture: false, set-noalias: false}, fields: {framePointerKind: frame-pointer, instrumentFunctionEntry: instrument-function-entry, instrumentFunctionExit: instrument-function-exit, noInfsFPMath: no-infs-fp-math, noNaNsFPMath: no-nans-fp-math, approxFuncFPMath: approx-func-fp-math, noSignedZerosFPMath: no-signed-zeros-fp-math, unsafeFPMath: unsafe-fp-math, reciprocals: mrecip, preferVectorWidth: prefer-vector-width, tuneCPU: tune-cpu, setNoCapture: set-nocapture, setNoAlias: set-noalias}, aliases: ['fir::createFunctionAttr']}
  gen-runtime-calls-for-test: {anchor: [builtin.module], options: {do-generate-calls: false}, fields: {doGenerateCalls: do-generate-calls}, aliases: ['fir::createGenRuntimeCallsForTest']}
  hlfir-expression-simplification: {options: {}, aliases: ['hlfir::createExpressionSimplification']}
  inline-elementals: {options: {}, aliases: ['hlfir::createInlineElementals']}
  inline-hlfir-assign: {options: {}, aliases: ['hlfir::createInlineHLFIRAssign']}
  inline-hlfir-copy-in: {options: {}, aliases: ['hlfir::createInlineHLFIRCopyIn']}
  loop-versioning: {anchor: [func.func, builtin.module], options: {}, aliases: ['fir::createLoopVersioning']}
  lower-hlfir-intrinsics: {anchor: [builtin.module], options: {}, aliases: ['hlfir::createLowerHLFIRIntrinsics']}
  lower-hlfir-ordered-assignments: {anchor: [builtin.module], options: {fuse-assignments: false}, fields: {tryFusingAssignments: fuse-assignments}, aliases: ['hlfir::createLowerHLFIROrderedAssignments']}
  lower-nontemporal: {anchor: [func.func, builtin.module], options: {}, aliases: ['flangomp::createLowerNontemporalPass']}
  lower-repack-arrays: {anchor: [builtin.module], options: {}, aliases: ['fir::createLowerRepackArraysPass']}
  lower-workdistribute: {anchor: [builtin.module], options: {}, aliases: ['flangomp::createLowerWorkdistribute']}
  lower-workshare: {anchor: [builtin.module], options: {}, aliases: ['flangomp::createLowerWorkshare']}
  memory-allocation-opt: {anchor: [func.func, builtin.module], options: {dynamic-array-on-heap: false, maximum-array-alloc-size: null}, fields: {dynamicArrayOnHeap: dynamic-array-on-heap, maxStackArraySize: maximum-array-alloc-size}, aliases: ['fir::createMemoryAllocationOpt']}
  mif-convert: {anchor: [builtin.module], options: {}, aliases: ['fir::createMIFOpConversion']}
  omp-automap-to-target-data: {anchor: [builtin.module], options: {}, aliases: ['flangomp::createAutomapToTargetDataPass']}
  omp-do-concurrent-conversion: {anchor: [builtin.module], options: {map-to: none}, fields: {mapTo: map-to}, aliases: ['flangomp::createDoConcurrentConversionPass']}
  omp-function-filtering: {options: {}, aliases: ['flangomp::createFunctionFilteringPass']}
  omp-generic-loop-conversion: {anchor: [func.func, builtin.module], options: {}, aliases: ['flangomp::createGenericLoopConversionPass']}
  omp-map-info-finalization: {anchor: [builtin.module], options: {}, aliases: ['flangomp::createMapInfoFinalizationPass']}
  omp-maps-for-privatized-symbols: {anchor: [func.func, builtin.module], options: {}, aliases: ['flangomp::createMapsForPrivatizedSymbolsPass']}
  omp-mark-declare-target: {anchor: [builtin.module], options: {}, aliases: ['flangomp::createMarkDeclareTargetPass']}
  omp-simd-only: {anchor: [builtin.module], options: {}, aliases: ['flangomp::createSimdOnlyPass']}
  opt-bufferization: {options: {}, aliases: ['hlfir::createOptimizedBufferization']}
  optimize-array-repacking: {anchor: [func.func, builtin.module], options: {}, aliases: ['fir::createOptimizeArrayRepacking']}
  promote-to-affine: {anchor: [func.func, builtin.module], options: {}, aliases: ['fir::createPromoteToAffinePass']}
  propagate-fortran-attrs: {options: {}, aliases: ['hlfir::createPropagateFortranVariableAttributes']}
  set-runtime-call-attrs: {anchor: [func.func, builtin.module], options: {}, aliases: ['fir::createSetRuntimeCallAttributes']}
  simplify-fir-operations: {anchor: [builtin.module], options: {prefer-inline-implementation: false}, fields: {preferInlineImplementation: prefer-inline-implementation}, aliases: ['fir::createSimplifyFIROperations']}
  simplify-hlfir-intrinsics: {options: {allow-new-side-effects: false}, fields: {allowNewSideEffects: allow-new-side-effects}, aliases: ['hlfir::createSimplifyHLFIRIntrinsics']}
  simplify-intrinsics: {anchor: [builtin.module], options: {enable-experimental: false}, fields: {enableExperimental: enable-experimental}, aliases: ['fir::createSimplifyIntrinsics']}
  simplify-region-lite: {anchor: [builtin.module], options: {}, aliases: ['fir::createSimplifyRegionLite']}
  stack-arrays: {anchor: [func.func, builtin.module], options: {}, aliases: ['fir::createStackArrays']}
  stack-reclaim: {options: {}, aliases: ['fir::createStackReclaim']}
  target-rewrite: {anchor: [builtin.module], options: {target: '', target-cpu: '', tune-cpu: '', target-features: '', no-character-conversion: false, no-complex-conversion: false, no-struct-conversion: false}, fields: {forcedTargetTriple: target, forcedTargetCPU: target-cpu, forcedTuneCPU: tune-cpu, forcedTargetFeatures: target-features, noCharacterConversion: no-character-conversion, noComplexConversion: no-complex-conversion, noStructConversion: no-struct-conversion}, aliases: ['fir::createTargetRewritePass']}
  vscale-attr: {anchor: [func.func, builtin.module], options: {vscale-range: null}, fields: {vscaleRange: vscale-range}, aliases: ['fir::createVScaleAttr']}
