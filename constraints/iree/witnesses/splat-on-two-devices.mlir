// One splat with consumers on two devices.
util.global private @left : !hal.device
util.global private @right : !hal.device

util.func private @spread(%x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %splat = flow.tensor.splat %x : tensor<4xf32>
  %a = flow.dispatch @ex::@first(%splat) {stream.affinity = #hal.device.affinity<@left>} : (tensor<4xf32>) -> tensor<4xf32>
  %b = flow.dispatch @ex::@second(%splat) {stream.affinity = #hal.device.affinity<@right>} : (tensor<4xf32>) -> tensor<4xf32>
  util.return %a, %b : tensor<4xf32>, tensor<4xf32>
}
