// !$omp target private(item), where item is allocatable
!descriptor = !fir.box<!fir.heap<i32>>

omp.private {type = private} @item_copy : !descriptor init {
^bb0(%original: !fir.ref<!descriptor>, %copy: !fir.ref<!descriptor>):
  %box = fir.load %original : !fir.ref<!descriptor>
  fir.store %box to %copy : !fir.ref<!descriptor>
  omp.yield(%copy : !fir.ref<!descriptor>)
}

func.func @offload() {
  %storage = fir.alloca !descriptor
  %item:2 = hlfir.declare %storage {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "item"}
      : (!fir.ref<!descriptor>) -> (!fir.ref<!descriptor>, !fir.ref<!descriptor>)
  omp.target private(@item_copy %item#0 -> %private : !fir.ref<!descriptor>) {
    omp.terminator
  }
  return
}
