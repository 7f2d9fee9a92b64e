"""The cheapest way to pair as many players as possible."""

from collections.abc import Mapping

from frogpond.gatherings.pairing import Pair


def cheapest_matching(costs: Mapping[Pair, int]) -> list[Pair]:
    import rustworkx  # Here, since most servers never pair anyone.

    players = sorted({player for pair in costs for player in pair})
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    nodes = dict(zip(players, graph.add_nodes_from(players), strict=True))
    top = max(costs.values(), default=0) + 1
    graph.add_edges_from([(nodes[one], nodes[other], top - cost) for (one, other), cost in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(graph[one], graph[other]) for one, other in found]
