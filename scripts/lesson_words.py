#!/usr/bin/env python3
"""Copies the words of the lessons, positions and cards in assets into a header for lupdate."""

import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEAD = """\
// Written by scripts/lesson_words.py for lupdate alone. Edit assets, and run it again.
// clang-format off
#pragma once

#include <QtGlobal>

#include <initializer_list>

inline const std::initializer_list<const char*> lessonWords{
"""


def comments(record: Path, keys: str) -> list[str]:
    return re.findall(rf"^# (?:{keys}): (.+)$", record.read_text(encoding="utf-8"), re.MULTILINE)


def all_words() -> Iterator[str]:
    for chapter in sorted(ROOT.glob("assets/lessons/*/*.vimanam")):
        yield from comments(chapter, "title|say|watch|throw|move|choose")
    for position in sorted(ROOT.glob("assets/positions/*.vimanam")):
        for key in ("title", "question", "answer"):
            yield " ".join(comments(position, key))
    with (ROOT / "assets/cards/standard.csv").open(encoding="utf-8-sig", newline="") as deck:
        for card in csv.DictReader(deck):
            yield from filter(None, (card["Text"], card["Answer"]))


def main() -> None:
    marks = "".join(
        f'QT_TRANSLATE_NOOP("Lessons", {json.dumps(words, ensure_ascii=False)}),\n'
        for words in dict.fromkeys(all_words())
    )
    (ROOT / "src/app/learn/lesson_words.h").write_text(HEAD + marks + "};\n", encoding="utf-8")


if __name__ == "__main__":
    main()
