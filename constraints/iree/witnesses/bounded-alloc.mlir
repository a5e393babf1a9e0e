// A buffer whose size is dynamic, and bounded only by its loop.
func.func @growing(%x: f32) {
  %one = arith.constant 1 : index
  %limit = arith.constant 16 : index
  scf.for %size = %one to %limit step %one {
    %buffer = memref.alloc(%size) : memref<?xf32>
    memref.store %x, %buffer[%one] : memref<?xf32>
  }
  return
}
