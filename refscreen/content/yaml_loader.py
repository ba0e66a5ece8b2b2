"""The YAML loader behind `yaml_files`, which takes every scalar as text."""

from typing import Any

import yaml

from refscreen.base.phrases import quoted


class Loader(yaml.CBaseLoader):
    """Keeps `no`, `010` and `1:30` as written, and refuses what YAML would silently mangle."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        # A few nested aliases can expand to gigabytes.
        if node in self.constructed_objects:
            raise yaml.MarkedYAMLError(problem="aliases are not read", problem_mark=node.start_mark)
        return super().construct_object(node, deep)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                problem = f"{quoted(str(key.value))} appears twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)
