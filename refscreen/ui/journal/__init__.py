"""The Journal panel: its list, its page view, and writing with links."""
