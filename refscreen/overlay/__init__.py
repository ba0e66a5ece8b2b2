"""Read-only web pages for streaming software. They are fed from PlayerView alone."""
