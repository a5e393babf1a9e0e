// An allocation in the entry block, after a conditional that will split that block.
func.func @scratch() {
  %thread = gpu.thread_id x
  %zero = arith.constant 0 : index
  %first = arith.cmpi eq, %thread, %zero : index
  scf.if %first {
    gpu.barrier
  }
  %buffer = memref.alloca() : memref<4xindex>
  memref.store %thread, %buffer[%thread] : memref<4xindex>
  return
}
