"""The screens that open over the table, and the stack that holds them."""
