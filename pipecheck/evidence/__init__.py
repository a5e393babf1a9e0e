"""Run real compilers: prove a rule, or trace an invariant through a pipeline."""
