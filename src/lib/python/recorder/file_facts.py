"""What the whole of a file shows about its names and its columns, which its terms depend on."""

import ast
import builtins
import re
from posixpath import basename

from .routines import names_bound, own_nodes

# By these, a file may change its own globals with no hook to see it.
CHANGES_GLOBALS = re.compile(r"import\s*\*|\b(globals|locals|vars|exec|eval|modules|__main__\.)\b")
DEFINED = re.compile(r"\bdef\s+(\w+)")
LINE_BREAK = re.compile(r"\r\n|\r|\n")
# What may stand between the last expression of a head and its colon.
BEFORE_COLON = re.compile(r"#.*|:|[),]")


class FileFacts:
    def __init__(self, tree, file, files, is_entry, has_mark):
        text = files[file]
        self.lines = LINE_BREAK.split(text)
        self.has_mark = has_mark
        own_modules = {part for name in files for part in name.removesuffix(".py").split("/")}
        nodes = list(ast.walk(tree))
        self.imported = set(names_bound(node for node in nodes if isinstance(node, ast.alias)))
        self.from_library = {
            name
            for node in nodes
            if isinstance(node, ast.ImportFrom) and not node.level
            if basename(node.module.replace(".", "/")) not in own_modules
            for name in names_bound(node.names)
        }
        self.bound = {*names_bound(nodes), *(n.arg for n in nodes if isinstance(n, ast.arg))}
        targets = [node.target for node in nodes if isinstance(node, ast.comprehension)]
        self.comprehended = set(names_bound(own_nodes(targets)))
        self.methods = {name for each in files.values() for name in DEFINED.findall(each)}
        # Another file may assign to an imported one's globals.
        is_seen = is_entry and not CHANGES_GLOBALS.search(text)
        self.recorded_globals = set(names_bound(own_nodes(tree.body)) if is_seen else ())

    def is_built_in(self, name):
        return name not in self.bound and name in vars(builtins)

    def may_be_own(self, callee):
        """Whether calling it is likely to run one of the program's own functions."""
        if isinstance(callee, ast.Name):
            return callee.id not in self.from_library and not self.is_built_in(callee.id)
        return not isinstance(callee, ast.Attribute) or callee.attr in self.methods

    def column(self, line, offset):
        """Python counts bytes of UTF-8, and the trace counts units of UTF-16."""
        text = self.lines[line - 1]
        if not text.isascii():
            offset = len(text.encode()[:offset].decode().encode("utf-16-le")) // 2
        return offset + (line == 1 and self.has_mark)

    def span(self, node, last=None):
        """With `last`, the head of a compound statement, which ends in that node."""
        start = self.column(node.lineno, node.col_offset)
        line, end = self._end_of_head(last) if last else (node.end_lineno, node.end_col_offset)
        return [node.lineno, start, line - node.lineno, self.column(line, end)]

    def _end_of_head(self, last):
        end = line, offset = last.end_lineno, last.end_col_offset
        for number in range(line, len(self.lines) + 1):
            rest = self.lines[number - 1].encode()[offset:].decode()
            for found in BEFORE_COLON.finditer(rest):
                if found[0] == ":":
                    return end
                if found[0][0] != "#":
                    end = number, offset + found.end()
            offset = 0
        return end
