; A loop in a garbage-collected function, which needs a poll on its back edge.
define void @spin(ptr %flag) gc "statepoint-example" {
entry:
  br label %body

body:
  %stop = load volatile i1, ptr %flag
  br i1 %stop, label %exit, label %body

exit:
  ret void
}

define void @gc.safepoint_poll() {
  call void @park()
  ret void
}

declare void @park()
