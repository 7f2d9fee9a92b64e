"""The study of both designs. `python -m study` measures it and writes docs/study.md."""
