"""Random expressions over the columns of `t`, from the forms in expression_forms.txt."""

import re
from collections import defaultdict
from pathlib import Path
from random import Random

from awkward_values import KINDS

EXACT = ["byte", "short", "small", "int", "long", "price", "wide", "whole"]
NUMBERS = [*EXACT, "float", "double"]
ATOMS = [*NUMBERS, "bool", "str", "date", "ts", "ntz", "months", "span"]
ORDERED = [*ATOMS, "bin", "ints", "strs", "pair"]
GROUPS = {"exact": EXACT, "num": NUMBERS, "atom": ATOMS, "ordered": ORDERED, "any": [*ORDERED, "reals", "map"]}

CHOICE = re.compile(r"{([^{}]*)}")
PLACEHOLDER = re.compile(r"\$([a-zA-Z]+)")


def _read_forms() -> list[tuple[str, str]]:
    lines = Path(__file__).with_name("expression_forms.txt").read_text(encoding="utf-8").splitlines()
    return [(line[:8].strip(), line[8:]) for line in lines if line and not line.startswith("#")]


FORMS = _read_forms()
FORMS_BY_KIND = defaultdict(list)
for _kind, _form in FORMS:
    for _each in ORDERED if _kind == "T" else [_kind]:
        FORMS_BY_KIND[_each].append((_kind, _form))


def choose(random: Random, form: str) -> str:
    """Settles each {a|b}, innermost first."""
    while CHOICE.search(form):
        form = CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), form)
    return form


def expand(random: Random, form: str, depth: int, shared_kind: str | None = None) -> str:
    """Fills a form's placeholders with expressions of at most `depth` calls."""
    shared = shared_kind or random.choice(ORDERED)
    return PLACEHOLDER.sub(
        lambda name: _expression(random, shared if name[1] == "T" else name[1], depth), choose(random, form)
    )


def _expression(random: Random, kind: str, depth: int) -> str:
    kind = random.choice(GROUPS.get(kind, [kind]))
    # `small` stays small, since it sizes strings and arrays.
    if depth > 0 and kind != "small" and FORMS_BY_KIND[kind] and random.random() < 0.6:
        form_kind, form = random.choice(FORMS_BY_KIND[kind])
        return f"({expand(random, form, depth - 1, kind if form_kind == 'T' else None)})"
    return KINDS[kind].literal(random) if random.random() < 0.15 else f"{kind}{random.choice('12')}"
