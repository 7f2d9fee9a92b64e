"""PiFroG's engine as a program that speaks the Universal Game Interface."""
