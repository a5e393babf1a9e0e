// A read that may be out of bounds, which lowers to one scf.if for each row.
func.func @rows(%source: memref<?x?xf32>, %i: index) -> vector<2x4xf32> {
  %pad = arith.constant 0.0 : f32
  %rows = vector.transfer_read %source[%i, %i], %pad : memref<?x?xf32>, vector<2x4xf32>
  return %rows : vector<2x4xf32>
}
