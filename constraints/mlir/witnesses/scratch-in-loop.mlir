// A small buffer that lives for one round of a loop.
func.func private @use(memref<4xf32>)

func.func @rounds(%count: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.for %round = %zero to %count step %one {
    %scratch = memref.alloc() : memref<4xf32>
    func.call @use(%scratch) : (memref<4xf32>) -> ()
  }
  return
}
