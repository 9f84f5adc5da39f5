node("/locks")
if param("readers-meet", 0):
    client("A", "ReadTogether", args=["A", "B"])
    client("B", "ReadTogether", args=["B", "A"])
    client("C", "PriceWriter", args=["tell the readers"])
else:
    client("A", "PriceReader", args=["A"])
    if param("writers", 1) == 2:
        client("B", "PriceWriter")
    else:
        client("B", "PriceReader", args=["B"])
    # The first three numbers happen to be listed in order, which would let unsorted code pass.
    client("C", "LaterWriter" if param("gaps", 0) else "PriceWriter")
