"""One unsandboxed process that judges as the NeurIPS 2025 code golf judge does."""
import copy
import json
import os

for name in sorted(os.listdir("challenges")):
    scope = {}
    with open(f"solutions/{name}/bench/p.py") as source:
        exec(source.read(), scope)
    with open(f"challenges/{name}/cases.json") as file:
        cases = json.load(file)
    for case in cases:
        example = copy.deepcopy(case)
        result = json.loads(json.dumps(scope["p"](*example["input"])))
        assert result == example["expected"]
