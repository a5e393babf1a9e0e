"""What tests and fuzzing put in place of `products.cause_of`."""

from pipecheck.readers.builders.products import OWN_FAULT, cause_of


def strict_cause_of(error):
    if (cause := cause_of(error)).startswith(OWN_FAULT):
        raise error
    return cause
