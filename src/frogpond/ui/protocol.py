"""What a static site and a server that were built at different times must agree on."""

# Raise it when the pages come to need a call, a field or a page's data that an earlier server lacks.
PROTOCOL = 1
# Raise it when a server stops giving something that sites of an earlier protocol need.
OLDEST_SITE = 1
