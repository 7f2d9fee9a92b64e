"""The shape of the package's imports."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_way_of_others():
    # The graph includes imports inside functions and under TYPE_CHECKING.
    graph = grimp.build_graph("frogpond", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # A CycleError names the circle.
    assert order.index("frogpond.lab.report.page") < order.index("frogpond.lab.result")
