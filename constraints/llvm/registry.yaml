# Written by tests/packs/llvm_registry.py from `opt -print-passes`.
# An anchor list starts with the pass's own unit; opt adapts the pass to the other nests listed.
pipecheck: 1
syntax: llvm

registry:
  aa-eval: {anchor: [function, cgscc, module], options: {}}
  adce: {anchor: [function, cgscc, module], options: {}}
  add-discriminators: {anchor: [function, cgscc, module], options: {}}
  aggressive-instcombine: {anchor: [function, cgscc, module], options: {}}
  alignment-from-assumptions: {anchor: [function, cgscc, module], options: {}}
  alloc-token: {anchor: [module], options: {mode: null}}
  always-inline: {anchor: [module], options: {}}
  annotation-remarks: {anchor: [function, cgscc, module], options: {}}
  annotation2metadata: {anchor: [module], options: {}}
  argpromotion: {anchor: [cgscc, module], options: {}}
  asan: {anchor: [module], options: {kernel: null, use-after-scope: null}}
  assign-guid: {anchor: [module], options: {}}
  assume-builder: {anchor: [function, cgscc, module], options: {}}
  assume-simplify: {anchor: [function, cgscc, module], options: {}}
  atomic-expand: {anchor: [function, cgscc, module], options: {}}
  attributor: {anchor: [module], options: {}}
  attributor-cgscc: {anchor: [cgscc, module], options: {}}
  attributor-light: {anchor: [module], options: {}}
  attributor-light-cgscc: {anchor: [cgscc, module], options: {}}
  bdce: {anchor: [function, cgscc, module], options: {}}
  block-placement-stats: {anchor: [machine-function, module], options: {}}
  bounds-checking: {anchor: [function, cgscc, module], options: {trap: null, rt: null, rt-abort: null, min-rt: null, min-rt-abort: null, merge: null, guard: null}}
  branch-relaxation: {anchor: [machine-function, module], options: {}}
  break-crit-edges: {anchor: [function, cgscc, module], options: {}}
  callbr-prepare: {anchor: [function, cgscc, module], options: {}}
  called-value-propagation: {anchor: [module], options: {}}
  callsite-splitting: {anchor: [function, cgscc, module], options: {}}
  canon-freeze: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  canonicalize-aliases: {anchor: [module], options: {}}
  cfguard: {anchor: [function, cgscc, module], options: {check: null, dispatch: null}}
  cg-profile: {anchor: [module], options: {in-lto-post-link: null}}
  check-debugify: {anchor: [module], options: {}}
  chr: {anchor: [function, cgscc, module], options: {}}
  codegenprepare: {anchor: [function, cgscc, module], options: {}}
  complex-deinterleaving: {anchor: [function, cgscc, module], options: {}}
  consthoist: {anchor: [function, cgscc, module], options: {}}
  constmerge: {anchor: [module], options: {}}
  constraint-elimination: {anchor: [function, cgscc, module], options: {}}
  coro-annotation-elide: {anchor: [cgscc, module], options: {}}
  coro-cleanup: {anchor: [module], options: {}}
  coro-early: {anchor: [module], options: {}}
  coro-elide: {anchor: [function, cgscc, module], options: {}}
  coro-split: {anchor: [cgscc, module], options: {reuse-storage: null}}
  correlated-propagation: {anchor: [function, cgscc, module], options: {}}
  count-visits: {anchor: [function, cgscc, module], options: {}}
  cross-dso-cfi: {anchor: [module], options: {}}
  ctx-instr-gen: {anchor: [module], options: {}}
  ctx-instr-lower: {anchor: [module], options: {}}
  ctx-prof-flatten: {anchor: [module], options: {}}
  ctx-prof-flatten-prethinlink: {anchor: [module], options: {}}
  dce: {anchor: [function, cgscc, module], options: {}}
  dead-mi-elimination: {anchor: [machine-function, module], options: {}}
  deadargelim: {anchor: [module], options: {}}
  debugify: {anchor: [module], options: {}}
  declare-runtime-libcalls: {anchor: [module], options: {}}
  declare-to-assign: {anchor: [function, cgscc, module], options: {}}
  default: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  detect-dead-lanes: {anchor: [machine-function, module], options: {}}
  dfa-jump-threading: {anchor: [function, cgscc, module], options: {}}
  dfsan: {anchor: [module], options: {}}
  div-rem-pairs: {anchor: [function, cgscc, module], options: {}}
  dot-callgraph: {anchor: [module], options: {}}
  dot-cfg: {anchor: [function, cgscc, module], options: {}}
  dot-cfg-only: {anchor: [function, cgscc, module], options: {}}
  dot-ddg: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  dot-dom: {anchor: [function, cgscc, module], options: {}}
  dot-dom-only: {anchor: [function, cgscc, module], options: {}}
  dot-post-dom: {anchor: [function, cgscc, module], options: {}}
  dot-post-dom-only: {anchor: [function, cgscc, module], options: {}}
  drop-unnecessary-assumes: {anchor: [function, cgscc, module], options: {drop-deref: null}}
  dse: {anchor: [function, cgscc, module], options: {}}
  dwarf-eh-prepare: {anchor: [function, cgscc, module], options: {}}
  dxil-upgrade: {anchor: [module], options: {}}
  early-cse: {anchor: [function, cgscc, module], options: {memssa: null}}
  early-ifcvt: {anchor: [machine-function, module], options: {}}
  early-machinelicm: {anchor: [machine-function, module], options: {}}
  early-tailduplication: {anchor: [machine-function, module], options: {}}
  ee-instrument: {anchor: [function, cgscc, module], options: {post-inline: false}}
  elim-avail-extern: {anchor: [module], options: {}}
  embed-bitcode: {anchor: [module], options: {thinlto: null, emit-summary: null}}
  expand-ir-insts: {anchor: [function, cgscc, module], options: {O0: null, O1: null, O2: null, O3: null}}
  expand-memcmp: {anchor: [function, cgscc, module], options: {}}
  expand-reductions: {anchor: [function, cgscc, module], options: {}}
  expand-variadics: {anchor: [module], options: {}}
  extra-simple-loop-unswitch-passes: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  extra-vector-passes: {anchor: [function, cgscc, module], options: {}}
  extract-blocks: {anchor: [module], options: {}}
  fatlto-cleanup: {anchor: [module], options: {}}
  fatlto-pre-link: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null, thinlto: null, emit-summary: null}, opaque: true}
  fentry-insert: {anchor: [machine-function, module], options: {}}
  finalize-isel: {anchor: [machine-function, module], options: {}}
  finalizebundle-test: {anchor: [machine-function, module], options: {}}
  fix-irreducible: {anchor: [function, cgscc, module], options: {}}
  fixup-statepoint-caller-saved: {anchor: [machine-function, module], options: {}}
  flatten-cfg: {anchor: [function, cgscc, module], options: {}}
  float2int: {anchor: [function, cgscc, module], options: {}}
  forceattrs: {anchor: [module], options: {}}
  free-machine-function: {anchor: [function, cgscc, module], options: {}}
  func-properties-stats: {anchor: [function, cgscc, module], options: {}}
  function-attrs: {anchor: [cgscc, module], options: {skip-non-recursive-function-attrs: null}}
  function-import: {anchor: [module], options: {}}
  function-simplification: {anchor: [function, cgscc, module], options: {O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  gc-empty-basic-blocks: {anchor: [machine-function, module], options: {}}
  gc-lowering: {anchor: [function, cgscc, module], options: {}}
  global-merge: {anchor: [module], options: {group-by-use: null, ignore-single-use: null, max-offset: null, merge-const: null, merge-const-aggressive: null, merge-external: null}}
  global-merge-func: {anchor: [module], options: {}}
  globaldce: {anchor: [module], options: {vfe-linkage-unit-visibility: null}}
  globalopt: {anchor: [module], options: {}}
  globalsplit: {anchor: [module], options: {}}
  guard-widening: {anchor: [function, cgscc, module, loop, loop-mssa], options: {}}
  gvn: {anchor: [function, cgscc, module], options: {pre: null, load-pre: null, split-backedge-load-pre: null, memdep: null, memoryssa: null}}
  gvn-hoist: {anchor: [function, cgscc, module], options: {}}
  gvn-sink: {anchor: [function, cgscc, module], options: {}}
  hardware-loops: {anchor: [function, cgscc, module], options: {force-hardware-loops: null, force-hardware-loop-phi: null, force-nested-hardware-loop: null, force-hardware-loop-guard: null, hardware-loop-decrement: null, hardware-loop-counter-bitwidth: null}}
  helloworld: {anchor: [function, cgscc, module], options: {}}
  hipstdpar-interpose-alloc: {anchor: [module], options: {}}
  hipstdpar-math-fixup: {anchor: [module], options: {}}
  hipstdpar-select-accelerator-code: {anchor: [module], options: {}}
  hotcoldsplit: {anchor: [module], options: {}}
  hwasan: {anchor: [module], options: {kernel: null, recover: null}}
  indirectbr-expand: {anchor: [function, cgscc, module], options: {}}
  indvars: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  infer-address-spaces: {anchor: [function, cgscc, module], options: {}}
  infer-alignment: {anchor: [function, cgscc, module], options: {}}
  inferattrs: {anchor: [module], options: {}}
  init-undef: {anchor: [machine-function, module], options: {}}
  inject-tli-mappings: {anchor: [function, cgscc, module], options: {}}
  inline: {anchor: [cgscc, module], options: {only-mandatory: null}}
  inliner-ml-advisor-release: {anchor: [module], options: {}}
  inliner-wrapper: {anchor: [module], options: {}, opaque: true}
  inliner-wrapper-no-mandatory-first: {anchor: [module], options: {}, opaque: true}
  insert-gcov-profiling: {anchor: [module], options: {}}
  instcombine: {anchor: [function, cgscc, module], options: {verify-fixpoint: null, max-iterations: null}}
  instcount: {anchor: [function, cgscc, module], options: {}}
  instnamer: {anchor: [function, cgscc, module], options: {}}
  instrprof: {anchor: [module], options: {}}
  instsimplify: {anchor: [function, cgscc, module], options: {}}
  interleaved-access: {anchor: [function, cgscc, module], options: {}}
  interleaved-load-combine: {anchor: [function, cgscc, module], options: {}}
  internalize: {anchor: [module], options: {preserve-gv: null}}
  invalidate: {anchor: [module, cgscc, function, loop, loop-mssa]}
  ipsccp: {anchor: [module], options: {func-spec: null}}
  irce: {anchor: [function, cgscc, module], options: {}}
  iroutliner: {anchor: [module], options: {}}
  jmc-instrumenter: {anchor: [module], options: {}}
  jump-table-to-switch: {anchor: [function, cgscc, module], options: {}}
  jump-threading: {anchor: [function, cgscc, module], options: {}}
  kcfi: {anchor: [function, cgscc, module], options: {}}
  kernel-info: {anchor: [function, cgscc, module], options: {}}
  lcssa: {anchor: [function, cgscc, module], options: {}}
  libcalls-shrinkwrap: {anchor: [function, cgscc, module], options: {}}
  licm: {anchor: [loop-mssa, loop, function, cgscc, module], options: {allowspeculation: null}}
  lint: {anchor: [function, cgscc, module], options: {abort-on-error: null}}
  lnicm: {anchor: [loop-mssa, loop, function, cgscc, module], options: {allowspeculation: null}}
  load-store-vectorizer: {anchor: [function, cgscc, module], options: {}}
  localstackalloc: {anchor: [machine-function, module], options: {}}
  loop-bound-split: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-data-prefetch: {anchor: [function, cgscc, module], options: {}}
  loop-deletion: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-distribute: {anchor: [function, cgscc, module], options: {}}
  loop-extract: {anchor: [module], options: {single: null}}
  loop-flatten: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-fusion: {anchor: [function, cgscc, module], options: {}}
  loop-idiom: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-idiom-vectorize: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-instsimplify: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-interchange: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-load-elim: {anchor: [function, cgscc, module], options: {}}
  loop-predication: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-reduce: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-rotate: {anchor: [loop, loop-mssa, function, cgscc, module], options: {header-duplication: null, prepare-for-lto: null}}
  loop-simplify: {anchor: [function, cgscc, module], options: {}}
  loop-simplifycfg: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-sink: {anchor: [function, cgscc, module], options: {}}
  loop-term-fold: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-unroll: {anchor: [function, cgscc, module], options: {O0: null, O1: null, O2: null, O3: null, full-unroll-max: null, partial: null, peeling: null, profile-peeling: null, runtime: null, upperbound: null}}
  loop-unroll-and-jam: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-unroll-full: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  loop-vectorize: {anchor: [function, cgscc, module], options: {interleave-forced-only: null, vectorize-forced-only: null}}
  loop-versioning: {anchor: [function, cgscc, module], options: {}}
  loop-versioning-licm: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  lower-allow-check: {anchor: [function, cgscc, module]}
  lower-atomic: {anchor: [function, cgscc, module], options: {}}
  lower-constant-intrinsics: {anchor: [function, cgscc, module], options: {}}
  lower-emutls: {anchor: [module], options: {}}
  lower-expect: {anchor: [function, cgscc, module], options: {}}
  lower-global-dtors: {anchor: [module], options: {}}
  lower-guard-intrinsic: {anchor: [function, cgscc, module], options: {}}
  lower-ifunc: {anchor: [module], options: {}}
  lower-invoke: {anchor: [function, cgscc, module], options: {}}
  lower-matrix-intrinsics: {anchor: [function, cgscc, module], options: {minimal: null}}
  lower-switch: {anchor: [function, cgscc, module], options: {}}
  lower-widenable-condition: {anchor: [function, cgscc, module], options: {}}
  lowertypetests: {anchor: [module], options: {}}
  lto: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  lto-pre-link: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  machine-cp: {anchor: [machine-function, module], options: {}}
  machine-cse: {anchor: [machine-function, module], options: {}}
  machine-latecleanup: {anchor: [machine-function, module], options: {}}
  machine-sanmd: {anchor: [machine-function, module], options: {}}
  machine-scheduler: {anchor: [machine-function, module], options: {}}
  machinelicm: {anchor: [machine-function, module], options: {}}
  make-guards-explicit: {anchor: [function, cgscc, module], options: {}}
  mem2reg: {anchor: [function, cgscc, module], options: {}}
  memcpyopt: {anchor: [function, cgscc, module], options: {}}
  memprof: {anchor: [function, cgscc, module], options: {}}
  memprof-context-disambiguation: {anchor: [module], options: {}}
  memprof-module: {anchor: [module], options: {}}
  memprof-remove-attributes: {anchor: [module], options: {}}
  memprof-use: {anchor: [module], options: {profile-filename: null}}
  mergefunc: {anchor: [module], options: {}}
  mergeicmps: {anchor: [function, cgscc, module], options: {}}
  mergereturn: {anchor: [function, cgscc, module], options: {}}
  metarenamer: {anchor: [module], options: {}}
  mldst-motion: {anchor: [function, cgscc, module], options: {split-footer-bb: null}}
  module-inline: {anchor: [module], options: {}}
  move-auto-init: {anchor: [function, cgscc, module], options: {}}
  msan: {anchor: [module], options: {recover: null, kernel: null, eager-checks: null, track-origins: null}}
  name-anon-globals: {anchor: [module], options: {}}
  nary-reassociate: {anchor: [function, cgscc, module], options: {}}
  newgvn: {anchor: [function, cgscc, module], options: {}}
  no-op-cgscc: {anchor: [cgscc, module], options: {}}
  no-op-function: {anchor: [function, cgscc, module], options: {}}
  no-op-loop: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  no-op-loopnest: {anchor: [loop, loop-mssa, function, cgscc, module], options: {}}
  no-op-machine-function: {anchor: [machine-function, module], options: {}}
  no-op-module: {anchor: [module], options: {}}
  noinline-nonprevailing: {anchor: [module], options: {}}
  norecurse-lto-inference: {anchor: [module], options: {}}
  normalize: {anchor: [function, cgscc, module], options: {preserve-order: null, rename-all: null, fold-all: null, reorder-operands: null}}
  nsan: {anchor: [module], options: {}}
  objc-arc: {anchor: [function, cgscc, module], options: {}}
  objc-arc-contract: {anchor: [function, cgscc, module], options: {}}
  objc-arc-expand: {anchor: [function, cgscc, module], options: {}}
  openmp-opt: {anchor: [module], options: {}}
  openmp-opt-cgscc: {anchor: [cgscc, module], options: {}}
  openmp-opt-postlink: {anchor: [module], options: {}}
  opt-phis: {anchor: [machine-function, module], options: {}}
  pa-eval: {anchor: [function, cgscc, module], options: {}}
  partial-inliner: {anchor: [module], options: {}}
  partially-inline-libcalls: {anchor: [function, cgscc, module], options: {}}
  patchable-function: {anchor: [machine-function, module], options: {}}
  peephole-opt: {anchor: [machine-function, module], options: {}}
  pgo-force-function-attrs: {anchor: [module], options: {}}
  pgo-icall-prom: {anchor: [module], options: {}}
  pgo-instr-gen: {anchor: [module], options: {}}
  pgo-instr-use: {anchor: [module], options: {}}
  pgo-memop-opt: {anchor: [function, cgscc, module], options: {}}
  phi-node-elimination: {anchor: [machine-function, module], options: {}}
  place-safepoints: {anchor: [function, cgscc, module], options: {}}
  post-RA-hazard-rec: {anchor: [machine-function, module], options: {}}
  post-RA-sched: {anchor: [machine-function, module], options: {}}
  post-ra-pseudos: {anchor: [machine-function, module], options: {}}
  postmisched: {anchor: [machine-function, module], options: {}}
  postra-machine-sink: {anchor: [machine-function, module], options: {}}
  pre-isel-intrinsic-lowering: {anchor: [module], options: {}}
  print: {anchor: [module, function, cgscc, loop, loop-mssa, machine-function]}
  print-alias-sets: {anchor: [function, cgscc, module], options: {}}
  print-callgraph: {anchor: [module], options: {}}
  print-callgraph-sccs: {anchor: [module], options: {}}
  print-cfg-sccs: {anchor: [function, cgscc, module], options: {}}
  print-ir-similarity: {anchor: [module], options: {}}
  print-lcg: {anchor: [module], options: {}}
  print-lcg-dot: {anchor: [module], options: {}}
  print-memderefs: {anchor: [function, cgscc, module], options: {}}
  print-must-be-executed-contexts: {anchor: [module], options: {}}
  print-mustexecute: {anchor: [function, cgscc, module], options: {}}
  print-predicateinfo: {anchor: [function, cgscc, module], options: {}}
  print-profile-summary: {anchor: [module], options: {}}
  print-stack-safety: {anchor: [module], options: {}}
  process-imp-defs: {anchor: [machine-function, module], options: {}}
  prof-inject: {anchor: [function, cgscc, module], options: {}}
  prof-verify: {anchor: [module], options: {}}
  prolog-epilog: {anchor: [machine-function, module], options: {}}
  pseudo-probe: {anchor: [module], options: {}}
  pseudo-probe-update: {anchor: [module], options: {}}
  reassociate: {anchor: [function, cgscc, module], options: {}}
  recompute-globalsaa: {anchor: [module], options: {}}
  redundant-dbg-inst-elim: {anchor: [function, cgscc, module], options: {}}
  reg-usage-collector: {anchor: [machine-function, module], options: {}}
  reg-usage-propagation: {anchor: [machine-function, module], options: {}}
  reg2mem: {anchor: [function, cgscc, module], options: {}}
  register-coalescer: {anchor: [machine-function, module], options: {}}
  rel-lookup-table-converter: {anchor: [module], options: {}}
  remove-loads-into-fake-uses: {anchor: [machine-function, module], options: {}}
  remove-redundant-debug-values: {anchor: [machine-function, module], options: {}}
  rename-independent-subregs: {anchor: [machine-function, module], options: {}}
  replace-with-veclib: {anchor: [function, cgscc, module], options: {}}
  require: {anchor: [module, cgscc, function, loop, loop-mssa, machine-function]}
  require-all-machine-function-properties: {anchor: [machine-function, module], options: {}}
  rewrite-statepoints-for-gc: {anchor: [module], options: {}}
  rewrite-symbols: {anchor: [module], options: {}}
  rpo-function-attrs: {anchor: [module], options: {}}
  rtsan: {anchor: [module], options: {}}
  safe-stack: {anchor: [function, cgscc, module], options: {}}
  sample-profile: {anchor: [module], options: {}}
  sancov-module: {anchor: [module], options: {}}
  sandbox-vectorizer: {anchor: [function, cgscc, module], options: {}}
  sanmd-module: {anchor: [module], options: {}}
  scalarize-masked-mem-intrin: {anchor: [function, cgscc, module], options: {}}
  scalarizer: {anchor: [function, cgscc, module], options: {load-store: null, variable-insert-extract: null, min-bits: null}}
  scc-oz-module-inliner: {anchor: [module], options: {}, opaque: true}
  sccp: {anchor: [function, cgscc, module], options: {}}
  select-optimize: {anchor: [function, cgscc, module], options: {}}
  separate-const-offset-from-gep: {anchor: [function, cgscc, module], options: {lower-gep: null}}
  shadow-stack-gc-lowering: {anchor: [module], options: {}}
  shrink-wrap: {anchor: [machine-function, module], options: {}}
  simple-loop-unswitch: {anchor: [loop, loop-mssa, function, cgscc, module], options: {nontrivial: null, trivial: null}}
  simplify-type-tests: {anchor: [module], options: {}}
  simplifycfg: {anchor: [function, cgscc, module], options: {speculate-blocks: null, simplify-cond-branch: null, forward-switch-cond: null, switch-range-to-icmp: null, switch-to-arithmetic: null, switch-to-lookup: null, keep-loops: null, hoist-common-insts: null, hoist-loads-stores-with-cond-faulting: null, sink-common-insts: null, speculate-unpredictables: null, bonus-inst-threshold: null}}
  sink: {anchor: [function, cgscc, module], options: {}}
  sjlj-eh-prepare: {anchor: [function, cgscc, module], options: {}}
  slp-vectorizer: {anchor: [function, cgscc, module], options: {}}
  slsr: {anchor: [function, cgscc, module], options: {}}
  speculative-execution: {anchor: [function, cgscc, module], options: {only-if-divergent-target: null}}
  sroa: {anchor: [function, cgscc, module], options: {preserve-cfg: null, modify-cfg: null}}
  stack-coloring: {anchor: [machine-function, module], options: {}}
  stack-frame-layout: {anchor: [machine-function, module], options: {}}
  stack-protector: {anchor: [function, cgscc, module], options: {}}
  stack-slot-coloring: {anchor: [machine-function, module], options: {}}
  strip: {anchor: [module], options: {}}
  strip-dead-cg-profile: {anchor: [module], options: {}}
  strip-dead-debug-info: {anchor: [module], options: {}}
  strip-dead-prototypes: {anchor: [module], options: {}}
  strip-debug-declare: {anchor: [module], options: {}}
  strip-gc-relocates: {anchor: [function, cgscc, module], options: {}}
  strip-nondebug: {anchor: [module], options: {}}
  strip-nonlinetable-debuginfo: {anchor: [module], options: {}}
  structurizecfg: {anchor: [function, cgscc, module], options: {skip-uniform-regions: null}}
  tailcallelim: {anchor: [function, cgscc, module], options: {}}
  tailduplication: {anchor: [machine-function, module], options: {}}
  thinlto: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  thinlto-pre-link: {anchor: [module], options: {O0: null, O1: null, O2: null, O3: null, Os: null, Oz: null}, opaque: true}
  transform-warning: {anchor: [function, cgscc, module], options: {}}
  trigger-crash-function: {anchor: [function, cgscc, module], options: {}}
  trigger-crash-module: {anchor: [module], options: {}}
  trigger-verifier-error: {anchor: [module, function, cgscc, machine-function], options: {}}
  tsan: {anchor: [function, cgscc, module], options: {}}
  tsan-module: {anchor: [module], options: {}}
  two-address-instruction: {anchor: [machine-function, module], options: {}}
  typepromotion: {anchor: [function, cgscc, module], options: {}}
  tysan: {anchor: [module], options: {}}
  unify-loop-exits: {anchor: [function, cgscc, module], options: {}}
  unreachable-mbb-elimination: {anchor: [machine-function, module], options: {}}
  unreachableblockelim: {anchor: [function, cgscc, module], options: {}}
  vector-combine: {anchor: [function, cgscc, module], options: {}}
  verify: {anchor: [module, function, cgscc, machine-function]}
  view-callgraph: {anchor: [module], options: {}}
  view-cfg: {anchor: [function, cgscc, module], options: {}}
  view-cfg-only: {anchor: [function, cgscc, module], options: {}}
  view-dom: {anchor: [function, cgscc, module], options: {}}
  view-dom-only: {anchor: [function, cgscc, module], options: {}}
  view-post-dom: {anchor: [function, cgscc, module], options: {}}
  view-post-dom-only: {anchor: [function, cgscc, module], options: {}}
  wasm-eh-prepare: {anchor: [function, cgscc, module], options: {}}
  wholeprogramdevirt: {anchor: [module], options: {}}
  win-eh-prepare: {anchor: [function, cgscc, module], options: {demote-catchswitch-only: null}}
  xray-instrumentation: {anchor: [machine-function, module], options: {}}
