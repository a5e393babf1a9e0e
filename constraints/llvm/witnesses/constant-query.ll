; The query is true once @is_known is inlined into @caller.
define internal i1 @is_known(i32 %x) alwaysinline {
  %known = call i1 @llvm.is.constant.i32(i32 %x)
  ret i1 %known
}

define i1 @caller() {
  %known = call i1 @is_known(i32 7)
  ret i1 %known
}
