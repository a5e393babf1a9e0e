// A loop that carries a tensor.empty of dynamic size.
util.func public @carry(%size: index, %count: index) -> tensor<?xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %empty = tensor.empty(%size) : tensor<?xf32>
  %last = scf.for %round = %zero to %count step %one iter_args(%values = %empty) -> tensor<?xf32> {
    %next = flow.dispatch @ex::@step(%values) : (tensor<?xf32>{%size}) -> tensor<?xf32>{%size}
    scf.yield %next : tensor<?xf32>
  }
  util.return %last : tensor<?xf32>
}
