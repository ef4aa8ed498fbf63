"""Changes a module's text so that every line keeps its number, for the sake of tracebacks."""

import ast

#: What to put in place of each of some nodes, none of which is inside another.
Edits = dict[ast.stmt | ast.expr, str]


def edited(source: bytes, edits: Edits) -> bytes:
    lines = source.splitlines(keepends=True)
    for node in sorted(edits, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        assert node.end_lineno is not None
        first, last = node.lineno - 1, node.end_lineno - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = [b"\n"] * (last - first) + [before + edits[node].encode() + after]
    return b"".join(lines)
