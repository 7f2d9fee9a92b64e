"""From counts to figures, each with its confidence interval."""
