# For each rule without a witness: a pipeline that keeps it, and one that breaks it.
alias-tags-after-boxed-procedures:
  good: "boxed-procedure,fir-add-alias-tags"
  bad: "fir-add-alias-tags,boxed-procedure"
finalize-maps-once:
  good: "omp-map-info-finalization"
  bad: "omp-map-info-finalization,omp-mark-declare-target,omp-map-info-finalization"
delay-allocations-before-lowering:
  good: "func.func(cuf-alloc-delay),cuf-convert"
  bad: "cuf-convert,func.func(cuf-alloc-delay)"
delay-allocations-after-hlfir:
  good: "convert-hlfir-to-fir,func.func(cuf-alloc-delay)"
  bad: "func.func(cuf-alloc-delay),convert-hlfir-to-fir"
