// result = sum(values + 1.0)
func.func @total(%values: !fir.ref<!fir.array<8xf32>>, %result: !fir.ref<f32>) {
  %extent = arith.constant 8 : index
  %one = arith.constant 1.0 : f32
  %shape = fir.shape %extent : (index) -> !fir.shape<1>
  %array:2 = hlfir.declare %values(%shape) {uniq_name = "values"}
      : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<8xf32>>, !fir.ref<!fir.array<8xf32>>)
  %raised = hlfir.elemental %shape unordered : (!fir.shape<1>) -> !hlfir.expr<8xf32> {
  ^bb0(%i: index):
    %slot = hlfir.designate %array#0 (%i) : (!fir.ref<!fir.array<8xf32>>, index) -> !fir.ref<f32>
    %element = fir.load %slot : !fir.ref<f32>
    %more = arith.addf %element, %one : f32
    hlfir.yield_element %more : f32
  }
  %sum = hlfir.sum %raised : (!hlfir.expr<8xf32>) -> f32
  fir.store %sum to %result : !fir.ref<f32>
  hlfir.destroy %raised : !hlfir.expr<8xf32>
  return
}
