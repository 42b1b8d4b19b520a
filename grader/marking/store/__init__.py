"""The store is an append-only log of hand-ins and of the teacher's decisions about them."""
