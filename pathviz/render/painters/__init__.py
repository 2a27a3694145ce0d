"""Each painter takes the same shapes: to a pygame surface, to a page of PDF, or to SVG."""
