// A view whose offset is known only at run time.
func.func @tile_corner(%image: memref<32x32xf32>, %top: index, %left: index) -> f32 {
  %zero = arith.constant 0 : index
  %tile = memref.subview %image[%top, %left] [4, 4] [1, 1]
      : memref<32x32xf32> to memref<4x4xf32, strided<[32, 1], offset: ?>>
  %corner = memref.load %tile[%zero, %zero] : memref<4x4xf32, strided<[32, 1], offset: ?>>
  return %corner : f32
}
