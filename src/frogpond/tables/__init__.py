"""What a table is: seats, log, offers and snapshot. It is pure, and knows no particular game."""
