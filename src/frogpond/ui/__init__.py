"""What a browser is sent: pages, scripts, styles, art and translations."""
