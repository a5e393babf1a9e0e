// The fill can write straight into the slice, with no buffer of its own.
func.func @clear_head(%values: tensor<64xf32>, %value: f32) -> tensor<64xf32> {
  %empty = tensor.empty() : tensor<8xf32>
  %head = linalg.fill ins(%value : f32) outs(%empty : tensor<8xf32>) -> tensor<8xf32>
  %updated = tensor.insert_slice %head into %values[0] [8] [1] : tensor<8xf32> into tensor<64xf32>
  return %updated : tensor<64xf32>
}
