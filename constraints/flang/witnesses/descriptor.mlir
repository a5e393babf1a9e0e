// An array that is passed by descriptor.
func.func private @use(!fir.box<!fir.array<8xf32>>)

func.func @pass_on(%values: !fir.ref<!fir.array<8xf32>>) {
  %extent = arith.constant 8 : index
  %shape = fir.shape %extent : (index) -> !fir.shape<1>
  %box = fir.embox %values(%shape)
      : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<8xf32>>
  fir.call @use(%box) : (!fir.box<!fir.array<8xf32>>) -> ()
  return
}
