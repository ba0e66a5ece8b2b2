"""The tools that draw on a site's plan."""
