// A structured op on a buffer, which lowers to one loop.
func.func @clear(%values: memref<64xf32>, %value: f32) {
  linalg.fill ins(%value : f32) outs(%values : memref<64xf32>)
  return
}
