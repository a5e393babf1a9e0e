// A tile in workgroup memory, which one padding takes from 32 to 36 columns.
func.func @tile(%x: f32, %i: index) {
  %shared = memref.alloc() : memref<32x32xf32, #gpu.address_space<workgroup>>
  memref.store %x, %shared[%i, %i] : memref<32x32xf32, #gpu.address_space<workgroup>>
  return
}
