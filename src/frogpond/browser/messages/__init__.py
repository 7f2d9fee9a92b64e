"""Play by message: each device keeps its own table, and a link that holds the game passes between them."""
