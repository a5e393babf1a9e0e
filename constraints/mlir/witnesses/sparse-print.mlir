// Printing a sparse tensor expands to vector.print.
#compressed = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>

func.func @show(%values: tensor<8xf32, #compressed>) {
  sparse_tensor.print %values : tensor<8xf32, #compressed>
  return
}
