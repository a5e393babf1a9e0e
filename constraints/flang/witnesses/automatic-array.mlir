// An automatic array in a BLOCK inside a DO loop.
func.func private @use(!fir.ref<!fir.array<?xf32>>)

func.func @rounds(%count: index) {
  %one = arith.constant 1 : index
  fir.do_loop %size = %one to %count step %one {
    %scratch = fir.alloca !fir.array<?xf32>, %size
    fir.call @use(%scratch) : (!fir.ref<!fir.array<?xf32>>) -> ()
  }
  return
}
