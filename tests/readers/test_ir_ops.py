"""The ops of an MLIR text, in any layout."""

import pytest

from pipecheck.readers.ir_ops import lasting_ops

CUSTOM = """\
// A comment with a brace { and linalg.fill
!row = memref<?xf32>
module attributes {gpu.container_module} {
  func.func @f(%m: !row {llvm.noalias}, %i: index) attributes {
    llvm.emit_c_interface
  } {
    %v = memref.subview %m[%i] [2] [1] : !row to memref<2xf32, strided<[1], offset: ?>>
    scf.if %c { vector.print str "scf.for {" }
    return
  }
  gpu.module @kernels {
    gpu.func @k() kernel {
      %x, %y:2 = "demo.pair"() : () -> (index, index, index)
      gpu.return
    }
  }
}
"""
FORMS = (
    *("func.func:memref", "memref.subview:memref:dynamic:indexed", "scf.if", "vector.print"),
    *("func.return", "gpu.module", "gpu.module/gpu.func", "gpu.module/demo.pair:index"),
    "gpu.module/gpu.return",
)


@pytest.mark.parametrize(
    "text",
    [CUSTOM, *(CUSTOM.replace("\n", end) for end in ("\r\n", "\r")), CUSTOM.replace("  ", "\t")],
)
def test_ops_have_their_traits_and_places(text):
    assert tuple(lasting_ops(text)) == FORMS


def test_a_region_op_has_the_types_after_its_region_and_not_those_of_its_blocks():
    text = """
    %r = "linalg.generic"(%a) ({
    ^bb0(%p: complex<f32>):
      "linalg.yield"(%p) : (complex<f32>) -> ()
    }) : (tensor<4xf32, #csr>) -> tensor<4xf32>
    """

    assert tuple(lasting_ops(text)) == ("linalg.generic:sparse",)


def test_dead_ops_and_ops_on_constants_may_not_last():
    text = """
    func.func @f(%x: f32) -> f32 {
      %one = arith.constant 1.0 : f32
      %folded = math.exp %one : f32
      %dead = math.sin %x : f32
      %r = arith.addf %x, %folded : f32
      return %r : f32
    }
    """

    lasting = lasting_ops(text)

    assert (lasting["math.exp"], lasting["math.sin"], lasting["arith.addf"]) == (70, 50, 100)
