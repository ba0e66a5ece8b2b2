"""Communities: their stores, their plans and their weeks."""
