"""Both games behind the interfaces that research code expects: PettingZoo, OpenSpiel and NumPy batches."""
