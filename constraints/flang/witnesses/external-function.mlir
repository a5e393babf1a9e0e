// An external function whose complex result the x86-64 ABI returns as a vector.
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu", llvm.data_layout = "e-m:e-i64:64-n8:16:32:64-S128"} {
  func.func @_QPorigin() -> complex<f32> {
    %zero = fir.zero_bits complex<f32>
    return %zero : complex<f32>
  }
}
