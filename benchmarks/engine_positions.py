"""The searches by which the engine's speed is measured."""

POSITIONS = (
    "a1n,b1n,c1n,d1n,e1n,f1n,g1n/a7s,b7s,c7s,d7s,e7s,f7s,g7s/pigs/0",
    "a1n,b3n,c3n,d4n,e3n,f2nw,g1n/a7s,b5s,c6s,d6s,e5sw,f6s,g7sw/frogs/18",
    "a2ne,b4n,c3n,d4ne,e2n,f4nw,g6n/a6se,b5se,c5s,d6s,e5sw,f5s,g3sw/frogs/0",
    "b2ne,c3n,d3n,e2n,f2n/b6s,c6s,d5s,e6sw,f5s/pigs/0",
)
NODES = 2_000_000
