// For AMD GPUs, math.erf expands to an scf.if on the size of its argument.
func.func @smooth(%x: f32) -> f32
    attributes {hal.executable.target = #hal.executable.target<"rocm", "rocm-hsaco-fb">} {
  %y = math.erf %x : f32
  return %y : f32
}
