"""Runs a pygame script one frame at a time. It reads one JSON request on each line, and writes one marked reply.

A frame ends where the game asks for its events. A restart runs the script again in this process.
"""
import _thread
import base64
import io
import json
import os
import sys
import threading
import time
import traceback
import types

import pygame

import pygame_hooks
import pygame_variables

SCRIPT, MAX_REPEATED_DRAWS = sys.argv[1], int(sys.argv[2])
FOLDER, WORKING_FOLDER = os.path.dirname(SCRIPT), os.getcwd()
# Above this many points, copying rows and columns is quicker than reading each pixel.
MAX_SINGLE_PIXELS = 1500
real_sleep, real_time = time.sleep, time.monotonic


class Restart(BaseException):
    """Unwinds the game."""


def sample(screen, lattice):
    """The colours at a lattice's points, as four bytes each."""
    columns, rows = lattice['columns'], lattice['rows']
    if screen is None:
        return bytes(4 * columns * rows)
    width, height = screen.get_size()
    xs = [min(width - 1, max(0, int(lattice['x'] + column * lattice['dx']))) for column in range(columns)]
    ys = [min(height - 1, max(0, int(lattice['y'] + row * lattice['dy']))) for row in range(rows)]
    if columns * rows <= MAX_SINGLE_PIXELS:
        return bytes([channel for y in ys for x in xs for channel in screen.get_at((x, y))])
    short = pygame.Surface((width, rows), 0, screen)
    short.blits([(screen, (0, row), (0, y, width, 1)) for row, y in enumerate(ys)], False)
    small = short if xs == list(range(width)) else pygame.Surface((columns, rows), 0, screen)
    if small is not short:
        small.blits([(short, (column, 0), (x, 0, 1, rows)) for column, x in enumerate(xs)], False)
    return pygame.image.tostring(small, 'RGBX')


def own_traceback(exception):
    """Leaves out the calls in Mino's own scripts, so that the last line is the game's."""
    trace = traceback.TracebackException.from_exception(exception)
    trace.stack[:] = [call for call in trace.stack if os.path.dirname(call.filename) != os.path.dirname(__file__)]
    return ''.join(trace.format())


class FrameSkipper:
    """Turns drawing off for the frames of a long input that nobody sees, if the game paints its whole screen in each."""

    MIN_FRAMES, DRAWN_FRAMES = 4, 2
    PROBE_COLOUR = (253, 2, 251, 255)

    def __init__(self):
        self.covered = {}  # The colours that were under the probe's pixels.

    def before_frame(self, frames_left, is_first):
        screen = pygame.display.get_surface()
        if screen is None:
            return
        covered, self.covered = self.covered, {}
        kept = [point for point in covered if screen.get_rect().collidepoint(point) and screen.get_at(point) == self.PROBE_COLOUR]
        for point in kept:
            screen.set_at(point, covered[point])
        if frames_left <= self.DRAWN_FRAMES:
            if screen.get_clip().width == 0:
                screen.set_clip(None)
        elif covered and not kept:
            screen.set_clip(0, 0, 0, 0)
        elif is_first and frames_left >= self.MIN_FRAMES:
            width, height = screen.get_size()
            for point in [(width * x // 8, height * y // 8) for x in (1, 3, 5, 7) for y in (1, 3, 5, 7)]:
                self.covered[point] = screen.get_at(point)
                screen.set_at(point, self.PROBE_COLOUR)


class Driver:
    def __init__(self):
        self.requests = os.fdopen(os.dup(0))
        self.replies = os.fdopen(os.dup(1), 'w')
        sys.stdout = open(os.devnull, 'w', encoding='utf-8')
        self.world = pygame_hooks.World(self.end_frame, self.on_flip, self.on_tick, MAX_REPEATED_DRAWS)
        self.variables = pygame_variables.Variables(FOLDER)
        self.skipper = FrameSkipper()
        self.request = None  # The request that is being carried out.
        self.next_run = None
        self.frames = []
        self.watched = {}
        self.shown = None  # A copy of the screen at the latest flip that can be seen.
        self.held = None  # What was on show while the game waited for its next frame.
        self.deadline = None
        self.has_hung = False
        self.has_ended = False
        threading.Thread(target=self.watch_for_hangs, daemon=True).start()

    def watch_for_hangs(self):
        while True:
            real_sleep(0.1)
            deadline = self.deadline
            if deadline is not None and real_time() > deadline:
                self.has_hung, self.deadline = True, None
                _thread.interrupt_main()

    def reply(self, **fields):
        self.deadline = None
        self.replies.write('\x01mino ' + json.dumps(fields) + '\n')
        self.replies.flush()

    def reply_with_sight(self):
        lattice = self.watched.get('lattice') if self.request['do'] == 'act' else None
        entries = self.watched.get('entries', []) if self.request['do'] == 'act' else []
        self.reply(
            colours=base64.b64encode(sample(self.picture(), lattice)).decode() if lattice else '',
            values=[self.variables.read(each['name'], each['indices']) for each in entries],
            draws=self.world.draws,
            hasEnded=self.has_ended,
            sleptMs=self.world.slept_ms,
        )

    def on_flip(self):
        # Some games clear the screen for their next frame before they ask for events.
        if not self.frames and pygame.display.get_surface():
            self.shown = pygame.display.get_surface().copy()

    def on_tick(self):
        # A game may flip twice in a frame, and a player sees the picture that stays.
        self.held = self.shown

    def picture(self):
        return self.held or self.shown or pygame.display.get_surface()

    def take_request(self):
        """Answers requests until one has frames to run. Raises Restart for a restart."""
        while True:
            line = self.requests.readline()
            if not line:
                os._exit(0)
            request = self.request = json.loads(line)
            if request['do'] == 'size':
                screen = pygame.display.get_surface()
                self.reply(size=screen.get_size() if screen else [])
            elif request['do'] == 'variables':
                self.reply(variables=self.variables.all())
            elif request['do'] == 'screenshot':
                file = io.BytesIO()
                pygame.image.save(self.picture(), file, 'screen.png')
                self.reply(png=base64.b64encode(file.getvalue()).decode())
            elif request['do'] == 'restart':
                raise Restart
            elif self.begin_input(request):
                return

    def begin_input(self, request):
        if request['frames']:
            self.shown = self.held = None
        self.watched = request.get('watched', self.watched)
        self.world.begin_input(request['chance'])
        for write in request.get('writes', []):
            self.has_ended |= not self.variables.write(write['name'], write['indices'], write['values'])
        if self.has_ended or not request['frames']:
            self.reply_with_sight()
            return False
        self.frames = request['frames'][::-1]
        return True

    def end_frame(self):
        if self.request is None:
            raise Restart  # The game caught the first one.
        if self.world.has_quit or self.has_hung:
            raise SystemExit
        key, is_first = None, not self.frames
        if is_first:
            self.reply_with_sight()
            try:
                self.take_request()
            except Restart:
                self.next_run, self.request = self.request, None
                raise
            key = self.request.get('key')
        self.deadline = real_time() + self.request['patienceMs'] / 1000
        self.skipper.before_frame(len(self.frames), is_first)
        self.world.begin_frame(self.frames.pop(), key)

    def run_game(self, code):
        for name, module in list(sys.modules.items()):
            if (getattr(module, '__file__', None) or '').startswith(FOLDER):
                del sys.modules[name]
        main = sys.modules['__main__'] = types.ModuleType('__main__')
        main.__file__, sys.argv = SCRIPT, [SCRIPT]
        sys.stdin = io.StringIO('Mino\n' * 1000)
        os.chdir(WORKING_FOLDER)
        self.frames, self.shown, self.held, self.has_ended, self.has_hung = [], None, None, False, False
        self.skipper.before_frame(0, False)
        self.world.restart(self.request['seed'], self.request['chance'])
        self.deadline = real_time() + self.request['patienceMs'] / 1000
        exec(code(), main.__dict__)

    def serve(self):
        compiled = []

        def code():
            if not compiled:
                with open(SCRIPT, 'rb') as file:
                    compiled.append(compile(file.read(), SCRIPT, 'exec'))
            return compiled[0]

        self.request = json.loads(self.requests.readline())
        while True:
            error = None
            try:
                self.run_game(code)
            except (Restart, SystemExit):
                pass
            except BaseException as exception:
                error = own_traceback(exception)
            self.deadline = None
            if self.request is None:
                self.request = self.next_run
                continue
            # Many games call pygame.quit() and then fail on their next drawing. That is still an ordinary end.
            self.has_ended = True
            if self.has_hung:
                self.reply(hasHung=True)
            elif error and not self.world.has_quit:
                self.reply(error=error)
            else:
                self.reply_with_sight()
            try:
                self.take_request()
            except Restart:
                pass


sys.path.insert(0, FOLDER)
# The game's modules are imported at each restart, and are only a copy.
sys.dont_write_bytecode = False
Driver().serve()
