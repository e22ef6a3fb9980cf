"""Finds where the RTL widens a signed value by a cast, or by no more than assigning it.

Tools disagree on the result. Vivado is reported to drop the sign of a cast inside an unsigned expression. A
concatenation means the same to all of them. Only a signed multiplication may widen its operands by itself,
since that is the form from which tools infer a DSP.

usage: signed_casts.py VERILATOR_ARGUMENT...
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element


def elaborate(arguments: list[str]) -> Element:
    """The design as Verilator reads it, in which every widening is a node of its own."""
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder, "design.xml")
        verilator = ["verilator", "--xml-only", "-fno-dfg", "--xml-output", str(tree), "-Mdir", folder]
        subprocess.run(verilator + arguments, check=True)
        return ElementTree.parse(tree).getroot()


def signed_widenings(design: Element) -> Iterator[Element]:
    for parent in design.iter():
        if parent.tag != "muls":
            yield from parent.findall("extends")


def main() -> int:
    design = elaborate(sys.argv[1:])
    files = {file.get("id"): file.get("filename") for file in design.iter("file")}
    places = set()
    for node in signed_widenings(design):
        file, line = node.attrib["loc"].split(",")[:2]
        places.add((files[file], int(line)))
    for name, number in sorted(places):
        print(f"{name}:{number}: widen a signed value by concatenation")
    return 1 if places else 0


if __name__ == "__main__":
    sys.exit(main())
