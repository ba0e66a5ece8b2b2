"""The frame around the panels: the window, its menus, and opening campaigns."""
