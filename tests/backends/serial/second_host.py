#!/usr/bin/env python3
"""A second host, written from docs/protocol.md and sharing no code with the first.

usage: inkling-cli image | second_host.py PORT GRID

It makes the board hold the image, names the grid with a plain run, and completes it as the best name with a
brief one. It prints that name, and for each run the cycles and the cells' logits, row by row.
It stays at the base rate, and leaves out the self-test and the retries.
"""
import json
import os
import struct
import sys
import termios
import tty
import zlib

VERSION = 2
HELLO, OPEN, WRITE, CHECKSUM, RUN, BRIEF_RUN = 1, 3, 4, 5, 6, 8
BLOCK, MOST_WRITTEN = 2048, 444  # In bytes.
CELLS, FLOOR, LEFT_OUT = 256, -59, 0x80


def pieces(data, size):
    return [(at, data[at:at + size]) for at in range(0, len(data), size)]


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


def pack(data):
    return b"".join(bytes([sum(1 << n for n, byte in enumerate(group) if byte)]) + group.replace(b"\0", b"")
                    for _, group in pieces(data, 8))


def unpack(sent, size):
    sent, output = list(sent), bytearray([LEFT_OUT] * size)
    for start in reversed(range(0, size, 8)):
        mask = sent.pop()
        for n in reversed(range(8)):
            if mask >> n & 1:
                output[start + n] = sent.pop()
    return output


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

    def holds(self, address, data):
        checksum = self.ask(CHECKSUM, struct.pack("<II", address, len(data) // 2))
        return checksum == struct.pack("<I", zlib.crc32(data))

    def load(self, image):
        tpu_version, = struct.unpack_from("<I", self.ask(HELLO))
        if tpu_version != image["tpu_version"]:
            raise ValueError(f"the board has TPU version {tpu_version}")
        self.ask(OPEN)
        for segment in image["segments"]:
            for start, block in pieces(bytes.fromhex(segment["bytes"]), BLOCK):
                address = segment["address"] + start // 2
                if self.holds(address, block):
                    continue
                for at, data in pieces(block, MOST_WRITTEN):
                    self.ask(WRITE, struct.pack("<I", address + at // 2) + data)
                if not self.holds(address, block):
                    raise ValueError("the board does not hold what was written")


def print_pass(reply, output):
    cycles, = struct.unpack_from("<I", reply)
    logits = struct.unpack_from(f"{CELLS}b", output)
    print(cycles, *(logits[8 * (16 * (y // 8) + x) + y % 8] for y in range(16) for x in range(16)))


def main(path, grid):
    image = json.load(sys.stdin)
    board = Board(path)
    board.load(image)
    ink_and_pen = struct.pack("<32H", *struct.unpack(">16H", bytes.fromhex(grid)), *[0] * 16)

    naming = image["programs"]["naming"]
    reply = board.ask(RUN, struct.pack("<HH", naming["entry"], naming["output_bytes"]) + ink_and_pen)
    scores = struct.unpack_from(f"{len(image['labels'])}b", reply, 6 + CELLS + 1)
    best = image["labels"][scores.index(max(scores))]
    print(best["name"])
    print_pass(reply, reply[6:])

    fields = struct.pack("<4HbB", image["programs"]["hinted"]["entry"], CELLS, CELLS, CELLS, FLOOR, 0)
    reply = board.ask(BRIEF_RUN, fields + pack(ink_and_pen + struct.pack("<H", best["hint"])))
    print_pass(reply, unpack(reply[6:], CELLS))


if __name__ == "__main__":
    main(*sys.argv[1:])
