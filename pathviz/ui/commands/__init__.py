"""One table of commands feeds the keys, buttons, menus, tooltips and help."""
