"""What `sys` lacks."""

maxsize = 2**63 - 1
