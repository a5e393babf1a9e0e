// A call of a function that returns an array.
func.func private @make() -> !fir.array<?xf32>

func.func @fetch(%extent: index) {
  %shape = fir.shape %extent : (index) -> !fir.shape<1>
  %storage = fir.alloca !fir.array<?xf32>, %extent
  %made = fir.call @make() : () -> !fir.array<?xf32>
  fir.save_result %made to %storage(%shape) : !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>, !fir.shape<1>
  return
}
