// Scripts that run a Python solution, whose file is their argument.

/** Python reports each line by itself, so the solution needs no change. */
export const PYTHON_RECORDER = String.raw`
import ast, atexit, collections, json, os, re, runpy, sys, threading

source = sys.argv.pop()
first_step, last_step = int(os.environ['MINO_FIRST_STEP']), int(os.environ['MINO_LAST_STEP'])
only_line, only_names = int(os.environ['MINO_ONLY_LINE']), os.environ.get('MINO_ONLY_NAMES', '').split()
trace = open('mino.trace', 'w', encoding='utf-8', newline='\n')
SEQUENCES = (list, tuple, collections.deque, bytearray)
LISTS_OF_INTEGERS = re.compile(r'[][\d, -]+')
steps, frames, written, running = 0, [], {}, None

def plain(value, depth, is_nested):
    kind = type(value)
    if kind is int:
        return value if -2 ** 63 < value < 2 ** 63 else None
    if kind is bool:
        return value
    if kind is str:
        return value[:40]
    if depth > 4:
        return None
    if kind in SEQUENCES or kind is set:
        kept = len(value) if len(value) <= (24 if is_nested else 100) else 12
        return [item if type(item) is int and -99999 < item < 99999 else plain(item, depth + 1, True) for item, _ in zip(value, range(kept))]
    if kind.__module__ == '__main__':
        slots = {name: getattr(value, name, None) for name in getattr(kind, '__slots__', ())}
        value = getattr(value, '__dict__', slots)
    if isinstance(value, dict):
        return {str(key): plain(item, depth + 1, is_nested) for (key, item), _ in zip(value.items(), range(24))}
    return None

def scope_of(frame):
    return frame.f_code.co_name.replace('<module>', '')

def end_step():
    global steps, written
    steps += 1
    if steps < first_step:
        return
    if steps > last_step:
        trace.close()
        os._exit(1)
    values = {}
    for frame in frames:
        scope = scope_of(frame) + ':'
        for name, value in list(frame.f_locals.items()):
            value = None if name.startswith('__') else plain(value, 0, False)
            if value is not None:
                values[scope + name] = value
    lines = ['G ' + key for key in written if key not in values]
    lines += ['V %s %s' % (key, json.dumps(value)) for key, value in values.items() if written.get(key) != value]
    trace.write(''.join(line + '\n' for line in lines) + 'S %d %s\n' % running)
    written = values

def on_event(frame, event, _):
    global running
    if event == 'exception':
        return on_event
    if running:
        end_step()
    if event == 'line':
        running = (frame.f_lineno, scope_of(frame))
    elif scope_of(frame):
        frames.remove(frame)
        running = (frames[-1].f_lineno, scope_of(frames[-1])) if frames else None
    else:
        running = None
    return on_event

def on_call(frame, *_):
    global running
    code = frame.f_code
    if code.co_filename != source or (code.co_name.startswith('<') and code.co_name != '<module>'):
        return None
    if running:
        end_step()
    frames.append(frame)
    running = None
    return on_event

def quick_json(value):
    text = repr(value) if type(value) is list and len(value) <= 24 else ''
    return text if LISTS_OF_INTEGERS.fullmatch(text) else json.dumps(plain(value, 0, False))

def write_only_names():
    frame = sys._getframe(1)
    scopes = {'': frame.f_globals}
    while frame and frame.f_code.co_filename == source:
        scopes[scope_of(frame)], frame = frame.f_locals, frame.f_back
    for scope, values in scopes.items():
        for name in only_names:
            if name in values:
                trace.write('V %s:%s %s\n' % (scope, name, quick_json(values[name])))
    trace.write('S %d\n' % only_line)

def with_call_at(line):
    """Being told of every line is slow, so the one line that is wanted gets a call. A loop makes it in each round."""
    with open(source, 'rb') as file:
        tree = ast.parse(file.read())
    bodies = [body for node in ast.walk(tree) for _, body in ast.iter_fields(node) if isinstance(body, list)]
    body, statement = next((body, item) for body in bodies for item in body if isinstance(item, ast.stmt) and item.lineno == line)
    call = ast.parse('mino_step()').body[0]
    if isinstance(statement, (ast.For, ast.While)):
        statement.body.insert(0, call)
    else:
        body.insert(body.index(statement), call)
    return tree

atexit.register(lambda: (trace.write('N %d\n' % steps), trace.close()))
if only_line:
    exec(compile(with_call_at(only_line), source, 'exec'), {'__name__': '__main__', '__file__': source, 'mino_step': write_only_names})
else:
    threading.settrace(on_call)
    sys.settrace(on_call)
    runpy.run_path(source, run_name='__main__')
`;

export const PYTHON_SERVER = String.raw`
import os, sys, threading

source = sys.argv.pop()
requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), 'w')
sys.stderr = open(os.devnull, 'w')
print(file=replies, flush=True)
for request in requests:
    for descriptor, name, flags in ((0, 'mino.in', os.O_RDONLY), (1, 'mino.out', os.O_WRONLY | os.O_CREAT | os.O_TRUNC)):
        opened = os.open(name, flags)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
    sys.stdin = open(0, encoding='utf-8', closefd=False)
    sys.stdout = output = open(1, 'w', encoding='utf-8', closefd=False)
    status = 0
    try:
        with open(source, encoding='utf-8') as file:
            exec(compile(file.read(), source, 'exec'), {'__name__': '__main__', '__file__': source})
        for thread in threading.enumerate()[1:]:
            thread.join()
    except SystemExit as stop:
        status = 1 if stop.code else 0
    except BaseException:
        status = 1
    if not output.closed:
        output.flush()
    print(status, file=replies, flush=True)
`;
