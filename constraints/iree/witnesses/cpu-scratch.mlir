// A small stack buffer in the entry block, after a conditional that will split that block.
func.func @scratch(%flag: i1, %out: memref<f32>, %x: f32, %at: index)
    attributes {hal.executable.target = #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {}>} {
  scf.if %flag {
    memref.store %x, %out[] : memref<f32>
  }
  %buffer = memref.alloca() : memref<4xf32>
  memref.store %x, %buffer[%at] : memref<4xf32>
  return
}
