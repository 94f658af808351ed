"""Where the run's files seem to be, so that a program can work out a path for `sys.path`.

The folders exist only here. Nothing in them can be opened, apart from by `import`.
"""

import errno
import os
import posix
from posixpath import dirname, join, normpath
from stat import S_IFDIR, S_IFREG

# It is `MOST_LEVELS_UP` deep, as in languages/python-imports.ts, and one more.
TOP = "/home/student/course/unit/program"

# The name of each of the run's files, by its whole path.
names = {}

_folders = set()
_working = TOP


def path_of(name):
    return normpath(join(TOP, name))


def resolve(path):
    return normpath(join(_working, os.fsdecode(path)))


def is_folder(path):
    return path in _folders


def not_found(name):
    return FileNotFoundError(errno.ENOENT, "No such file or directory", name)


def _change_folder(path):
    global _working
    if not is_folder(resolve(path)):
        raise not_found(os.fspath(path))
    _working = resolve(path)


def install():
    """Runs before the image is taken."""
    real_status = os.stat

    def status(path, **options):
        place = resolve(path) if isinstance(path, (str, os.PathLike)) and path != "" else None
        if place in names or is_folder(place):
            return os.stat_result((S_IFREG if place in names else S_IFDIR, *[0] * 9))
        return real_status(path, **options)

    # Programs print this error, and WebAssembly numbers it differently from everything else.
    errno.ENOENT = 2
    os.stat = status
    os.chdir = _change_folder
    os.getcwd = posix.getcwd = lambda: _working


def begin(files, entry):
    global _working
    _working = dirname(path_of(entry))
    for name in files:
        path = path_of(name)
        names[path] = name
        while path != dirname(path):
            path = dirname(path)
            _folders.add(path)
