"""A short PyPTO strategy: pipecheck check pipelines/pypto --rules pack:pypto"""

from pypto import passes


def build_small_strategy(reuse_memory):
    pipeline = passes.PassPipeline()
    pipeline.add_pass(passes.unroll_loops())
    pipeline.add_pass(passes.convert_to_ssa())
    pipeline.add_pass(passes.simplify())
    pipeline.add_pass(passes.normalize_stmt_structure())
    pipeline.add_pass(passes.outline_incore_scopes())
    pipeline.add_pass(passes.convert_tensor_to_tile_ops())
    pipeline.add_pass(passes.flatten_tile_nd_to_2d())
    pipeline.add_pass(passes.infer_tile_memory_space())
    pipeline.add_pass(passes.resolve_backend_op_layouts())
    pipeline.add_pass(passes.expand_mixed_kernel())
    pipeline.add_pass(passes.init_mem_ref())
    if reuse_memory:
        pipeline.add_pass(passes.memory_reuse())
    pipeline.add_pass(passes.allocate_memory_addr())
    return pipeline
