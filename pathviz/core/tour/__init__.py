"""The travelling salesman, by simulated annealing."""
