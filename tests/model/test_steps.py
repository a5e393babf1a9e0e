import pydantic
import pytest

from pipecheck.model.location import Location
from pipecheck.model.steps import Pass


def test_a_bare_pass_is_just_what_validation_would_make():
    where = Location("p.yaml", 1, 3, 1, 6)
    bare, validated = Pass.bare("cse", where), Pass(name="cse", location=where, spelling="string")
    assert bare == validated
    assert bare.model_dump() == validated.model_dump()
    assert bare.model_copy(update={"factory": "createCSEPass"}).factory == "createCSEPass"
    assert Pass.bare("dce", where).model_fields_set == validated.model_fields_set
    with pytest.raises(pydantic.ValidationError):
        bare.name = "dce"
