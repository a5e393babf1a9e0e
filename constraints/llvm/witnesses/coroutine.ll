; A coroutine that suspends once, and a caller that resumes it.
define ptr @ticker(i32 %n) presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i32 @llvm.coro.size.i32()
  %memory = call ptr @malloc(i32 %size)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %state = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %state, label %leave [ i8 0, label %resumed
                                   i8 1, label %release ]

resumed:
  call void @tick(i32 %n)
  br label %release

release:
  %frame = call ptr @llvm.coro.free(token %id, ptr %handle)
  call void @free(ptr %frame)
  br label %leave

leave:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}

define void @run_once() {
  %handle = call ptr @ticker(i32 7)
  call void @llvm.coro.resume(ptr %handle)
  ret void
}

declare ptr @malloc(i32)
declare void @free(ptr)
declare void @tick(i32)
