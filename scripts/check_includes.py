#!/usr/bin/env python3
"""Compiles each source file and header alone, for its syntax only. scripts/check-includes runs it.

To save time a file starts from a precompiled header, but only from one that holds nothing which
the file does not include anyway.

Usage: check_includes.py BUILD-FOLDER JOBS PATH...
"""

import json
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

COMPILER = "clang++-19"
SCANNER = "clang-scan-deps-19"

# What many files include. This list affects only the speed.
COMMON_INCLUDES = [
    ["string", "vector"],
    ["core/rules.h"],
    ["core/match.h"],
    ["QString"],
    ["QObject", "core/match.h"],
    ["QWidget"],
    ["QWidget", "core/match.h"],
    ["QPainter", "core/rules.h"],
    ["gtest/gtest.h"],
    ["gmock/gmock.h", "core/match.h"],
    ["gmock/gmock.h", "QCoreApplication", "core/match.h"],
    ["gmock/gmock.h", "QTest", "QMainWindow", "core/match.h"],
]

# It lacks an include that the precompiled headers have, so the check must refuse it.
FAULTY_FILE = '#include "core/match.h"\nQString text;\n'


def shared_flags(build: Path) -> list[str]:
    """Every target's include folders and macros together, so that all can share the headers."""
    folders: dict[str, list[str]] = {}
    macros: dict[str, str] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        for word, following in zip(words, words[1:]):
            if word == "-isystem":
                folders[following] = [word, following]
            elif word.startswith("-I"):
                folders[word[2:]] = [word]
            elif word.startswith("-D"):
                macros[word.partition("=")[0]] = word
    includes = [word for words in folders.values() for word in words]
    return ["-std=c++20", "-fPIC", "-w", *includes, *macros.values()]


def included_files(files: list[Path], flags: list[str], work: Path, jobs: int) -> dict[Path, set[str]]:
    """All that each file includes, however indirectly. Nothing for one that cannot be scanned."""
    database = work / "compile_commands.json"
    database.write_text(json.dumps([
        {"directory": str(work), "file": str(file),
         "arguments": [COMPILER, *flags, "-x", "c++", "-c", str(file), "-o", f"{index}.o"]}
        for index, file in enumerate(files)]))
    rules = subprocess.run([SCANNER, f"-compilation-database={database}", f"-j={jobs}"],
                           capture_output=True, text=True, check=False).stdout
    found: dict[Path, set[str]] = {file: set() for file in files}
    for rule in rules.replace("\\\n", " ").splitlines():
        target, *needs = re.split(r"(?<!\\) +", rule.strip())
        found[files[int(target.removesuffix(".o:"))]] = set(needs[1:])
    return found


def complaint(arguments: list[str]) -> str:
    """What the compiler says, if it fails."""
    run = subprocess.run([COMPILER, *arguments], capture_output=True, text=True, check=False)
    return "" if run.returncode == 0 else run.stderr or f"{COMPILER} failed on {arguments[-1]}\n"


def check(files: list[Path], flags: list[str], work: Path, jobs: int) -> list[str]:
    headers = [work / f"common{index}.h" for index in range(len(COMMON_INCLUDES))]
    for header, names in zip(headers, COMMON_INCLUDES):
        header.write_text("".join(f"#include <{name}>\n" for name in names))
    faulty = work / "faulty.cpp"
    faulty.write_text(FAULTY_FILE)
    files = [faulty, *files]
    includes = included_files([*headers, *files], flags, work, jobs)

    def best_header(file: Path) -> Path | None:
        fitting = [each for each in headers if includes[each] and includes[each] <= includes[file]]
        return max(fitting, key=lambda each: len(includes[each]), default=None)

    chosen = {file: best_header(file) for file in files}

    def precompile(header: Path) -> str:
        return complaint([*flags, "-fpch-instantiate-templates", "-x", "c++-header",
                          "-o", f"{header}.pch", str(header)])

    def compile_alone(file: Path) -> str:
        start = ["-include-pch", f"{chosen[file]}.pch"] if chosen[file] else []
        return complaint([*flags, *start, "-fsyntax-only", "-ferror-limit=3", "-x", "c++", str(file)])

    with ThreadPoolExecutor(jobs) as pool:
        broken = [text for text in pool.map(precompile, set(filter(None, chosen.values()))) if text]
        if broken:
            return broken
        refusal, *complaints = pool.map(compile_alone, files)
    if "QString" not in refusal:
        complaints.append("The check let a file with a missing include through.\n")
    return [text for text in complaints if text]


def main() -> int:
    build, jobs, *paths = sys.argv[1:]
    files = sorted({file.resolve() for path in map(Path, paths) for file in [path, *path.rglob("*")]
                    if file.suffix in (".h", ".cpp")})
    if not files:
        sys.exit(f"There is no C++ in {' '.join(paths)}.")
    with tempfile.TemporaryDirectory() as work:
        complaints = check(files, shared_flags(Path(build)), Path(work), int(jobs))
    print("".join(complaints), end="", file=sys.stderr)
    print(f"{len(files)} files, {len(complaints)} failed", file=sys.stderr)
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
