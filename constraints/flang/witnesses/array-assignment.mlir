// values = 1.0, as an expression that needs no temporary
func.func @reset(%values: !fir.ref<!fir.array<8xf32>>) {
  %extent = arith.constant 8 : index
  %one = arith.constant 1.0 : f32
  %shape = fir.shape %extent : (index) -> !fir.shape<1>
  %ones = hlfir.elemental %shape unordered : (!fir.shape<1>) -> !hlfir.expr<8xf32> {
  ^bb0(%i: index):
    hlfir.yield_element %one : f32
  }
  hlfir.assign %ones to %values : !hlfir.expr<8xf32>, !fir.ref<!fir.array<8xf32>>
  hlfir.destroy %ones : !hlfir.expr<8xf32>
  return
}
