// A channels-first convolution with a 1x1 filter, which accumulates into a bias.
util.func public @mix(%image: tensor<1x8x4x4xf32>, %filter: tensor<16x8x1x1xf32>, %bias: tensor<1x16x4x4xf32>) -> tensor<1x16x4x4xf32> {
  %mixed = linalg.conv_2d_nchw_fchw ins(%image, %filter : tensor<1x8x4x4xf32>, tensor<16x8x1x1xf32>)
      outs(%bias : tensor<1x16x4x4xf32>) -> tensor<1x16x4x4xf32>
  util.return %mixed : tensor<1x16x4x4xf32>
}
