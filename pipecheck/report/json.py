"""Any result, as JSON."""

import json

from pydantic import BaseModel


def render_json(result: BaseModel) -> str:
    return dump(result.model_dump(mode="json", by_alias=True))


def dump(data: object) -> str:
    """ASCII only, so that no control character of a user's file reaches a terminal."""
    return json.dumps(data, indent=2) + "\n"
