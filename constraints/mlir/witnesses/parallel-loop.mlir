// A parallel loop that can become a GPU kernel or an OpenMP loop.
func.func @clear(%values: memref<64xf32>, %value: f32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %size = arith.constant 64 : index
  scf.parallel (%i) = (%zero) to (%size) step (%one) {
    memref.store %value, %values[%i] : memref<64xf32>
  }
  return
}
