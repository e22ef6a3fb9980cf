#!/usr/bin/env python3
"""A second host, written from docs/protocol.md and sharing no code with the first.

usage: second_host.py PORT ENTRY GRID

It runs one naming pass at the base rate, on the model that the board holds, and prints the cycle count and
the cells' 256 logits in the chip's order. It leaves out the checksums, the self-test and the retries.
"""
import os
import struct
import sys
import termios
import tty
import zlib

VERSION = 2
HELLO, OPEN, RUN = 1, 3, 6


def stuff(data):
    frame = b""
    for run in data.split(b"\0"):
        while len(run) >= 254:
            frame += b"\xff" + run[:254]
            run = run[254:]
        frame += bytes([len(run) + 1]) + run
    return frame


def unstuff(frame):
    data = b""
    while frame:
        code = frame[-1]
        data = frame[-code:-1] + (b"" if code == 255 else b"\0") + data
        frame = frame[:-code]
    return data[:-1]


class Board:
    def __init__(self, path):
        self.port = os.open(path, os.O_RDWR | os.O_NOCTTY)
        tty.setraw(self.port)
        settings = termios.tcgetattr(self.port)
        settings[tty.ISPEED] = settings[tty.OSPEED] = termios.B1000000
        termios.tcsetattr(self.port, termios.TCSAFLUSH, settings)
        self.sequence = 0

    def read_frame(self):
        frame = b""
        while (byte := os.read(self.port, 1)) != b"\0" or not frame:
            if not byte:
                raise EOFError("the board has hung up")
            frame += byte.strip(b"\0")
        return unstuff(frame)

    def ask(self, command, payload=b""):
        self.sequence += 1
        request = struct.pack("<BHBH", VERSION, self.sequence, command, len(payload)) + payload
        os.write(self.port, b"\0" + stuff(request + struct.pack("<I", zlib.crc32(request))) + b"\0")
        reply = self.read_frame()
        if struct.pack("<I", zlib.crc32(reply[:-4])) != reply[-4:]:
            raise ValueError("the reply is damaged")
        if (header := struct.unpack("<BHB", reply[:4])) != (VERSION, self.sequence, 0):
            raise ValueError(f"the reply has the version, sequence number and status {header}")
        return reply[4:-4]


def main(path, entry, grid):
    board = Board(path)
    board.ask(HELLO)
    board.ask(OPEN)
    rows = struct.unpack(">16H", bytes.fromhex(grid))
    reply = board.ask(RUN, struct.pack("<2H16H", int(entry), 256, *rows))
    cycles, _, *logits = struct.unpack("<IH256b", reply)
    print(cycles, *logits)


if __name__ == "__main__":
    main(*sys.argv[1:])
