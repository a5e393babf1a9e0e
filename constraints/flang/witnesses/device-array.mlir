// real, device :: values(16)
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu", llvm.data_layout = "e-m:e-i64:64-n8:16:32:64-S128"} {
  func.func @scratch() {
    %values = cuf.alloc !fir.array<16xf32> {data_attr = #cuf.cuda<device>} -> !fir.ref<!fir.array<16xf32>>
    cuf.free %values : !fir.ref<!fir.array<16xf32>> {data_attr = #cuf.cuda<device>}
    return
  }
}
