// A load of a four-bit element through a view.
func.func @nibble(%row: index, %at: index) -> i4 {
  %table = memref.alloc() : memref<8x16xi4>
  %view = memref.subview %table[%row, 0] [1, 16] [1, 1] : memref<8x16xi4> to memref<16xi4, strided<[1], offset: ?>>
  %nibble = memref.load %view[%at] : memref<16xi4, strided<[1], offset: ?>>
  return %nibble : i4
}
