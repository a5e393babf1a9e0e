// Growing a buffer frees the old one, behind the deallocation pass's back.
func.func @grow(%size: index, %at: index) -> f32 {
  %small = memref.alloc() : memref<4xf32>
  %large = memref.realloc %small(%size) : memref<4xf32> to memref<?xf32>
  %element = memref.load %large[%at] : memref<?xf32>
  return %element : f32
}
