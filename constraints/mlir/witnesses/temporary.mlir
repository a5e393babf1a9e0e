// A tensor that bufferization has to allocate, and that dies in the function.
func.func @ramp_element(%value: f32, %at: index) -> f32 {
  %empty = tensor.empty() : tensor<16xf32>
  %full = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%empty : tensor<16xf32>) {
  ^bb0(%old: f32):
    %i = linalg.index 0 : index
    %whole = arith.index_cast %i : index to i32
    %real = arith.sitofp %whole : i32 to f32
    %scaled = arith.mulf %real, %value : f32
    linalg.yield %scaled : f32
  } -> tensor<16xf32>
  %element = tensor.extract %full[%at] : tensor<16xf32>
  return %element : f32
}
