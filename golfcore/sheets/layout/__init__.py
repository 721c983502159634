"""A grid to the role of each row and column. A guess only chooses what is offered first."""
