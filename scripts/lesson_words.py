#!/usr/bin/env python3
"""Copies the words in assets into a header for lupdate, and the lesson plans into docs/teaching.md."""

import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLANS_MARK = "<!-- scripts/lesson_words.py writes the rest from assets/teaching. -->"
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


def plans() -> list[list[tuple[str, str]]]:
    """The keys and values of each lesson plan."""
    return [re.findall(r"^(\w+): (.+)$", plan.read_text(encoding="utf-8"), re.MULTILINE)
            for plan in sorted(ROOT.glob("assets/teaching/*.plan"))]


def plans_as_markdown() -> Iterator[str]:
    for number, plan in enumerate(plans(), 1):
        minute, step = 0, ""
        for key, value in plan:
            if key == "title":
                yield f"## Lesson {number}: {value}"
            elif key == "step":
                step = value
            elif key == "minutes":
                yield f"### Minutes {minute} to {minute + int(value)}: {step}"
                minute += int(value)
            elif key in ("about", "needs", "do", "answer"):
                yield f"*Answer:* {value}" if key == "answer" else value


def all_words() -> Iterator[str]:
    for chapter in sorted(ROOT.glob("assets/lessons/*/*.vimanam")):
        yield from comments(chapter, "title|say|watch|throw|move|choose")
    for position in sorted(ROOT.glob("assets/positions/*.vimanam")):
        for key in ("title", "question", "answer"):
            yield " ".join(comments(position, key))
    for plan in plans():
        for key, value in plan:
            if key in ("title", "about", "needs", "step", "do", "answer"):
                yield value
            elif key == "slide":
                yield from (part.strip() for part in value.split("|")[1:])
    with (ROOT / "assets/cards/standard.csv").open(encoding="utf-8-sig", newline="") as deck:
        for card in csv.DictReader(deck):
            yield from filter(None, (card["Text"], card["Answer"]))


def main() -> None:
    marks = "".join(
        f'QT_TRANSLATE_NOOP("Lessons", {json.dumps(words, ensure_ascii=False)}),\n'
        for words in dict.fromkeys(all_words())
    )
    (ROOT / "src/app/learn/lesson_words.h").write_text(HEAD + marks + "};\n", encoding="utf-8")
    teaching = ROOT / "docs/teaching.md"
    introduction = teaching.read_text(encoding="utf-8").partition(PLANS_MARK)[0]
    teaching.write_text(introduction + "\n\n".join([PLANS_MARK, *plans_as_markdown()]) + "\n",
                        encoding="utf-8")


if __name__ == "__main__":
    main()
