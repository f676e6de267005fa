"""Reads and writes a running game's variables: its modules' globals, its functions' locals, and their attributes."""
import copy
import math
import re
import sys
import types

# A grid is flattened as if each row had this length. A dict's keys may be negative, so they get a margin.
ROW_LENGTH, MARGIN = 64, 8
MIN_FLAT_LENGTH = 100
MAX_DEPTH = 4
SCORE_NAME = re.compile(r'(^|\.)_*(current_?)?(score|points)$', re.IGNORECASE)
PLAIN = (int, float, str, tuple, bool, type(None))


def is_list(value):
    return isinstance(value, list) or (type(value).__name__ == 'ndarray' and value.ndim > 0)


def is_grid(value):
    if isinstance(value, dict):
        return len(value) > 0 and all(type(key) is tuple and len(key) == 2 for key in value)
    if not is_list(value):
        return False
    if len(value) > ROW_LENGTH:
        return MIN_FLAT_LENGTH <= len(value) <= ROW_LENGTH**2
    return len(value) > 4 and is_list(value[0])


def slot_of(grid, index):
    """The container that holds an entry of a grid, and the entry's key in it."""
    outer, inner = divmod(index, ROW_LENGTH)
    if isinstance(grid, dict):
        return grid, (outer - MARGIN, inner - MARGIN)
    return (grid, index) if len(grid) > ROW_LENGTH else (grid[outer], inner)


class Variables:
    def __init__(self, folder):
        self.folder = folder
        # Each distinct value of a cell has a number, which stays the same when the game is restarted.
        self.numbers = {0: 0, None: 0, '': 0}
        self.samples = {}

    def is_own(self, file):
        return (file or '').startswith(self.folder)

    def scope(self, name):
        """A module's globals, or the locals of a function that is running."""
        if not name.endswith('()'):
            return getattr(sys.modules.get(name.replace('/', '.')), '__dict__', {})
        frame = sys._getframe()
        while frame and not (frame.f_code.co_name == name[:-2] and self.is_own(frame.f_code.co_filename)):
            frame = frame.f_back
        return frame.f_locals if frame else {}

    def scope_names(self):
        modules = [name for name, module in list(sys.modules.items()) if self.is_own(getattr(module, '__file__', None))]
        names = [name.replace('.', '/') for name in modules]
        frame = sys._getframe()
        while frame:
            if self.is_own(frame.f_code.co_filename) and frame.f_code.co_name != '<module>':
                names.append(frame.f_code.co_name + '()')
            frame = frame.f_back
        return names

    def value_of(self, name):
        scope, first, *attributes = name.split('.')
        value = self.scope(scope).get(first)
        for attribute in attributes:
            value = value.get(attribute) if isinstance(value, dict) else getattr(value, attribute, None)
        return value

    def children_of(self, value):
        if isinstance(value, dict):
            return [(key, child) for key, child in value.items() if isinstance(key, str)]
        if isinstance(value, (types.ModuleType, types.FunctionType)):
            return []
        module = sys.modules.get((value if isinstance(value, type) else type(value)).__module__)
        return list(getattr(value, '__dict__', {}).items()) if self.is_own(getattr(module, '__file__', None)) else []

    def all(self):
        """Searches outwards from the scopes, so that an object with several names gets its shortest."""
        level = [(f'{scope}.{name}', value) for scope in self.scope_names() for name, value in self.scope(scope).items()]
        found, seen = [], set()
        for _ in range(MAX_DEPTH + 1):
            deeper = []
            for name, value in level:
                if type(value) in (int, float) and SCORE_NAME.search(name):
                    found.append({'name': name, 'kind': 'score', 'values': self.read(name, [0])})
                if isinstance(value, PLAIN) or id(value) in seen or name.endswith('__'):
                    continue
                seen.add(id(value))
                if is_grid(value):
                    found.append({'name': name, 'kind': 'grid', 'values': self.read(name, range(ROW_LENGTH**2))})
                deeper += [(f'{name}.{key}', child) for key, child in self.children_of(value)]
            level = deeper
        return found

    def number_of(self, value):
        if isinstance(value, PLAIN):
            key = value
        elif hasattr(value, '__dict__'):
            key = (type(value).__name__, *(field for field in vars(value).values() if isinstance(field, PLAIN)))
        else:
            key = value.tolist() if getattr(value, 'ndim', None) == 0 else repr(value)
        if key not in self.numbers:
            self.numbers[key] = len(self.numbers)
            self.samples[self.numbers[key]] = value
        return self.numbers[key]

    def read(self, name, indices):
        value = self.value_of(name)
        if len(indices) == 1:
            return [value if type(value) in (int, float) and math.isfinite(value) else 0]
        numbers = []
        for index in indices:
            try:
                container, key = slot_of(value, index)
                numbers.append(self.number_of(container[key]))
            except (LookupError, TypeError):
                numbers.append(0)
        return numbers

    def write(self, name, indices, numbers):
        """Returns False if a number is unknown, as it is after this process has been started again."""
        grid = self.value_of(name)
        for index, number in zip(indices, numbers):
            if number not in self.samples:
                return False
            sample = self.samples[number]
            try:
                container, key = slot_of(grid, index)
                container[key] = copy.copy(sample) if isinstance(sample, list) else sample
            except (LookupError, TypeError):
                pass  # A local variable may not exist yet.
        return True
