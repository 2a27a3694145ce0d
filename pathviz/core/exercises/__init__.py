"""Random problems for worksheets."""
