// An entry point in double precision.
util.func public @same(%values: tensor<4xf64>) -> tensor<4xf64> {
  util.return %values : tensor<4xf64>
}
