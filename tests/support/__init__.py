"""Ways to look at the product from the outside."""
