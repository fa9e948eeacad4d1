#!/usr/bin/env python3
"""Compiles each source file and header alone, for its syntax only. scripts/check-includes runs it.

To save time, the includes of a few files are precompiled. Another file starts from one of these only
if it holds nothing which that file does not include anyway.

Usage: check_includes.py BUILD-FOLDER JOBS PATH...
"""

import json
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import filterfalse
from pathlib import Path

COMPILER = "clang++-19"
SCANNER = "clang-scan-deps-19"

# Precompiling some text costs about this many times as much as reading it.
PRECOMPILING_COST = 2

# It lacks an include that other files have, so the check must refuse it.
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
    return ["-std=c++20", "-fPIC", "-w", "-fdelayed-template-parsing", *includes, *macros.values()]


def included_files(files: list[Path], flags: list[str], work: Path, jobs: int) -> dict[Path, set[str]]:
    """All that each file includes, however indirectly."""
    database = work / "compile_commands.json"
    database.write_text(json.dumps([
        {"directory": str(work), "file": str(file),
         "arguments": [COMPILER, *flags, "-x", "c++", "-c", str(file), "-o", f"{index}.o"]}
        for index, file in enumerate(files)]))
    scan = subprocess.run([SCANNER, f"-compilation-database={database}", "-j", str(jobs)],
                          capture_output=True, text=True, check=False)
    if scan.returncode != 0:
        sys.exit(scan.stderr)
    found: dict[Path, set[str]] = {}
    for rule in scan.stdout.replace("\\\n", " ").splitlines():
        target, *needs = re.split(r"(?<!\\) +", rule.strip())
        found[files[int(target.removesuffix(".o:"))]] = {each.replace("\\ ", " ") for each in needs[1:]}
    return found


def complaint(arguments: list[str]) -> str:
    """What the compiler says, if it fails."""
    run = subprocess.run([COMPILER, *arguments], capture_output=True, text=True, check=False)
    return "" if run.returncode == 0 else run.stderr or f"{COMPILER} failed on {arguments[-1]}\n"


@cache
def size_of(name: str) -> int:
    return Path(name).stat().st_size


def include_lines(file: Path) -> str | None:
    """Nothing if the file has other directives, which may change what its includes mean."""
    directives = re.findall(r"^#(?!pragma once).*\n", file.read_text(encoding="utf-8"), re.MULTILINE)
    return "".join(directives) if all(each.startswith("#include") for each in directives) else None


def choose_starts(includes: dict[Path, set[str]]) -> dict[Path, Path]:
    """For most files, another whose includes it shares. Those that save most are picked first."""
    size = {file: sum(map(size_of, names)) for file, names in includes.items()}
    users = {model: [file for file in includes if includes[model] <= includes[file]]
             for model in includes if include_lines(model)}
    starts: dict[Path, Path] = {}
    saved = dict.fromkeys(includes, 0)

    def gain(model: Path) -> int:
        return sum(max(size[model] - saved[file], 0) for file in users[model]) - PRECOMPILING_COST * size[model]

    while users and gain(best := max(users, key=gain)) > 0:
        for file in users.pop(best):
            if size[best] > saved[file]:
                starts[file], saved[file] = best, size[best]
    return starts


def check(files: list[Path], flags: list[str], work: Path, jobs: int) -> list[str]:
    faulty = work / "faulty.cpp"
    faulty.write_text(FAULTY_FILE)
    files = [faulty, *files]
    includes = included_files(files, flags, work, jobs)
    starts = choose_starts(includes)

    def is_proved_by_its_source(header: Path) -> bool:
        """Whether its source file begins with it, from a start that the header could have had."""
        source = header.with_suffix(".cpp")
        if header == source or source not in includes:
            return False
        first = (include_lines(source) or "").partition("\n")[0]
        return (first.endswith(f'{header.parent.name}/{header.name}"')
                and (source not in starts or includes[starts[source]] <= includes[header]))

    def precompile(model: Path) -> list[str]:
        """The flags that use it, or none if it is faulty, which its users will then show."""
        header = work / f"{files.index(model)}.h"
        header.write_text(include_lines(model) or "")
        failed = complaint([*flags, "-fpch-instantiate-templates", "-x", "c++-header",
                            "-o", f"{header}.pch", str(header)])
        return [] if failed else ["-include-pch", f"{header}.pch"]

    def compile_alone(file: Path) -> str:
        start = precompiled[starts[file]] if file in starts else []
        return complaint([*flags, *start, "-fsyntax-only", "-ferror-limit=3", "-x", "c++", str(file)])

    with ThreadPoolExecutor(jobs) as pool:
        models = list(set(starts.values()))
        precompiled = dict(zip(models, pool.map(precompile, models)))
        refusal, *complaints = pool.map(compile_alone, filterfalse(is_proved_by_its_source, files))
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
