"""Menus and dialogs. Each is given a request, which is data and a callback, and knows no more."""
