// A dispatch whose 64-bit argument is a multiple of 64, but not a constant.
stream.executable private @ex {
  stream.executable.export public @run
  builtin.module {
    util.func public @run(%buffer: !stream.binding, %offset: index) {
      util.optimization_barrier %offset : index
      util.return
    }
  }
}

util.func public @launch(%size: index, %raw: index) {
  %zero = arith.constant 0 : index
  %alignment = arith.constant 64 : index
  %offset = util.align %raw, %alignment : index
  %buffer = stream.resource.alloc uninitialized : !stream.resource<transient>{%size}
  %done = stream.cmd.execute with(%buffer as %captured: !stream.resource<transient>{%size}) {
    stream.cmd.dispatch @ex::@run[%size](%offset : index) {
      rw %captured[%zero for %size] : !stream.resource<transient>{%size}
    }
  } => !stream.timepoint
  util.return
}
