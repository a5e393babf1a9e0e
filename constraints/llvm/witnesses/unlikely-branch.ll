; A multiplication on a path that is marked as unlikely.
define i32 @pick(i64 %x, i32 %a, i32 %b) {
entry:
  %hinted = call i64 @llvm.expect.i64(i64 %x, i64 0)
  %rare = icmp ne i64 %hinted, 0
  br i1 %rare, label %cold, label %join

cold:
  %product = mul i32 %a, %b
  br label %join

join:
  %result = phi i32 [ %product, %cold ], [ %a, %entry ]
  ret i32 %result
}
