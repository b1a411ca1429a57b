"""Reads a request from standard input, with our modules in it, so that no isolation needs a file of ours."""

import sys

# `-c` puts the work folder on the path, and a module that the model wrote there must not be imported.
sys.path[:] = [entry for entry in sys.path if entry]
if sys.version_info < (3, 9):
    sys.exit("Python tools need Python 3.9 or later, and this is " + sys.version.split()[0])

import json  # noqa: E402
import types  # noqa: E402

request = json.loads(sys.stdin.buffer.read())
for name, source in request.pop("modules").items():
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(source, "<" + name + ">", "exec"), module.__dict__)
sys.modules["monty_tools_main"].main(request)
