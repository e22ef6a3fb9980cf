"""Runs standard input against a stand-in for MicroPython's framebuf, and prints the display's 16 rows."""
import sys
import types

MONO_VLSB, MONO_HLSB, MONO_HMSB = 0, 3, 4


class FrameBuffer:
    def __init__(self, buffer, width, height, layout):
        assert not memoryview(buffer).readonly and len(buffer) * 8 >= width * height
        self.buffer, self.width, self.height, self.layout = buffer, width, height, layout

    def pixel(self, x, y):
        if self.layout == MONO_VLSB:
            return self.buffer[y // 8 * self.width + x] >> y % 8 & 1
        bit = {MONO_HLSB: 7 - x % 8, MONO_HMSB: x % 8}[self.layout]
        return self.buffer[(y * self.width + x) // 8] >> bit & 1


class Display:
    def blit(self, source, left, top):
        self.rows = [[source.pixel(x - left, y - top) for x in range(16)] for y in range(16)]

    def show(self):
        for row in self.rows:
            print("".join(".#"[pixel] for pixel in row))


sys.modules["framebuf"] = types.SimpleNamespace(
    FrameBuffer=FrameBuffer, MONO_VLSB=MONO_VLSB, MONO_HLSB=MONO_HLSB, MONO_HMSB=MONO_HMSB)
exec(sys.stdin.read(), {"display": Display()})
