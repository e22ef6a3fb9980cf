"""Fails if a source file includes what levels.txt does not allow its folder.

usage: check_levels.py ROOT
"""
import re
import sys
from pathlib import Path, PurePosixPath

Levels = dict[str, set[str]]


def read_levels(text: str) -> Levels:
    """Each folder with all that it may include, itself too."""
    levels: Levels = {}
    for folder, uses in re.findall(r"^([\w/.]+):(.*)$", text, re.MULTILINE):
        levels[folder] = {folder}.union(*(levels[used] for used in uses.split()))
    return levels


def level_of(path: str, levels: Levels) -> str | None:
    return next((str(part) for part in (path, *PurePosixPath(path).parents) if str(part) in levels), None)


def main() -> int:
    root = Path(sys.argv[1])
    levels = read_levels((Path(__file__).parent / "levels.txt").read_text(encoding="utf-8"))
    faults = 0
    for top in sorted({folder.split("/")[0] for folder in levels}):
        for file in sorted([*(root / top).rglob("*.h"), *(root / top).rglob("*.cpp")]):
            name = file.relative_to(root).as_posix()
            level = level_of(name, levels)
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
                include = re.match(r'#include "(.*/.*)"', line)
                if include and level_of(include[1], levels) not in levels.get(level or "", ()):
                    print(f"{name}:{number}: error: {level} may not include {include[1]} (cmake/levels.txt)")
                    faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
