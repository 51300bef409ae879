"""Decks whose cards wait for their numbers."""


def lines_of_inquiry(sums, width):
    """`width` chains side by side. Each sum discards its two objects and shows the next two."""

    def objects(steps):
        return ", ".join(f"$red{step}, $blue{step}" for step in steps if step < sums)

    lines = [
        "title: Sums",
        "start: S",
        "cards:",
        f"  S: {{shows: [$door, {objects(range(width))}]}}",
    ]
    for step in range(sums):
        lines += [
            f"  $red{step}: {{color: red}}",
            f"  $blue{step}: {{color: blue}}",
            f"  $sum{step}:",
            f"    from: $red{step} + $blue{step}",
            f"    discards: [{objects([step])}]",
            f"    shows: [{objects([step + width])}]",
        ]
    last = ", ".join(f"$sum{step}" for step in range(sums - width, sums))
    return "\n".join([*lines, f"  $door: {{clues: [{last}], answers: {{1234: {{win: true}}}}}}\n"])


def heap(objects, sums):
    """All the objects lie face up from the start, and only the first few pairs add up."""
    pairs = range(objects // 2)
    shown = ", ".join(f"$red{step}, $blue{step}" for step in pairs)
    lines = ["title: Heap", "start: S", "cards:", f"  S: {{shows: [$door, {shown}]}}"]
    for step in pairs:
        lines += [f"  $red{step}: {{color: red}}", f"  $blue{step}: {{color: blue}}"]
    lines += [f"  $sum{step}: {{from: $red{step} + $blue{step}}}" for step in range(sums)]
    clues = ", ".join(f"$sum{step}" for step in range(sums))
    return "\n".join([*lines, f"  $door: {{clues: [{clues}], answers: {{1234: {{win: true}}}}}}\n"])
