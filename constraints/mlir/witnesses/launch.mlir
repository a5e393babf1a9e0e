// Device code that still stands inside its host function.
func.func @clear(%values: memref<64xf32>, %value: f32) {
  %one = arith.constant 1 : index
  %size = arith.constant 64 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one)
             threads(%tx, %ty, %tz) in (%sx = %size, %sy = %one, %sz = %one) {
    %i = gpu.thread_id x
    memref.store %value, %values[%i] : memref<64xf32>
    gpu.terminator
  }
  return
}
