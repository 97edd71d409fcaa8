"""The JSON Schemas, as another program would use them."""

from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from rulewright.loading.schemas import documents


def validator(name):
    resources = [(file, Resource.from_contents(body)) for file, body in documents().items()]
    return Draft202012Validator({"$ref": name}, registry=Registry().with_resources(resources))
