#!/usr/bin/env python3
"""Checks translations, and lists the texts that have none. scripts/translations runs it.

Usage: translations.py EXTRACTED.ts TRANSLATION.ts...
It fails if a translation lacks a text of the first file, or changes a placeholder or a digit's script.
"""

import re
import sys
from xml.etree import ElementTree

# A text's context, its English and its comment.
Key = tuple[str, str, str]


def read(path: str) -> dict[Key, list[str]]:
    """The finished forms of each text, or none."""
    texts: dict[Key, list[str]] = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            key = (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""))
            texts[key] = [form.text or "" for each in message.iter("translation") if "type" not in each.attrib
                          for form in each.findall("numerusform") or [each]]
    return texts


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?[1-9n]", text))


def fault(english: str, forms: list[str] | None) -> str:
    if forms is None:
        return "was never extracted; run scripts/translations"
    if any(placeholders(form) != placeholders(english) for form in forms):
        return "has other placeholders than its translation"
    if any(letter.isdecimal() and not letter.isascii() for form in forms for letter in form):
        return "has digits that are not Western in its translation"
    return ""


def main() -> int:
    if not fault("%1 wins", ["%2"]) or not fault("New", None):
        sys.exit("The check let a faulty translation through.")
    extracted = read(sys.argv[1])
    faults = 0
    for path in sys.argv[2:]:
        texts = read(path)
        for key in extracted:
            if problem := fault(key[1], texts.get(key)):
                faults += 1
                print(f"{path}: {key[0]}: {key[1]!r} {problem}", file=sys.stderr)
            elif not texts[key]:
                print(f"{path}: {key[0]}: {key[1]!r} shows in English")
        print(f"{path}: {sum(map(bool, texts.values()))} of {len(extracted)} texts are translated")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
