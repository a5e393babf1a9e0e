; @traced asks for a hook even when inlined; @counted only where it stays a function.
define internal void @traced() alwaysinline "instrument-function-entry"="__cyg_profile_func_enter" {
  ret void
}

define internal void @counted() alwaysinline "instrument-function-entry-inlined"="mcount" {
  ret void
}

define void @caller() {
  call void @traced()
  call void @counted()
  ret void
}
