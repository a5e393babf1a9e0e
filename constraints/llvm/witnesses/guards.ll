; Two guards that can become one check.
define void @checked(i1 %a, i1 %b) {
  call void (i1, ...) @llvm.experimental.guard(i1 %a) [ "deopt"() ]
  call void (i1, ...) @llvm.experimental.guard(i1 %b) [ "deopt"() ]
  ret void
}

declare void @llvm.experimental.guard(i1, ...)
