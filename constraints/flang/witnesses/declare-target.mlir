// Compiled for the device. @helper is needed there only because @kernel calls it.
module attributes {omp.is_target_device = true} {
  func.func @helper() {
    return
  }

  func.func @kernel() attributes {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} {
    fir.call @helper() : () -> ()
    return
  }
}
