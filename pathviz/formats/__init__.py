"""One file format to a module. `load` tells them apart by content."""
