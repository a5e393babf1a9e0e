# For each rule without a witness: a pipeline that keeps it, and one that breaks it.
addresses-while-loops-are-structured:
  good: "func.func(iree-codegen-decompose-affine-ops,convert-scf-to-cf)"
  bad: "func.func(convert-scf-to-cf,iree-codegen-decompose-affine-ops)"
addresses-after-vector-lowering:
  good: "func.func(iree-llvmgpu-vector-lowering,iree-codegen-decompose-affine-ops)"
  bad: "func.func(iree-codegen-decompose-affine-ops,iree-llvmgpu-vector-lowering)"
masked-loads-after-vector-lowering:
  good: "func.func(iree-llvmgpu-vector-lowering,amdgpu-maskedload-to-load)"
  bad: "func.func(amdgpu-maskedload-to-load,iree-llvmgpu-vector-lowering)"
fold-views-before-strided-metadata:
  good: "func.func(fold-memref-alias-ops,iree-codegen-expand-strided-metadata)"
  bad: "func.func(iree-codegen-expand-strided-metadata,fold-memref-alias-ops)"
pad-allocations-after-loops:
  good: "func.func(convert-linalg-to-loops,iree-codegen-pad-dynamic-alloc)"
  bad: "func.func(iree-codegen-pad-dynamic-alloc,convert-linalg-to-loops)"
apply-scale-before-i64-emulation:
  good: "func.func(lower-affine,tosa-to-arith,iree-spirv-emulate-i64)"
  bad: "func.func(lower-affine,iree-spirv-emulate-i64,tosa-to-arith)"
no-arith-expansion-for-spirv:
  good: "iree-convert-to-spirv"
  bad: "func.func(arith-expand),iree-convert-to-spirv"
no-memref-expansion-in-codegen:
  good: "iree-convert-to-rocdl"
  bad: "func.func(memref-expand),iree-convert-to-rocdl"
cpu-strategies-lower-their-vectors:
  good: "func.func(iree-codegen-generic-vectorization,iree-llvmcpu-virtual-vector-lowering)"
  bad: "func.func(iree-codegen-generic-vectorization,canonicalize)"
vectors-are-lowered:
  good: "func.func(iree-codegen-generic-vectorization,iree-llvmcpu-virtual-vector-lowering),iree-convert-to-llvm"
  bad: "func.func(iree-codegen-generic-vectorization),iree-convert-to-llvm"
canonicalize-after-im2col:
  good: "func.func(iree-linalg-ext-decompose-im2col,canonicalize,iree-codegen-generic-vectorization)"
  bad: "func.func(iree-linalg-ext-decompose-im2col,iree-codegen-generic-vectorization,canonicalize)"
vectorize-pads-before-pack-decomposition:
  good: "func.func(iree-codegen-vectorize-tensor-pad,iree-codegen-decompose-pack-unpack-ops)"
  bad: "func.func(iree-codegen-decompose-pack-unpack-ops,iree-codegen-vectorize-tensor-pad)"
hoist-reshapes-before-inner-tiles-lower:
  good: "func.func(iree-codegen-hoist-inner-tiled-acc-reshapes,iree-gpu-unroll-to-intrinsics)"
  bad: "func.func(iree-gpu-unroll-to-intrinsics,iree-codegen-hoist-inner-tiled-acc-reshapes)"
resolve-dims-before-min-max:
  good: "func.func(iree-codegen-gpu-apply-tiling-level,resolve-shaped-type-result-dims,affine-simplify-min-max)"
  bad: "func.func(iree-codegen-gpu-apply-tiling-level,affine-simplify-min-max)"
distribute-before-packing-to-intrinsics:
  good: "func.func(iree-codegen-tile-and-distribute-to-workgroups-using-forall-op,iree-codegen-gpu-pack-to-intrinsics)"
  bad: "func.func(iree-codegen-gpu-pack-to-intrinsics,iree-codegen-tile-and-distribute-to-workgroups-using-forall-op)"
layouts-before-unit-dims-fold:
  good: "func.func(iree-llvmgpu-configure-tensor-layouts,linalg-fold-unit-extent-dims)"
  bad: "func.func(linalg-fold-unit-extent-dims,iree-llvmgpu-configure-tensor-layouts)"
generalize-before-user-configs:
  good: "func.func(iree-codegen-gpu-generalize-named-ops),iree-codegen-materialize-user-configs"
  bad: "iree-codegen-materialize-user-configs,func.func(iree-codegen-gpu-generalize-named-ops)"
tensor-rewrites-before-bufferization:
  good: "func.func(iree-codegen-cpu-lower-to-ukernels,iree-codegen-iree-comprehensive-bufferize)"
  bad: "func.func(iree-codegen-iree-comprehensive-bufferize,iree-codegen-cpu-lower-to-ukernels)"
buffer-masks-before-transfer-optimization:
  good: "func.func(iree-rocdl-buffer-instructions-optimization,iree-codegen-optimize-vector-transfer)"
  bad: "func.func(iree-codegen-optimize-vector-transfer,iree-rocdl-buffer-instructions-optimization)"
drop-single-trip-loops-before-multi-buffering:
  good: "func.func(iree-spirv-tile-and-promote,iree-codegen-remove-single-iteration-loop,iree-codegen-gpu-multi-buffering)"
  bad: "func.func(iree-spirv-tile-and-promote,iree-codegen-gpu-multi-buffering)"
tosa-tensor-ops-after-linalg:
  good: "func.func(tosa-to-linalg,tosa-to-tensor),iree-tosa-verify-compiler-input-legality"
  bad: "func.func(tosa-to-tensor,tosa-to-linalg),iree-tosa-verify-compiler-input-legality"
propagate-transposes-before-strided-slices:
  good: "util.func(iree-global-opt-propagate-linalg-transpose),iree-global-opt-convert-strided-contraction-to-contraction"
  bad: "iree-global-opt-convert-strided-contraction-to-contraction,util.func(iree-global-opt-propagate-linalg-transpose)"
detach-bias-before-1x1-matmul:
  good: "func.func(iree-global-opt-detach-elementwise-from-named-ops,iree-global-opt-convert-1x1-filter-conv2d-to-matmul)"
  bad: "func.func(iree-global-opt-convert-1x1-filter-conv2d-to-matmul,iree-global-opt-detach-elementwise-from-named-ops)"
fold-unit-dims-before-dequant-fusion:
  good: "iree-dispatch-creation-fold-unit-extent-dims,util.func(iree-global-opt-fuse-dequantization-matmul)"
  bad: "util.func(iree-global-opt-fuse-dequantization-matmul),iree-dispatch-creation-fold-unit-extent-dims"
barriers-outlast-dispatch-formation:
  good: "util.func(iree-dispatch-creation-form-dispatch-regions,iree-dispatch-creation-remove-tensor-barriers)"
  bad: "util.func(iree-dispatch-creation-remove-tensor-barriers,iree-dispatch-creation-form-dispatch-regions)"
clone-producers-before-collapsing:
  good: "util.func(iree-dispatch-creation-clone-producers-into-dispatch-regions,iree-dispatch-creation-collapse-dimensions)"
  bad: "util.func(iree-dispatch-creation-collapse-dimensions,iree-dispatch-creation-clone-producers-into-dispatch-regions)"
collapse-before-encoding:
  good: "util.func(iree-dispatch-creation-form-dispatch-regions,iree-dispatch-creation-collapse-dimensions,iree-dispatch-creation-set-encoding)"
  bad: "util.func(iree-dispatch-creation-form-dispatch-regions,iree-dispatch-creation-set-encoding,iree-dispatch-creation-collapse-dimensions)"
cse-before-workgroups-canonicalize:
  good: "util.func(iree-dispatch-creation-convert-tensor-to-flow,cse,iree-flow-canonicalize)"
  bad: "util.func(iree-dispatch-creation-convert-tensor-to-flow,iree-flow-canonicalize,cse)"
copy-on-write-before-scheduling:
  good: "util.func(iree-stream-encode-host-tensors,iree-stream-materialize-copy-on-write,iree-stream-schedule-execution)"
  bad: "util.func(iree-stream-encode-host-tensors,iree-stream-schedule-execution)"
clean-up-before-scheduling:
  good: "iree-stream-refine-usage,canonicalize,util.func(iree-stream-schedule-execution)"
  bad: "iree-stream-refine-usage,util.func(iree-stream-schedule-execution)"
ordinals-before-resource-caches:
  good: "iree-hal-resolve-export-ordinals,iree-hal-materialize-resource-caches"
  bad: "iree-hal-materialize-resource-caches,iree-hal-resolve-export-ordinals"
unsigned-analysis-runs-on-the-module:
  good: "arith-unsigned-when-equivalent"
  bad: "util.func(arith-unsigned-when-equivalent)"
yieldable-calls-come-last:
  good: "inline,vm.module(iree-vm-annotate-functions,iree-vm-convert-to-yieldable-calls)"
  bad: "inline,vm.module(iree-vm-convert-to-yieldable-calls,iree-vm-annotate-functions)"
