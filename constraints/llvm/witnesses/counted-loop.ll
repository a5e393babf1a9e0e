; A loop of four rounds with an invariant product in its body.
define void @fill(ptr %out, i32 %a, i32 %b) {
entry:
  br label %body

body:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %product = mul i32 %a, %b
  %slot = getelementptr i32, ptr %out, i64 %i
  store i32 %product, ptr %slot
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, 4
  br i1 %done, label %exit, label %body

exit:
  ret void
}
