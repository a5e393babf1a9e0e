// The fill can write straight into the slice, with no buffer of its own.
func.func @clear_head(%values: memref<64xf32>, %x: f32) {
  %whole = bufferization.to_tensor %values restrict writable : memref<64xf32> to tensor<64xf32>
  %empty = tensor.empty() : tensor<8xf32>
  %head = linalg.fill ins(%x : f32) outs(%empty : tensor<8xf32>) -> tensor<8xf32>
  %updated = tensor.insert_slice %head into %whole[0] [8] [1] : tensor<8xf32> into tensor<64xf32>
  bufferization.materialize_in_destination %updated in writable %values : (tensor<64xf32>, memref<64xf32>) -> ()
  return
}
