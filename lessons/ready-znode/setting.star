# The Fix stage tries each history, so that a reader can neither guess the address nor count on one change.
# checks.star has the same list.
ADDRESSES = [
    ["north:3003"],
    ["east:1001", "west:2002"],
    ["east:4004", "west:5005", "east:6006"],
][param("moves", 1)]

host, port = ADDRESSES[0].split(":")
node("/db/host", host)
node("/db/port", port)
node("/db/ready")
client("A", "App")
client("B", "Publisher", args=ADDRESSES[1:])
