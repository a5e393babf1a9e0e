# Made by `pipecheck registry`.
pipecheck: 1
registry:
  acc-if-clause-lowering: {anchor: [func.func], options: {}, aliases: ['mlir::acc::createACCIfClauseLowering']}
  acc-implicit-data: {anchor: [builtin.module], options: {enable-implicit-reduction-copy: true}, fields: {enableImplicitReductionCopy: enable-implicit-reduction-copy}, aliases: ['mlir::acc::createACCImplicitData']}
  acc-implicit-declare: {anchor: [builtin.module], options: {}, aliases: ['mlir::acc::createACCImplicitDeclare']}
  acc-implicit-routine: {anchor: [builtin.module], options: {device-type: none}, fields: {deviceType: device-type}, aliases: ['mlir::acc::createACCImplicitRoutine']}
  acc-legalize-serial: {anchor: [func.func], options: {}, aliases: ['mlir::acc::createACCLegalizeSerial']}
  acc-loop-tiling: {anchor: [func.func], options: {default-tile-size: 32}, fields: {defaultTileSize: default-tile-size}, aliases: ['mlir::acc::createACCLoopTiling']}
  acc-specialize-for-device: {anchor: [func.func], options: {}, aliases: ['mlir::acc::createACCSpecializeForDevice']}
  acc-specialize-for-host: {anchor: [func.func], options: {enable-host-fallback: false}, fields: {enableHostFallback: enable-host-fallback}, aliases: ['mlir::acc::createACCSpecializeForHost']}
  affine-data-copy-generate: {anchor: [func.func], options: {fast-mem-capacity: null, fast-mem-space: 1, generate-dma: false, min-dma-transfer: 1024, slow-mem-space: 0, skip-non-unit-stride-loops: false, tag-mem-space: 0}, fields: {fastMemoryCapacity: fast-mem-capacity, fastMemorySpace: fast-mem-space, generateDma: generate-dma, minDmaTransferSize: min-dma-transfer, slowMemorySpace: slow-mem-space, skipNonUnitStrideLoops: skip-non-unit-stride-loops, tagMemorySpace: tag-mem-space}, aliases: ['mlir::affine::createAffineDataCopyGenerationPass']}
  affine-expand-index-ops: {options: {}, aliases: ['mlir::affine::createAffineExpandIndexOpsPass']}
  affine-expand-index-ops-as-affine: {options: {}, aliases: ['mlir::affine::createAffineExpandIndexOpsAsAffinePass']}
  affine-fold-memref-alias-ops: {options: {}, aliases: ['mlir::affine::createAffineFoldMemRefAliasOps']}
  affine-loop-coalescing: {anchor: [func.func], options: {}, aliases: ['mlir::affine::createLoopCoalescingPass']}
  affine-loop-fusion: {options: {compute-tolerance: 0.30, fast-mem-space: 0, local-buf-threshold: 0, maximal: false, mode: greedy}, fields: {computeToleranceThreshold: compute-tolerance, fastMemorySpace: fast-mem-space, localBufSizeThreshold: local-buf-threshold, maximalFusion: maximal, affineFusionMode: mode}, aliases: ['mlir::affine::createLoopFusionPass']}
  affine-loop-invariant-code-motion: {anchor: [func.func], options: {}, aliases: ['mlir::affine::createAffineLoopInvariantCodeMotionPass']}
  affine-loop-normalize: {anchor: [func.func], options: {promote-single-iter: true}, fields: {promoteSingleIter: promote-single-iter}, aliases: ['mlir::affine::createAffineLoopNormalizePass']}
  affine-loop-tile: {anchor: [func.func], options: {cache-size: 512, separate: false, tile-size: 0, tile-sizes: ''}, fields: {cacheSizeInKiB: cache-size, separate: separate, tileSize: tile-size, tileSizes: tile-sizes}, aliases: ['mlir::affine::createLoopTilingPass']}
  affine-loop-unroll: {options: {unroll-factor: 4, unroll-up-to-factor: false, unroll-num-reps: 1, unroll-full-threshold: 1, cleanup-unroll: false}, fields: {unrollFactor: unroll-factor, unrollUpToFactor: unroll-up-to-factor, numRepetitions: unroll-num-reps, unrollFullThreshold: unroll-full-threshold, cleanUpUnroll: cleanup-unroll}, aliases: ['mlir::affine::createLoopUnrollPass']}
  affine-loop-unroll-jam: {options: {unroll-jam-factor: 4}, fields: {unrollJamFactor: unroll-jam-factor}, aliases: ['mlir::affine::createLoopUnrollAndJamPass']}
  affine-parallelize: {anchor: [func.func], options: {max-nested: null, parallel-reductions: false}, fields: {maxNested: max-nested, parallelReductions: parallel-reductions}, aliases: ['mlir::affine::createAffineParallelize', 'mlir::affine::createAffineParallelizePass']}
  affine-pipeline-data-transfer: {anchor: [func.func], options: {}, aliases: ['mlir::affine::createPipelineDataTransferPass']}
  affine-raise-from-memref: {anchor: [func.func], options: {}, aliases: ['mlir::affine::createRaiseMemrefToAffine']}
  affine-scalrep: {anchor: [func.func], options: {}, aliases: ['mlir::affine::createAffineScalarReplacementPass']}
  affine-simplify-min-max: {options: {}, aliases: ['mlir::affine::createSimplifyAffineMinMaxPass']}
  affine-simplify-structures: {anchor: [func.func], options: {}, aliases: ['mlir::affine::createSimplifyAffineStructuresPass']}
  affine-super-vectorize: {anchor: [func.func], options: {virtual-vector-size: '', test-fastest-varying: '', vectorize-reductions: false}, fields: {vectorSizes: virtual-vector-size, fastestVaryingPattern: test-fastest-varying, vectorizeReductions: vectorize-reductions}, aliases: ['mlir::affine::createAffineVectorize', 'mlir::createSuperVectorizePass']}
  amdgpu-emulate-atomics: {options: {chipset: gfx000}, fields: {chipset: chipset}, aliases: ['mlir::amdgpu::createAmdgpuEmulateAtomicsPass']}
  amdgpu-fold-memrefs-ops: {options: {}, aliases: ['mlir::amdgpu::createAmdgpuFoldMemRefOpsPass']}
  amdgpu-maskedload-to-load: {options: {}, aliases: ['mlir::amdgpu::createAmdgpuMaskedloadToLoadPass']}
  amdgpu-resolve-strided-metadata: {options: {}, aliases: ['mlir::amdgpu::createAmdgpuResolveStridedMetadataPass']}
  arith-bufferize: {aliases: ['mlir::arith::createArithBufferizePass', 'mlir::arith::createArithmeticBufferizePass']}
  arith-emulate-unsupported-floats: {options: {source-types: '', target-type: f32}, fields: {sourceTypeStrs: source-types, targetTypeStr: target-type}, aliases: ['mlir::arith::createArithEmulateUnsupportedFloats']}
  arith-emulate-wide-int: {options: {widest-int-supported: 32}, fields: {widestIntSupported: widest-int-supported}, aliases: ['mlir::arith::createArithEmulateWideInt']}
  arith-expand: {options: {include-bf16: false, include-f8e8m0: false, include-f4e2m1: false}, fields: {includeBf16: include-bf16, includeF8E8M0: include-f8e8m0, includeF4E2M1: include-f4e2m1}, aliases: ['mlir::arith::createArithExpandOpsPass', 'mlir::arith::createArithmeticExpandOpsPass']}
  arith-int-narrowing: {aliases: ['mlir::arith::createArithIntNarrowing']}
  arith-int-range-narrowing: {options: {int-bitwidths-supported: ''}, fields: {bitwidthsSupported: int-bitwidths-supported}, aliases: ['mlir::arith::createArithIntRangeNarrowing']}
  arith-unsigned-when-equivalent: {options: {}, aliases: ['mlir::arith::createArithUnsignedWhenEquivalentPass', 'mlir::arith::createArithmeticUnsignedWhenEquivalentPass']}
  arm-neon-2d-to-intr: {options: {}, aliases: ['mlir::createConvertArmNeon2dToIntrPass']}
  arm-sme-outer-product-fusion: {anchor: [func.func], options: {}, aliases: ['mlir::arm_sme::createOuterProductFusionPass']}
  arm-sme-vector-legalization: {anchor: [builtin.module], options: {}, aliases: ['mlir::arm_sme::createVectorLegalizationPass']}
  arm-sve-legalize-vector-storage: {anchor: [func.func], options: {}, aliases: ['mlir::arm_sve::createLegalizeVectorStoragePass']}
  async-func-to-async-runtime: {anchor: [builtin.module], options: {}, aliases: ['mlir::createAsyncFuncToAsyncRuntimePass']}
  async-parallel-for: {anchor: [builtin.module], options: {async-dispatch: true, num-workers: 8, min-task-size: 1000}, fields: {asyncDispatch: async-dispatch, numWorkerThreads: num-workers, minTaskSize: min-task-size}, aliases: ['mlir::createAsyncParallelForPass']}
  async-runtime-policy-based-ref-counting: {options: {}, aliases: ['mlir::createAsyncRuntimePolicyBasedRefCountingPass']}
  async-runtime-ref-counting: {options: {}, aliases: ['mlir::createAsyncRuntimeRefCountingPass']}
  async-runtime-ref-counting-opt: {options: {}, aliases: ['mlir::createAsyncRuntimeRefCountingOptPass']}
  async-to-async-runtime: {anchor: [builtin.module], options: {}, aliases: ['mlir::createAsyncToAsyncRuntimePass']}
  bubble-down-memory-space-casts: {options: {}, aliases: ['mlir::createBubbleDownMemorySpaceCasts']}
  buffer-deallocation: {aliases: ['mlir::bufferization::createBufferDeallocationPass']}
  buffer-deallocation-pipeline: {opaque: true}
  buffer-deallocation-simplification: {options: {}, aliases: ['mlir::bufferization::createBufferDeallocationSimplificationPass']}
  buffer-hoisting: {anchor: [func.func], options: {}, aliases: ['mlir::bufferization::createBufferHoistingPass']}
  buffer-loop-hoisting: {anchor: [func.func], options: {}, aliases: ['mlir::bufferization::createBufferLoopHoistingPass']}
  buffer-results-to-out-params: {anchor: [builtin.module], options: {add-result-attr: false, hoist-static-allocs: false, hoist-dynamic-allocs: false, modify-public-functions: false}, fields: {addResultAttribute: add-result-attr, hoistStaticAllocs: hoist-static-allocs, hoistDynamicAllocs: hoist-dynamic-allocs, modifyPublicFunctions: modify-public-functions}, aliases: ['mlir::bufferization::createBufferResultsToOutParamsPass']}
  bufferization-bufferize: {aliases: ['mlir::bufferization::createBufferizationBufferizePass']}
  bufferization-lower-deallocations: {options: {}, aliases: ['mlir::bufferization::createLowerDeallocationsPass']}
  canonicalize: {options: {top-down: true, region-simplify: normal, max-iterations: 10, max-num-rewrites: -1, test-convergence: false, disable-patterns: '', enable-patterns: ''}, fields: {topDownProcessingEnabled: top-down, regionSimplifyLevel: region-simplify, maxIterations: max-iterations, maxNumRewrites: max-num-rewrites, testConvergence: test-convergence, disabledPatterns: disable-patterns, enabledPatterns: enable-patterns}, aliases: ['mlir::createCanonicalizerPass']}
  composite-fixed-point-pass: {options: {name: CompositeFixedPointPass, pipeline: '', max-iterations: 10}, fields: {name: name, pipelineStr: pipeline, maxIter: max-iterations}, aliases: ['mlir::createCompositeFixedPointPass']}
  control-flow-sink: {options: {}, aliases: ['mlir::createControlFlowSinkPass']}
  convert-affine-for-to-gpu: {options: {gpu-block-dims: 1, gpu-thread-dims: 1}, fields: {numBlockDims: gpu-block-dims, numThreadDims: gpu-thread-dims}, aliases: ['mlir::createConvertAffineForToGPUPass', 'mlir::createAffineForToGPUPass']}
  convert-amdgpu-to-rocdl: {options: {chipset: gfx000}, fields: {chipset: chipset}, aliases: ['mlir::createConvertAMDGPUToROCDLPass']}
  convert-arith-to-amdgpu: {options: {chipset: gfx000, saturate-fp8-truncf: false, allow-packed-f16-round-to-zero: false}, fields: {chipset: chipset, saturateFP8Truncf: saturate-fp8-truncf, allowPackedF16Rtz: allow-packed-f16-round-to-zero}, aliases: ['mlir::createArithToAMDGPUConversionPass']}
  convert-arith-to-apfloat: {anchor: [builtin.module], options: {}, aliases: ['mlir::createArithToAPFloatConversionPass']}
  convert-arith-to-arm-sme: {options: {}, aliases: ['mlir::createArithToArmSMEConversionPass']}
  convert-arith-to-emitc: {options: {}, aliases: ['mlir::createConvertArithToEmitC']}
  convert-arith-to-llvm: {options: {index-bitwidth: 0}, fields: {indexBitwidth: index-bitwidth}, aliases: ['mlir::createArithToLLVMConversionPass', 'mlir::arith::createConvertArithmeticToLLVMPass']}
  convert-arith-to-spirv: {options: {emulate-lt-32-bit-scalar-types: true, emulate-unsupported-float-types: true}, fields: {emulateLT32BitScalarTypes: emulate-lt-32-bit-scalar-types, emulateUnsupportedFloatTypes: emulate-unsupported-float-types}, aliases: ['mlir::createConvertArithToSPIRVPass', 'mlir::arith::createConvertArithmeticToSPIRVPass']}
  convert-arm-sme-to-llvm: {options: {dump-tile-live-ranges: false}, fields: {dumpTileLiveRanges: dump-tile-live-ranges}, aliases: ['mlir::createConvertArmSMEToLLVMPass']}
  convert-arm-sme-to-scf: {options: {}, aliases: ['mlir::createConvertArmSMEToSCFPass']}
  convert-async-to-llvm: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertAsyncToLLVMPass']}
  convert-bufferization-to-memref: {options: {}, aliases: ['mlir::createConvertBufferizationToMemRefPass', 'mlir::createBufferizationToMemRefPass']}
  convert-cf-to-llvm: {anchor: [builtin.module], options: {index-bitwidth: 0}, fields: {indexBitwidth: index-bitwidth}, aliases: ['mlir::createConvertControlFlowToLLVMPass']}
  convert-cf-to-spirv: {options: {emulate-lt-32-bit-scalar-types: true, emulate-unsupported-float-types: true}, fields: {emulateLT32BitScalarTypes: emulate-lt-32-bit-scalar-types, emulateUnsupportedFloatTypes: emulate-unsupported-float-types}, aliases: ['mlir::createConvertControlFlowToSPIRVPass']}
  convert-complex-to-libm: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertComplexToLibm', 'mlir::createConvertComplexToLibmPass']}
  convert-complex-to-llvm: {options: {complex-range: basic}, fields: {complexRange: complex-range}, aliases: ['mlir::createConvertComplexToLLVMPass']}
  convert-complex-to-rocdl-library-calls: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertComplexToROCDLLibraryCalls']}
  convert-complex-to-spirv: {options: {}, aliases: ['mlir::createConvertComplexToSPIRVPass']}
  convert-complex-to-standard: {options: {complex-range: improved}, fields: {complexRange: complex-range}, aliases: ['mlir::createConvertComplexToStandardPass']}
  convert-elementwise-to-linalg: {options: {}, aliases: ['mlir::createConvertElementwiseToLinalgPass']}
  convert-func-to-emitc: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertFuncToEmitC']}
  convert-func-to-llvm: {anchor: [builtin.module], options: {use-bare-ptr-memref-call-conv: false, index-bitwidth: 0}, fields: {useBarePtrCallConv: use-bare-ptr-memref-call-conv, indexBitwidth: index-bitwidth}, aliases: ['mlir::createConvertFuncToLLVMPass']}
  convert-func-to-spirv: {options: {emulate-lt-32-bit-scalar-types: true, emulate-unsupported-float-types: true}, fields: {emulateLT32BitScalarTypes: emulate-lt-32-bit-scalar-types, emulateUnsupportedFloatTypes: emulate-unsupported-float-types}, aliases: ['mlir::createConvertFuncToSPIRVPass']}
  convert-gpu-to-llvm-spv: {anchor: [gpu.module], options: {use-64bit-index: false}, fields: {use64bitIndex: use-64bit-index}, aliases: ['mlir::createConvertGpuOpsToLLVMSPVOps']}
  convert-gpu-to-nvvm: {anchor: [gpu.module], options: {index-bitwidth: 0, has-redux: false, use-bare-ptr-memref-call-conv: false, allow-pattern-rollback: true, allowed-dialects: ''}, fields: {indexBitwidth: index-bitwidth, hasRedux: has-redux, useBarePtrCallConv: use-bare-ptr-memref-call-conv, allowPatternRollback: allow-pattern-rollback, allowedDialects: allowed-dialects}, aliases: ['mlir::createConvertGpuOpsToNVVMOps', 'mlir::createLowerGpuOpsToNVVMOpsPass']}
  convert-gpu-to-rocdl: {anchor: [gpu.module], options: {chipset: gfx000, index-bitwidth: 0, use-bare-ptr-memref-call-conv: false, runtime: unknown, allowed-dialects: ''}, fields: {chipset: chipset, indexBitwidth: index-bitwidth, useBarePtrCallConv: use-bare-ptr-memref-call-conv, runtime: runtime, allowedDialects: allowed-dialects}, aliases: ['mlir::createConvertGpuOpsToROCDLOps', 'mlir::createLowerGpuOpsToROCDLOpsPass']}
  convert-gpu-to-spirv: {anchor: [builtin.module], options: {use-64bit-index: false}, fields: {use64bitIndex: use-64bit-index}, aliases: ['mlir::createConvertGPUToSPIRVPass']}
  convert-index-to-llvm: {options: {index-bitwidth: 0}, fields: {indexBitwidth: index-bitwidth}, aliases: ['mlir::createConvertIndexToLLVMPass']}
  convert-index-to-spirv: {options: {use-64bit-index: false}, fields: {use64bitIndex: use-64bit-index}, aliases: ['mlir::createConvertIndexToSPIRVPass']}
  convert-linalg-to-affine-loops: {options: {}, aliases: ['mlir::createConvertLinalgToAffineLoopsPass']}
  convert-linalg-to-llvm: {aliases: ['mlir::createConvertLinalgToLLVMPass']}
  convert-linalg-to-loops: {options: {}, aliases: ['mlir::createConvertLinalgToLoopsPass']}
  convert-linalg-to-parallel-loops: {options: {}, aliases: ['mlir::createConvertLinalgToParallelLoopsPass']}
  convert-linalg-to-std: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertLinalgToStandardPass']}
  convert-math-to-apfloat: {anchor: [builtin.module], options: {}, aliases: ['mlir::createMathToAPFloatConversionPass']}
  convert-math-to-emitc: {options: {language-target: c99}, fields: {languageTarget: language-target}, aliases: ['mlir::createConvertMathToEmitC']}
  convert-math-to-funcs: {anchor: [builtin.module], options: {min-width-of-fpowi-exponent: 1, convert-ctlz: false}, fields: {minWidthOfFPowIExponent: min-width-of-fpowi-exponent, convertCtlz: convert-ctlz}, aliases: ['mlir::createConvertMathToFuncs']}
  convert-math-to-libm: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertMathToLibmPass']}
  convert-math-to-llvm: {options: {approximate-log1p: true}, fields: {approximateLog1p: approximate-log1p}, aliases: ['mlir::createConvertMathToLLVMPass']}
  convert-math-to-rocdl: {anchor: [builtin.module], options: {chipset: ''}, fields: {chipset: chipset}, aliases: ['mlir::createConvertMathToROCDL']}
  convert-math-to-spirv: {options: {}, aliases: ['mlir::createConvertMathToSPIRVPass']}
  convert-math-to-xevm: {options: {convert-arith: true}, fields: {convertArith: convert-arith}, aliases: ['mlir::createConvertMathToXeVM']}
  convert-memref-to-emitc: {anchor: [builtin.module], options: {lower-to-cpp: false}, fields: {lowerToCpp: lower-to-cpp}, aliases: ['mlir::createConvertMemRefToEmitC']}
  convert-memref-to-llvm: {aliases: ['mlir::createMemRefToLLVMConversionPass', 'mlir::createMemRefToLLVMPass']}
  convert-memref-to-spirv: {options: {bool-num-bits: 8, use-64bit-index: false}, fields: {boolNumBits: bool-num-bits, use64bitIndex: use-64bit-index}, aliases: ['mlir::createConvertMemRefToSPIRVPass']}
  convert-nvgpu-to-nvvm: {options: {}, aliases: ['mlir::createConvertNVGPUToNVVMPass']}
  convert-nvvm-to-llvm: {options: {}, aliases: ['mlir::createConvertNVVMToLLVMPass']}
  convert-openacc-to-scf: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertOpenACCToSCFPass']}
  convert-openmp-to-llvm: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertOpenMPToLLVMPass']}
  convert-parallel-loops-to-gpu: {options: {}, aliases: ['mlir::createConvertParallelLoopToGpuPass', 'mlir::createParallelLoopToGpuPass']}
  convert-pdl-to-pdl-interp: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertPDLToPDLInterpPass', 'mlir::createPDLToPDLInterpPass']}
  convert-scf-to-cf: {options: {allow-pattern-rollback: true}, fields: {allowPatternRollback: allow-pattern-rollback}, aliases: ['mlir::createSCFToControlFlowPass', 'mlir::createConvertSCFToCFPass']}
  convert-scf-to-emitc: {options: {}, aliases: ['mlir::createSCFToEmitC']}
  convert-scf-to-openmp: {anchor: [builtin.module], options: {num-threads: 0}, fields: {numThreads: num-threads}, aliases: ['mlir::createConvertSCFToOpenMPPass']}
  convert-scf-to-spirv: {options: {}, aliases: ['mlir::createSCFToSPIRV', 'mlir::createConvertSCFToSPIRVPass']}
  convert-shape-constraints: {options: {}, aliases: ['mlir::createConvertShapeConstraintsPass']}
  convert-shape-to-std: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertShapeToStandardPass']}
  convert-shard-to-mpi: {options: {}, aliases: ['mlir::createConvertShardToMPIPass']}
  convert-spirv-to-llvm: {anchor: [builtin.module], options: {client-api: Unknown}, fields: {clientAPI: client-api}, aliases: ['mlir::createConvertSPIRVToLLVMPass']}
  convert-tensor-to-linalg: {anchor: [builtin.module], options: {}, aliases: ['mlir::createConvertTensorToLinalgPass']}
  convert-tensor-to-spirv: {options: {emulate-lt-32-bit-scalar-types: true, emulate-unsupported-float-types: true}, fields: {emulateLT32BitScalarTypes: emulate-lt-32-bit-scalar-types, emulateUnsupportedFloatTypes: emulate-unsupported-float-types}, aliases: ['mlir::createConvertTensorToSPIRVPass']}
  convert-to-emitc: {options: {filter-dialects: ''}, fields: {filterDialects: filter-dialects}, aliases: ['mlir::createConvertToEmitC']}
  convert-to-llvm: {options: {filter-dialects: '', dynamic: false, allow-pattern-rollback: true}, fields: {filterDialects: filter-dialects, useDynamic: dynamic, allowPatternRollback: allow-pattern-rollback}, aliases: ['mlir::createConvertToLLVMPass']}
  convert-ub-to-llvm: {options: {index-bitwidth: 0}, fields: {indexBitwidth: index-bitwidth}, aliases: ['mlir::createUBToLLVMConversionPass']}
  convert-ub-to-spirv: {options: {}, aliases: ['mlir::createUBToSPIRVConversionPass']}
  convert-vector-to-amx: {options: {}, aliases: ['mlir::createConvertVectorToAMX']}
  convert-vector-to-arm-sme: {options: {}, aliases: ['mlir::createConvertVectorToArmSMEPass']}
  convert-vector-to-gpu: {options: {use-nvgpu: false}, fields: {useNvGpu: use-nvgpu}, aliases: ['mlir::createConvertVectorToGPUPass']}
  convert-vector-to-llvm: {options: {reassociate-fp-reductions: false, force-32bit-vector-indices: true, use-vector-alignment: false, enable-amx: false, enable-arm-neon: false, enable-arm-sve: false, enable-arm-i8mm: false, enable-arm-bf16: false, enable-x86vector: false, vector-contract-lowering: dot, vector-transpose-lowering: eltwise}, fields: {reassociateFPReductions: reassociate-fp-reductions, force32BitVectorIndices: force-32bit-vector-indices, useVectorAlignment: use-vector-alignment, amx: enable-amx, armNeon: enable-arm-neon, armSVE: enable-arm-sve, armI8MM: enable-arm-i8mm, armBF16: enable-arm-bf16, x86Vector: enable-x86vector, vectorContractLowering: vector-contract-lowering, vectorTransposeLowering: vector-transpose-lowering}, aliases: ['mlir::createConvertVectorToLLVMPass']}
  convert-vector-to-scf: {options: {full-unroll: false, target-rank: 1, lower-tensors: false, lower-scalable: false}, fields: {fullUnroll: full-unroll, targetRank: target-rank, lowerTensors: lower-tensors, lowerScalable: lower-scalable}, aliases: ['mlir::createConvertVectorToSCFPass']}
  convert-vector-to-spirv: {options: {}, aliases: ['mlir::createConvertVectorToSPIRVPass']}
  convert-vector-to-xegpu: {options: {}, aliases: ['mlir::createConvertVectorToXeGPU']}
  convert-xegpu-to-xevm: {options: {}, aliases: ['mlir::createConvertXeGPUToXeVMPass']}
  convert-xevm-to-llvm: {options: {}, aliases: ['mlir::createConvertXeVMToLLVMPass']}
  cse: {options: {}, aliases: ['mlir::createCSEPass']}
  decorate-spirv-composite-type-layout: {anchor: [builtin.module], options: {}, aliases: ['mlir::spirv::createSPIRVCompositeTypeLayoutPass', 'mlir::spirv::createDecorateSPIRVCompositeTypeLayoutPass']}
  drop-equivalent-buffer-results: {anchor: [builtin.module], options: {}, aliases: ['mlir::bufferization::createDropEquivalentBufferResultsPass']}
  duplicate-function-elimination: {anchor: [builtin.module], options: {}, aliases: ['mlir::func::createDuplicateFunctionEliminationPass']}
  eliminate-empty-tensors: {options: {}, aliases: ['mlir::bufferization::createEmptyTensorEliminationPass']}
  empty-tensor-to-alloc-tensor: {options: {}, aliases: ['mlir::bufferization::createEmptyTensorToAllocTensorPass']}
  enable-arm-streaming: {anchor: [func.func], options: {streaming-mode: streaming, za-mode: disabled, if-required-by-ops: false, if-scalable-and-supported: false}, fields: {streamingMode: streaming-mode, zaMode: za-mode, ifRequiredByOps: if-required-by-ops, ifScalableAndSupported: if-scalable-and-supported}, aliases: ['mlir::arm_sme::createEnableArmStreamingPass']}
  ensure-debug-info-scope-on-llvm-func: {anchor: [builtin.module], options: {emission-kind: LineTablesOnly}, fields: {emissionKind: emission-kind}, aliases: ['mlir::LLVM::createDIScopeForLLVMFuncOpPass']}
  expand-realloc: {options: {emit-deallocs: true}, fields: {emitDeallocs: emit-deallocs}, aliases: ['mlir::memref::createExpandReallocPass']}
  expand-strided-metadata: {options: {}, aliases: ['mlir::memref::createExpandStridedMetadataPass']}
  finalize-memref-to-llvm: {anchor: [builtin.module], options: {use-aligned-alloc: false, index-bitwidth: 0, use-generic-functions: false}, fields: {useAlignedAlloc: use-aligned-alloc, indexBitwidth: index-bitwidth, useGenericFunctions: use-generic-functions}, aliases: ['mlir::createFinalizeMemRefToLLVMConversionPass']}
  finalizing-bufferize: {aliases: ['mlir::bufferization::createFinalizingBufferizePass']}
  flatten-memref: {options: {}, aliases: ['mlir::memref::createFlattenMemrefsPass']}
  fold-memref-alias-ops: {options: {}, aliases: ['mlir::memref::createFoldMemRefAliasOpsPass', 'mlir::memref::createFoldSubViewOpsPass']}
  fold-tensor-subset-ops: {options: {}, aliases: ['mlir::tensor::createFoldTensorSubsetOpsPass']}
  form-expressions: {options: {}, aliases: ['mlir::emitc::createFormExpressionsPass']}
  func-bufferize: {aliases: ['mlir::func::createFuncBufferizePass']}
  generate-runtime-verification: {options: {verbose-level: 1}, fields: {verboseLevel: verbose-level}, aliases: ['mlir::createGenerateRuntimeVerificationPass']}
  gpu-async-region: {anchor: [func.func], options: {}, aliases: ['mlir::createGpuAsyncRegionPass']}
  gpu-decompose-memrefs: {options: {}, aliases: ['mlir::createGpuDecomposeMemrefsPass']}
  gpu-eliminate-barriers: {anchor: [func.func], options: {}, aliases: ['mlir::createGpuEliminateBarriers']}
  gpu-kernel-outlining: {anchor: [builtin.module], options: {data-layout-str: ''}, fields: {dataLayoutStr: data-layout-str}, aliases: ['mlir::createGpuKernelOutliningPass']}
  gpu-launch-sink-index-computations: {options: {}, aliases: ['mlir::createGpuLaunchSinkIndexComputationsPass', 'mlir::createGpuLauchSinkIndexComputationsPass']}
  gpu-lower-to-nvvm-pipeline: {opaque: true}
  gpu-lower-to-xevm-pipeline: {opaque: true}
  gpu-map-parallel-loops: {anchor: [func.func], options: {mapping-policy: outermost-first}, fields: {mappingPolicyStr: mapping-policy}, aliases: ['mlir::createGpuMapParallelLoopsPass']}
  gpu-module-to-binary: {options: {toolkit: '', l: '', opts: '', format: fatbin, section: ''}, fields: {toolkitPath: toolkit, linkFiles: l, cmdOptions: opts, compilationTarget: format, elfSection: section}, aliases: ['mlir::createGpuModuleToBinaryPass']}
  gpu-to-llvm: {anchor: [builtin.module], options: {use-bare-pointers-for-host: false, use-bare-pointers-for-kernels: false, intersperse-sizes-for-kernels: false}, fields: {hostBarePtrCallConv: use-bare-pointers-for-host, kernelBarePtrCallConv: use-bare-pointers-for-kernels, kernelIntersperseSizeCallConv: intersperse-sizes-for-kernels}, aliases: ['mlir::createGpuToLLVMConversionPass']}
  inline: {options: {default-pipeline: canonicalize, op-pipelines: '', max-iterations: 4, inlining-threshold: null}, fields: {defaultPipelineStr: default-pipeline, opPipelineList: op-pipelines, maxInliningIterations: max-iterations, inliningThreshold: inlining-threshold}, aliases: ['mlir::createInlinerPass']}
  int-range-optimizations: {options: {}, aliases: ['mlir::arith::createArithIntRangeOpts', 'mlir::arith::createIntRangeOptimizationsPass']}
  lift-cf-to-scf: {options: {}, aliases: ['mlir::createLiftControlFlowToSCFPass']}
  linalg-block-pack-matmul: {options: {block-factors: '', allow-padding: true, mnk-padded-multiples: '', mnk-order: '', lhs-transpose-outer-blocks: false, lhs-transpose-inner-blocks: false, rhs-transpose-outer-blocks: true, rhs-transpose-inner-blocks: true}, fields: {blockFactors: block-factors, allowPadding: allow-padding, mnkPaddedSizesNextMultipleOf: mnk-padded-multiples, mnkOrder: mnk-order, lhsTransposeOuterBlocks: lhs-transpose-outer-blocks, lhsTransposeInnerBlocks: lhs-transpose-inner-blocks, rhsTransposeOuterBlocks: rhs-transpose-outer-blocks, rhsTransposeInnerBlocks: rhs-transpose-inner-blocks}, aliases: ['mlir::createLinalgBlockPackMatmul']}
  linalg-bufferize: {aliases: ['mlir::createLinalgBufferizePass']}
  linalg-detensorize: {options: {aggressive-mode: false}, fields: {aggressiveMode: aggressive-mode}, aliases: ['mlir::createLinalgDetensorizePass']}
  linalg-fold-into-elementwise: {options: {}, aliases: ['mlir::createLinalgFoldIntoElementwisePass']}
  linalg-fold-unit-extent-dims: {options: {use-rank-reducing-slices: false}, fields: {useRankReducingSlices: use-rank-reducing-slices}, aliases: ['mlir::createLinalgFoldUnitExtentDimsPass']}
  linalg-fuse-elementwise-ops: {options: {}, aliases: ['mlir::createLinalgElementwiseOpFusionPass']}
  linalg-generalize-named-ops: {options: {}, aliases: ['mlir::createLinalgGeneralizeNamedOpsPass', 'mlir::createLinalgGeneralizationPass']}
  linalg-inline-scalar-operands: {options: {}, aliases: ['mlir::createLinalgInlineScalarOperandsPass']}
  linalg-morph-ops: {options: {named-to-category: false, category-to-generic: false, named-to-generic: false, generic-to-named: false}, fields: {namedToCategory: named-to-category, categoryToGeneric: category-to-generic, namedToGeneric: named-to-generic, genericToNamed: generic-to-named}, aliases: ['mlir::createLinalgMorphOpsPass']}
  linalg-named-op-conversion: {aliases: ['mlir::createLinalgNamedOpConversionPass']}
  linalg-specialize-generic-ops: {options: {}, aliases: ['mlir::createLinalgSpecializeGenericOpsPass']}
  llvm-add-comdats: {anchor: [builtin.module], options: {}, aliases: ['mlir::LLVM::createLLVMAddComdats']}
  llvm-legalize-for-export: {options: {}, aliases: ['mlir::LLVM::createLLVMLegalizeForExportPass', 'mlir::LLVM::createLegalizeForExportPass']}
  llvm-optimize-for-nvvm-target: {options: {}, aliases: ['mlir::LLVM::createNVVMOptimizeForTargetPass', 'mlir::NVVM::createOptimizeForTargetPass']}
  llvm-request-c-wrappers: {anchor: [func.func], options: {}, aliases: ['mlir::LLVM::createLLVMRequestCWrappersPass', 'mlir::LLVM::createRequestCWrappersPass']}
  llvm-target-to-data-layout: {options: {initialize-llvm-targets: true}, fields: {initializeLLVMTargets: initialize-llvm-targets}, aliases: ['mlir::LLVM::createLLVMTargetToDataLayout']}
  llvm-target-to-target-features: {options: {initialize-llvm-targets: true}, fields: {initializeLLVMTargets: initialize-llvm-targets}, aliases: ['mlir::LLVM::createLLVMTargetToTargetFeatures']}
  llvm-use-default-visibility: {anchor: [builtin.module], options: {visibility: null}, fields: {useVisibility: visibility}, aliases: ['mlir::LLVM::createLLVMUseDefaultVisibilityPass']}
  loop-invariant-code-motion: {options: {}, aliases: ['mlir::createLoopInvariantCodeMotionPass']}
  loop-invariant-subset-hoisting: {options: {}, aliases: ['mlir::createLoopInvariantSubsetHoistingPass']}
  lower-affine: {options: {}, aliases: ['mlir::createLowerAffinePass']}
  lower-host-to-llvm: {anchor: [builtin.module], options: {}, aliases: ['mlir::createLowerHostCodeToLLVMPass']}
  lower-quant-ops: {anchor: [func.func], options: {}, aliases: ['mlir::quant::createLowerQuantOps']}
  lower-sparse-foreach-to-scf: {anchor: [func.func], options: {}, aliases: ['mlir::createLowerForeachToSCFPass']}
  lower-sparse-iteration-to-scf: {anchor: [func.func], options: {}, aliases: ['mlir::createLowerSparseIterationToSCFPass']}
  lower-sparse-ops-to-foreach: {anchor: [builtin.module], options: {enable-runtime-library: true, enable-convert: true}, fields: {enableRuntimeLibrary: enable-runtime-library, enableConvert: enable-convert}, aliases: ['mlir::createLowerSparseOpsToForeachPass']}
  lower-vector-mask: {anchor: [func.func], options: {}, aliases: ['mlir::vector::createLowerVectorMaskPass']}
  lower-vector-multi-reduction: {anchor: [func.func], options: {lowering-strategy: inner-parallel}, fields: {loweringStrategy: lowering-strategy}, aliases: ['mlir::vector::createLowerVectorMultiReductionPass']}
  lower-vector-to-from-elements-to-shuffle-tree: {anchor: [func.func], options: {}, aliases: ['mlir::vector::createLowerVectorToFromElementsToShuffleTree']}
  map-memref-spirv-storage-class: {options: {client-api: vulkan}, fields: {clientAPI: client-api}, aliases: ['mlir::createMapMemRefStorageClassPass']}
  math-expand-ops: {options: {ops: ''}, fields: {opMnemonics: ops}, aliases: ['mlir::math::createMathExpandOpsPass']}
  math-extend-to-supported-types: {options: {extra-types: '', target-type: f32}, fields: {extraTypeStrs: extra-types, targetTypeStr: target-type}, aliases: ['mlir::math::createMathExtendToSupportedTypes']}
  math-sincos-fusion: {options: {}, aliases: ['mlir::math::createMathSincosFusionPass']}
  math-uplift-to-fma: {options: {}, aliases: ['mlir::math::createMathUpliftToFMA']}
  mem2reg: {options: {region-simplify: true}, fields: {enableRegionSimplification: region-simplify}, aliases: ['mlir::createMem2Reg']}
  memref-emulate-wide-int: {options: {widest-int-supported: 32}, fields: {widestIntSupported: widest-int-supported}, aliases: ['mlir::memref::createMemRefEmulateWideInt']}
  memref-expand: {options: {}, aliases: ['mlir::memref::createExpandOpsPass']}
  mlprogram-pipeline-globals: {anchor: [builtin.module], options: {}, aliases: ['mlir::ml_program::createMLProgramPipelineGlobalsPass']}
  normalize-memrefs: {anchor: [builtin.module], options: {}, aliases: ['mlir::memref::createNormalizeMemRefsPass']}
  normalize-quant-types: {anchor: [func.func], options: {}, aliases: ['mlir::quant::createNormalizeQuantTypes']}
  nvgpu-optimize-shared-memory: {options: {}, aliases: ['mlir::nvgpu::createOptimizeSharedMemoryPass']}
  nvvm-attach-target: {options: {module: '', triple: nvptx64-nvidia-cuda, chip: sm_50, features: '', O: 2, fast: false, ftz: false, l: '', ptxas-cmd-options: ''}, fields: {moduleMatcher: module, triple: triple, chip: chip, features: features, optLevel: O, fastFlag: fast, ftzFlag: ftz, linkLibs: l, cmdOptions: ptxas-cmd-options}, aliases: ['mlir::createGpuNVVMAttachTarget']}
  offload-livein-value-canonicalization: {anchor: [func.func], options: {}, aliases: ['mlir::acc::createOffloadLiveInValueCanonicalization']}
  omp-offload-privatization-prepare: {anchor: [builtin.module], options: {}, aliases: ['mlir::omp::createPrepareForOMPOffloadPrivatizationPass']}
  one-shot-bufferize: {anchor: [builtin.module], options: {allow-return-allocs-from-loops: false, allow-unknown-ops: false, analysis-fuzzer-seed: 0, analysis-heuristic: bottom-up, bufferize-function-boundaries: false, check-parallel-regions: true, copy-before-write: false, dialect-filter: '', dump-alias-sets: false, no-analysis-func-filter: '', function-boundary-type-conversion: infer-layout-map, must-infer-memory-space: false, use-encoding-for-memory-space: false, test-analysis-only: false, print-conflicts: false, unknown-type-conversion: fully-dynamic-layout-map, buffer-alignment: 64}, fields: {allowReturnAllocsFromLoops: allow-return-allocs-from-loops, allowUnknownOps: allow-unknown-ops, analysisFuzzerSeed: analysis-fuzzer-seed, analysisHeuristic: analysis-heuristic, bufferizeFunctionBoundaries: bufferize-function-boundaries, checkParallelRegions: check-parallel-regions, copyBeforeWrite: copy-before-write, dialectFilter: dialect-filter, dumpAliasSets: dump-alias-sets, noAnalysisFuncFilter: no-analysis-func-filter, functionBoundaryTypeConversion: function-boundary-type-conversion, mustInferMemorySpace: must-infer-memory-space, useEncodingForMemorySpace: use-encoding-for-memory-space, testAnalysisOnly: test-analysis-only, printConflicts: print-conflicts, unknownTypeConversion: unknown-type-conversion, bufferAlignment: buffer-alignment}, aliases: ['mlir::bufferization::createOneShotBufferizePass']}
  openacc-legalize-data-values: {anchor: [func.func], options: {host-to-device: true, apply-to-acc-data-construct: true}, fields: {hostToDevice: host-to-device, applyToAccDataConstruct: apply-to-acc-data-construct}, aliases: ['mlir::acc::createLegalizeDataValuesInRegion']}
  opt-reduction-pass: {anchor: [builtin.module], options: {opt-pass: '', test: '', test-arg: ''}, fields: {optPass: opt-pass, testerName: test, testerArgs: test-arg}, aliases: ['mlir::createOptReductionPass']}
  optimize-allocation-liveness: {anchor: [func.func], options: {}, aliases: ['mlir::bufferization::createOptimizeAllocationLivenessPass']}
  outline-shape-computation: {anchor: [builtin.module], options: {}, aliases: ['mlir::createOutlineShapeComputationPass']}
  ownership-based-buffer-deallocation: {options: {private-function-dynamic-ownership: false}, fields: {privateFuncDynamicOwnership: private-function-dynamic-ownership}, aliases: ['mlir::bufferization::createOwnershipBasedBufferDeallocationPass']}
  pre-sparsification-rewrite: {anchor: [builtin.module], options: {}, aliases: ['mlir::createPreSparsificationRewritePass']}
  print-ir: {options: {label: ''}, fields: {label: label}, aliases: ['mlir::createPrintIRPass']}
  print-op-stats: {options: {json: false}, fields: {printAsJSON: json}, aliases: ['mlir::createPrintOpStatsPass']}
  promote-buffers-to-stack: {anchor: [func.func], options: {max-alloc-size-in-bytes: 1024, max-rank-of-allocated-memref: 1}, fields: {maxAllocSizeInBytes: max-alloc-size-in-bytes, maxRankOfAllocatedMemRef: max-rank-of-allocated-memref}, aliases: ['mlir::bufferization::createPromoteBuffersToStackPass']}
  reconcile-unrealized-casts: {options: {}, aliases: ['mlir::createReconcileUnrealizedCastsPass']}
  reduction-tree: {options: {traversal-mode: 0, test: '', test-arg: ''}, fields: {traversalModeId: traversal-mode, testerName: test, testerArgs: test-arg}, aliases: ['mlir::createReductionTreePass']}
  reify-result-shapes: {options: {}, aliases: ['mlir::memref::createReifyResultShapesPass']}
  remove-dead-values: {options: {canonicalize: true}, fields: {canonicalize: canonicalize}, aliases: ['mlir::createRemoveDeadValuesPass']}
  remove-shape-constraints: {anchor: [func.func], options: {}, aliases: ['mlir::createRemoveShapeConstraintsPass']}
  resolve-ranked-shaped-type-result-dims: {options: {error-on-pattern-iteration-limit: true}, fields: {errorOnPatternIterationLimit: error-on-pattern-iteration-limit}, aliases: ['mlir::memref::createResolveRankedShapeTypeResultDimsPass']}
  resolve-shaped-type-result-dims: {options: {error-on-pattern-iteration-limit: true}, fields: {errorOnPatternIterationLimit: error-on-pattern-iteration-limit}, aliases: ['mlir::memref::createResolveShapedTypeResultDimsPass']}
  rocdl-attach-target: {options: {module: '', triple: amdgcn-amd-amdhsa, chip: gfx900, features: '', abi: 600, O: 2, wave64: true, fast: false, daz: false, finite-only: false, unsafe-math: false, correct-sqrt: true, l: ''}, fields: {moduleMatcher: module, triple: triple, chip: chip, features: features, abiVersion: abi, optLevel: O, wave64Flag: wave64, fastFlag: fast, dazFlag: daz, finiteOnlyFlag: finite-only, unsafeMathFlag: unsafe-math, correctSqrtFlag: correct-sqrt, linkLibs: l}, aliases: ['mlir::createGpuROCDLAttachTarget']}
  sccp: {options: {}, aliases: ['mlir::createSCCPPass']}
  scf-bufferize: {aliases: ['mlir::createSCFBufferizePass']}
  scf-for-loop-canonicalization: {options: {}, aliases: ['mlir::createSCFForLoopCanonicalizationPass']}
  scf-for-loop-peeling: {options: {peel-front: false, skip-partial: true}, fields: {peelFront: peel-front, skipPartial: skip-partial}, aliases: ['mlir::createSCFForLoopPeeling', 'mlir::createForLoopPeelingPass']}
  scf-for-loop-range-folding: {options: {}, aliases: ['mlir::createForLoopRangeFoldingPass']}
  scf-for-loop-specialization: {options: {}, aliases: ['mlir::createForLoopSpecializationPass']}
  scf-for-to-while: {options: {}, aliases: ['mlir::createForToWhileLoopPass']}
  scf-forall-to-for: {options: {}, aliases: ['mlir::createForallToForLoopPass']}
  scf-forall-to-parallel: {options: {}, aliases: ['mlir::createForallToParallelLoopPass']}
  scf-parallel-for-to-nested-fors: {options: {}, aliases: ['mlir::createParallelForToNestedForsPass']}
  scf-parallel-loop-fusion: {options: {}, aliases: ['mlir::createParallelLoopFusionPass']}
  scf-parallel-loop-specialization: {options: {}, aliases: ['mlir::createParallelLoopSpecializationPass']}
  scf-parallel-loop-tiling: {options: {parallel-loop-tile-sizes: '', no-min-max-bounds: false}, fields: {tileSizes: parallel-loop-tile-sizes, noMinMaxBounds: no-min-max-bounds}, aliases: ['mlir::createParallelLoopTilingPass']}
  set-llvm-module-datalayout: {anchor: [builtin.module], options: {data-layout: ''}, fields: {dataLayout: data-layout}, aliases: ['mlir::createSetLLVMModuleDataLayoutPass']}
  shape-bufferize: {aliases: ['mlir::createShapeBufferizePass']}
  shape-to-shape-lowering: {anchor: [func.func], options: {}, aliases: ['mlir::createShapeToShapeLoweringPass', 'mlir::createShapeToShapeLowering']}
  shard-partition: {options: {}, aliases: ['mlir::shard::createPartition']}
  sharding-propagation: {options: {traversal: backward-forward}, fields: {traversal: traversal}, aliases: ['mlir::shard::createShardingPropagation']}
  simplify-depthwise-conv: {options: {}, aliases: ['mlir::createSimplifyDepthwiseConvPass']}
  snapshot-op-locations: {options: {filename: '', tag: '', print-debuginfo: false, print-op-generic: false, print-local-scope: false, pretty-debuginfo: false}, fields: {fileName: filename, tag: tag, enableDebugInfo: print-debuginfo, printGenericOpForm: print-op-generic, useLocalScope: print-local-scope, printPrettyDebugInfo: pretty-debuginfo}, aliases: ['mlir::createLocationSnapshot', 'mlir::createLocationSnapshotPass']}
  sparse-assembler: {anchor: [builtin.module], options: {direct-out: false}, fields: {directOut: direct-out}, aliases: ['mlir::createSparseAssembler']}
  sparse-buffer-rewrite: {anchor: [builtin.module], options: {enable-buffer-initialization: false}, fields: {enableBufferInitialization: enable-buffer-initialization}, aliases: ['mlir::createSparseBufferRewritePass']}
  sparse-gpu-codegen: {anchor: [builtin.module], options: {num-threads: 1024, enable-runtime-library: true}, fields: {numThreads: num-threads, enableRuntimeLibrary: enable-runtime-library}, aliases: ['mlir::createSparseGPUCodegenPass']}
  sparse-reinterpret-map: {anchor: [builtin.module], options: {scope: all, loop-ordering-strategy: default}, fields: {scope: scope, loopOrderingStrategy: loop-ordering-strategy}, aliases: ['mlir::createSparseReinterpretMapPass']}
  sparse-space-collapse: {anchor: [func.func], options: {}, aliases: ['mlir::createSparseSpaceCollapsePass']}
  sparse-storage-specifier-to-llvm: {anchor: [builtin.module], options: {}, aliases: ['mlir::createStorageSpecifierToLLVMPass']}
  sparse-tensor-codegen: {anchor: [builtin.module], options: {enable-buffer-initialization: false, create-sparse-deallocs: true}, fields: {enableBufferInitialization: enable-buffer-initialization, createSparseDeallocs: create-sparse-deallocs}, aliases: ['mlir::createSparseTensorCodegenPass']}
  sparse-tensor-conversion: {anchor: [builtin.module], options: {}, aliases: ['mlir::createSparseTensorConversionPass']}
  sparse-vectorization: {anchor: [builtin.module], options: {vl: 0, enable-vla-vectorization: false, enable-simd-index32: false}, fields: {vectorLength: vl, enableVLAVectorization: enable-vla-vectorization, enableSIMDIndex32: enable-simd-index32}, aliases: ['mlir::createSparseVectorizationPass']}
  sparsification: {anchor: [builtin.module], options: {parallelization-strategy: none, sparse-emit-strategy: functional, enable-runtime-library: true}, fields: {parallelization: parallelization-strategy, sparseEmitStrategy: sparse-emit-strategy, enableRuntimeLibrary: enable-runtime-library}, aliases: ['mlir::createSparsificationPass']}
  sparsification-and-bufferization: {anchor: [builtin.module], options: {vl: 0, enable-vla-vectorization: false, enable-simd-index32: false, enable-gpu-libgen: false, sparse-emit-strategy: functional, parallelization-strategy: none}, fields: {vectorLength: vl, enableVLAVectorization: enable-vla-vectorization, enableSIMDIndex32: enable-simd-index32, enableGPULibgen: enable-gpu-libgen, sparseEmitStrategy: sparse-emit-strategy, parallelization: parallelization-strategy}, aliases: ['mlir::createSparsificationAndBufferizationPass']}
  sparsifier: {opaque: true}
  spirv-attach-target: {options: {module: '', ver: v1.0, caps: '', exts: '', client_api: Unknown, vendor: Unknown, device_type: Unknown, device_id: 0}, fields: {moduleMatcher: module, spirvVersion: ver, spirvCapabilities: caps, spirvExtensions: exts, clientApi: client_api, deviceVendor: vendor, deviceType: device_type, deviceId: device_id}, aliases: ['mlir::createGpuSPIRVAttachTarget']}
  spirv-canonicalize-gl: {options: {}, aliases: ['mlir::spirv::createSPIRVCanonicalizeGLPass', 'mlir::spirv::createCanonicalizeGLPass']}
  spirv-lower-abi-attrs: {anchor: [spirv.module], options: {}, aliases: ['mlir::spirv::createSPIRVLowerABIAttributesPass', 'mlir::spirv::createLowerABIAttributesPass']}
  spirv-promote-to-replicated-constants: {anchor: [spirv.module], options: {}, aliases: ['mlir::spirv::createSPIRVReplicatedConstantCompositePass']}
  spirv-rewrite-inserts: {anchor: [spirv.module], options: {}, aliases: ['mlir::spirv::createSPIRVRewriteInsertsPass', 'mlir::spirv::createRewriteInsertsPass']}
  spirv-unify-aliased-resource: {anchor: [spirv.module], options: {}, aliases: ['mlir::spirv::createUnifyAliasedResourcePass']}
  spirv-update-vce: {anchor: [spirv.module], options: {}, aliases: ['mlir::spirv::createSPIRVUpdateVCEPass', 'mlir::spirv::createUpdateVersionCapabilityExtensionPass']}
  spirv-webgpu-prepare: {anchor: [spirv.module], options: {}, aliases: ['mlir::spirv::createSPIRVWebGPUPreparePass']}
  sroa: {options: {}, aliases: ['mlir::createSROA']}
  stage-sparse-ops: {anchor: [func.func], options: {}, aliases: ['mlir::createStageSparseOperationsPass']}
  strip-debuginfo: {options: {}, aliases: ['mlir::createStripDebugInfoPass']}
  strip-func-quant-types: {options: {}, aliases: ['mlir::quant::createStripFuncQuantTypes']}
  symbol-dce: {options: {}, aliases: ['mlir::createSymbolDCEPass']}
  symbol-privatize: {options: {exclude: ''}, fields: {exclude: exclude}, aliases: ['mlir::createSymbolPrivatizePass']}
  tensor-bufferize: {aliases: ['mlir::tensor::createTensorBufferizePass']}
  test-arm-sme-tile-allocation: {anchor: [func.func], options: {dump-tile-live-ranges: false, preprocess-only: false}, fields: {dumpTileLiveRanges: dump-tile-live-ranges, preprocessOnly: preprocess-only}, aliases: ['mlir::arm_sme::createTestTileAllocation']}
  test-lower-to-arm-sme: {opaque: true}
  test-lower-to-llvm: {opaque: true}
  test-scf-parallel-loop-collapsing: {options: {collapsed-indices-0: '', collapsed-indices-1: '', collapsed-indices-2: ''}, fields: {clCollapsedIndices0: collapsed-indices-0, clCollapsedIndices1: collapsed-indices-1, clCollapsedIndices2: collapsed-indices-2}, aliases: ['mlir::createTestSCFParallelLoopCollapsingPass']}
  topological-sort: {options: {}, aliases: ['mlir::createTopologicalSortPass']}
  tosa-arith-const-to-tosa-const: {anchor: [func.func], options: {}, aliases: ['mlir::tosa::createTosaArithConstantToTosaConstPass']}
  tosa-attach-target: {anchor: [builtin.module], options: {specification_version: 1.0, level: 8k, profiles: '', extensions: ''}, fields: {specificationVersion: specification_version, level: level, profiles: profiles, extensions: extensions}, aliases: ['mlir::tosa::createTosaAttachTarget']}
  tosa-convert-integer-type-to-signless: {anchor: [func.func], options: {}, aliases: ['mlir::tosa::createTosaConvertIntegerTypeToSignless']}
  tosa-infer-shapes: {anchor: [func.func], options: {}, aliases: ['mlir::tosa::createTosaInferShapesPass']}
  tosa-layerwise-constant-fold: {anchor: [func.func], options: {aggressive-reduce-constant: false}, fields: {aggressiveReduceConstant: aggressive-reduce-constant}, aliases: ['mlir::tosa::createTosaLayerwiseConstantFoldPass']}
  tosa-make-broadcastable: {anchor: [func.func], options: {}, aliases: ['mlir::tosa::createTosaMakeBroadcastablePass']}
  tosa-narrow-f64-to-f32: {anchor: [func.func], options: {aggressive-rewrite: false, convert-function-boundaries: false}, fields: {aggressiveRewrite: aggressive-rewrite, convertFunctionBoundaries: convert-function-boundaries}, aliases: ['mlir::tosa::createTosaNarrowF64ToF32Pass']}
  tosa-narrow-i64-to-i32: {anchor: [func.func], options: {aggressive-rewrite: false, convert-function-boundaries: false}, fields: {aggressiveRewrite: aggressive-rewrite, convertFunctionBoundaries: convert-function-boundaries}, aliases: ['mlir::tosa::createTosaNarrowI64ToI32Pass']}
  tosa-optional-decompositions: {anchor: [func.func], options: {}, aliases: ['mlir::tosa::createTosaOptionalDecompositionsPass', 'mlir::tosa::createTosaOptionalDecompositions']}
  tosa-reduce-transposes: {anchor: [func.func], options: {}, aliases: ['mlir::tosa::createTosaReduceTransposes']}
  tosa-to-arith: {options: {include-apply-rescale: false, use-32-bit: false}, fields: {includeApplyRescale: include-apply-rescale, use32Bit: use-32-bit}, aliases: ['mlir::createTosaToArithPass', 'mlir::tosa::createTosaToArith', 'mlir::tosa::createTosaToStandard']}
  tosa-to-linalg: {options: {disable-tosa-decompositions: false, aggressive-reduce-constant: false}, fields: {disableTosaDecompositions: disable-tosa-decompositions, aggressiveReduceConstant: aggressive-reduce-constant}, aliases: ['tosa::createTosaToLinalg']}
  tosa-to-linalg-named: {options: {prefer-conv2d-kernel-layout-hwcf: false}, fields: {preferConv2DKernelLayoutHWCF: prefer-conv2d-kernel-layout-hwcf}, aliases: ['tosa::createTosaToLinalgNamed']}
  tosa-to-linalg-pipeline: {opaque: true}
  tosa-to-mlprogram: {anchor: [builtin.module], options: {}, aliases: [createTosaToMLProgram]}
  tosa-to-scf: {options: {}, aliases: ['mlir::createTosaToSCFPass', 'mlir::tosa::createTosaToSCF']}
  tosa-to-tensor: {options: {}, aliases: ['mlir::createTosaToTensorPass', 'mlir::tosa::createTosaToTensor']}
  tosa-validate: {anchor: [builtin.module], options: {strict-op-spec-alignment: false, allow-invalid-op-datatype-combinations: false}, fields: {strictOpSpecAlignment: strict-op-spec-alignment, allowInvalidOpDatatypeCombinations: allow-invalid-op-datatype-combinations}, aliases: ['mlir::tosa::createTosaValidation', 'mlir::tosa::createTosaValidationPass']}
  transform-dialect-check-uses: {options: {}, aliases: ['mlir::transform::createCheckUsesPass']}
  transform-infer-effects: {options: {}, aliases: ['mlir::transform::createInferEffectsPass']}
  transform-interpreter: {options: {debug-payload-root-tag: '', debug-bind-trailing-args: '', disable-expensive-checks: false, entry-point: null}, fields: {debugPayloadRootTag: debug-payload-root-tag, debugBindTrailingArgs: debug-bind-trailing-args, disableExpensiveChecks: disable-expensive-checks, entryPoint: entry-point}, aliases: ['mlir::transform::createInterpreterPass']}
  transform-preload-library: {options: {transform-library-paths: ''}, fields: {transformLibraryPaths: transform-library-paths}, aliases: ['mlir::transform::createPreloadLibraryPass']}
  vector-bufferize: {aliases: ['mlir::vector::createVectorBufferizePass']}
  view-op-graph: {options: {max-label-len: 20, print-attrs: true, print-control-flow-edges: false, print-data-flow-edges: true, print-result-types: true}, fields: {maxLabelLen: max-label-len, printAttrs: print-attrs, printControlFlowEdges: print-control-flow-edges, printDataFlowEdges: print-data-flow-edges, printResultTypes: print-result-types}, aliases: ['mlir::createPrintOpGraphPass']}
  wrap-emitc-func-in-class: {options: {}, aliases: ['mlir::emitc::createWrapFuncInClassPass']}
  xegpu-blocking: {options: {}, aliases: ['mlir::xegpu::createXeGPUBlocking']}
  xegpu-fold-alias-ops: {options: {}, aliases: ['mlir::xegpu::createXeGPUFoldAliasOps']}
  xegpu-optimize-block-loads: {options: {}, aliases: ['mlir::xegpu::createXeGPUOptimizeBlockLoads']}
  xegpu-propagate-layout: {options: {print-analysis-only: false, layout-kind: lane}, fields: {printOnly: print-analysis-only, layoutKind: layout-kind}, aliases: ['mlir::xegpu::createXeGPUPropagateLayout']}
  xegpu-subgroup-distribute: {options: {}, aliases: ['mlir::xegpu::createXeGPUSubgroupDistribute']}
  xegpu-vector-linearize: {options: {}, aliases: ['mlir::xegpu::createXeGPUVectorLinearize']}
  xegpu-wg-to-sg-distribute: {options: {}, aliases: ['mlir::xegpu::createXeGPUWgToSgDistribute']}
  xevm-attach-target: {options: {module: '', triple: spirv64-unknown-unknown, chip: bmg, O: 2, l: '', cmd-options: ''}, fields: {moduleMatcher: module, triple: triple, chip: chip, optLevel: O, linkLibs: l, cmdOptions: cmd-options}, aliases: ['mlir::createGpuXeVMAttachTarget']}
