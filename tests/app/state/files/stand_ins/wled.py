"""Reads a request from standard input as WLED does, and prints which LEDs have the colour given."""
import json
import sys

request = json.load(sys.stdin)
assert "on" not in request, "WLED drops the colours of a request that turns it on"
leds = [None] * 256  # Whatever an earlier request left.
numbers = []
start = 0
for entry in request["seg"]["i"]:
    if isinstance(entry, int):
        numbers.append(entry)
        continue
    start = numbers[0] if numbers else start
    stop = max([start + 1] + numbers[1:])
    for led in range(start, stop):
        leds[led] = int(entry, 16)
    start, numbers = stop, []

symbols = {0: ".", int(sys.argv[1], 16): "#"}
for y in range(16):
    print("".join(symbols[colour] for colour in leds[16 * y:16 * y + 16]))
