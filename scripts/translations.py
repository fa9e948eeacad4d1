#!/usr/bin/env python3
"""Checks translations, and lists the texts that have none. scripts/translations runs it.

Usage: translations.py EXTRACTED.ts TRANSLATION.ts...
It fails if the first file lacks a text that the source marks, or if a translation lacks one of its texts,
or changes a placeholder or a digit's script.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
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


def overlooked(extracted: set[str]) -> Iterator[str]:
    """The marked texts that lupdate passed over, as it does in silence when it misreads a call."""
    literal = r'"((?:[^"\\]|\\.)*)"'
    call = re.compile(rf'\b(?:tr\(|translate\(\s*"\w+",)((?:\s*{literal})+)')
    for path in sorted(Path("src").rglob("*")):
        if path.suffix in (".h", ".cpp") and path.parts[1] not in ("cli", "train", "library"):
            for found in call.finditer(path.read_text(encoding="utf-8")):
                text = "".join(re.findall(literal, found[1])).replace('\\"', '"').replace("\\n", "\n")
                if text not in extracted:
                    yield f"{path}: lupdate overlooks {text!r}; simplify the call"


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
    for complaint in overlooked({key[1] for key in extracted}):
        faults += 1
        print(complaint, file=sys.stderr)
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
