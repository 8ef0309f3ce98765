"""The shape of the import graph. The layers themselves are checked by import-linter."""

import sys
from graphlib import CycleError, TopologicalSorter

import pytest

grimp = pytest.importorskip("grimp")  # It comes with import-linter.


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too.

    A package's `__init__` may re-export its modules, as long as they do not import from it.
    """
    graph = grimp.build_graph("maze_viz", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "maze_viz.app.parts" in imports["maze_viz.app.application"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))


def test_search_imports_only_the_standard_library():
    graph = grimp.build_graph("maze_viz", include_external_packages=True, cache_dir=None)
    own = graph.find_descendants("maze_viz.search")
    imported = {name for module in own for name in graph.find_modules_directly_imported_by(module)}
    assert "heapq" in imported
    assert imported - own <= sys.stdlib_module_names
