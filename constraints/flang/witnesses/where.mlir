// where (mask) values = 0.0
func.func @clip(%values: !fir.ref<!fir.array<8xf32>>, %mask: !fir.ref<!fir.array<8x!fir.logical<4>>>) {
  hlfir.where {
    hlfir.yield %mask : !fir.ref<!fir.array<8x!fir.logical<4>>>
  } do {
    hlfir.region_assign {
      %zero = arith.constant 0.0 : f32
      hlfir.yield %zero : f32
    } to {
      hlfir.yield %values : !fir.ref<!fir.array<8xf32>>
    }
  }
  return
}
