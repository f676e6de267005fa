"""Gives a pygame script virtual events, a virtual clock and chosen random numbers."""
import functools
import os
import random
import re
import time

import pygame

KEYS = {
    'ArrowLeft': pygame.K_LEFT,
    'ArrowRight': pygame.K_RIGHT,
    'ArrowUp': pygame.K_UP,
    'ArrowDown': pygame.K_DOWN,
    'Enter': pygame.K_RETURN,
}
CLICKS = ('StartButton', 'Click')
START_WORDS = re.compile(r'(?<!re)start|(?<!how.to.)(?<!dis)play(?!er)|begin|new.?game|easy|시작|开始|jugar|jogar|jouer|играть|начать', re.I)
# A text or an image that says "start" gets one pixel of this colour, by which it is found wherever the game draws it.
MARKER = (1, 254, 3)
EPOCH_SECONDS = 1_700_000_000
# A loop that sleeps this often and never asks for events, as after a game over, still ends a frame.
MAX_SLEEPS_PER_FRAME = 300


class AnyMethod(type):
    """A game may call a method through its class, as in Sound.play(sound)."""

    def __getattr__(cls, name):
        return getattr(cls(), name)


class Silent(metaclass=AnyMethod):
    """Stands in for a sound or a channel. Decoding a sound at each restart would be slow."""

    def __init__(self, *args, **options):
        pass

    def __getattr__(self, name):
        return lambda *args, **options: 0 if name.startswith('get') else self


class HeldKeys:
    def __init__(self, key):
        self.key = key

    def __getitem__(self, key):
        return key == self.key

    def __len__(self):
        return 512

    def __iter__(self):
        return iter([self.key is not None])


def cached(function):
    """Remembers the results for arguments that can be hashed."""
    remembered = functools.lru_cache(maxsize=256)(function)

    def call(*args, **options):
        try:
            hash((args, tuple(options.values())))
        except TypeError:
            return function(*args, **options)
        return remembered(*args, **options)

    return call


def marked(surface):
    copy = pygame.Surface(surface.get_size(), pygame.SRCALPHA)
    copy.blit(surface, (0, 0))
    copy.set_at(copy.get_rect().center, MARKER)
    return copy


class LoadedOnce(type):
    """Many games load their fonts again in every frame."""

    def __call__(cls, *args, **options):
        return (load_font if cls is Font else type.__call__)(cls, *args, **options)


load_font = cached(type.__call__)


class Font(pygame.font.Font, metaclass=LoadedOnce):
    def render(self, text, *args, **options):
        surface = super().render(text, *args, **options)
        return marked(surface) if START_WORDS.search(str(text)) else surface


@cached
def load_image(file, *args, load=pygame.image.load):
    image = load(file, *args)
    return marked(image) if START_WORDS.search(os.path.basename(str(file))) else image


def centre_of_screen():
    screen = pygame.display.get_surface()
    return screen.get_rect().center if screen else (0, 0)


def find_start_button():
    screen = pygame.display.get_surface()
    markers = screen and pygame.mask.from_threshold(screen, MARKER, (1, 1, 1, 255)).get_bounding_rects()
    return markers[0].center if markers else centre_of_screen()


class World:
    def __init__(self, end_frame, on_flip, on_tick, most_repeated_draws):
        self.end_frame, self.on_tick, self.most_repeated_draws = end_frame, on_tick, most_repeated_draws
        self.seeded = random.Random()
        self.restart(0, {'first': []})
        self.replace_events()
        self.replace_clocks()
        self.replace_random()
        pygame.display.flip = pygame.display.update = lambda *args, **options: on_flip()
        pygame.quit = pygame.display.quit = lambda: setattr(self, 'has_quit', True)
        pygame.mixer.Sound = pygame.mixer.Channel = pygame.mixer.find_channel = Silent
        pygame.mixer.music = Silent()
        pygame.font.SysFont = cached(pygame.font.SysFont)
        pygame.init = cached(pygame.init)
        pygame.font.quit = lambda: None
        pygame.font.Font = pygame.sysfont.Font = Font
        pygame.image.load = lambda file, namehint='': load_image(file, namehint).copy()
        os.system = lambda command: 0

    def restart(self, seed, chance):
        self.seeded.seed(seed)
        self.now, self.events, self.timers, self.sleeps = 0, [], {}, 0
        self.held, self.clicked, self.has_quit, self.is_drained = None, False, False, True
        self.mouse, self.is_pointing = (0, 0), False
        self.begin_input(chance)
        if pygame.display.get_init() and pygame.display.get_surface():
            pygame.display.get_surface().fill(0)

    def begin_input(self, chance):
        self.chance, self.draws, self.slept_ms = chance, 0, 0

    def begin_frame(self, ms, key):
        """The key of the previous frame is released, and `key` is pressed."""
        self.now, self.sleeps, self.is_drained = self.now + ms, 0, False
        if self.held is not None:
            self.post(pygame.KEYUP, key=self.held, mod=0, unicode='', scancode=0)
        if self.clicked:
            self.post(pygame.MOUSEBUTTONUP, pos=self.mouse, button=1)
        # A game may read the pointer's place before it asks for events, so the button goes down a frame after the move.
        self.clicked, self.is_pointing = self.is_pointing, key in CLICKS
        if self.is_pointing:
            self.mouse = find_start_button() if key == 'StartButton' else centre_of_screen()
            self.post(pygame.MOUSEMOTION, pos=self.mouse, rel=(0, 0), buttons=(0, 0, 0))
        self.held = None if key is None or key in CLICKS else KEYS.get(key) or ord(key)
        if self.held is not None:
            self.post(pygame.KEYDOWN, key=self.held, mod=0, unicode=chr(self.held) if self.held < 128 else '', scancode=0)
        if self.clicked:
            self.post(pygame.MOUSEBUTTONDOWN, pos=self.mouse, button=1)
        for timer in self.timers.values():
            while timer['at'] <= self.now and timer['loops'] != 0:
                self.events.append(timer['event'])
                timer['at'] += timer['ms']
                timer['loops'] -= 1

    def post(self, kind, **fields):
        self.events.append(pygame.event.Event(kind, fields))

    def replace_events(self):
        asked = set()

        def get(eventtype=None, *args, **options):
            # A game may ask for each type of event in turn. Its frame ends when it asks for the same ones again.
            kinds = eventtype if eventtype is None else tuple(eventtype) if hasattr(eventtype, '__iter__') else (eventtype,)
            if kinds in asked or self.is_drained:
                asked.clear()
                self.end_frame()
            asked.add(kinds)
            wanted = [event for event in self.events if kinds is None or event.type in kinds]
            self.events = [event for event in self.events if kinds is not None and event.type not in kinds]
            return wanted

        def poll():
            if self.is_drained:
                self.end_frame()
            self.is_drained = not self.events
            return self.events.pop(0) if self.events else pygame.event.Event(pygame.NOEVENT)

        def wait(timeout=0):
            while not self.events:
                self.end_frame()
            return self.events.pop(0)

        pygame.event.get, pygame.event.poll, pygame.event.wait = get, poll, wait
        pygame.event.post = lambda event: self.events.append(event)
        pygame.event.clear = lambda *args, **options: None if args or options else self.events.clear()
        pygame.key.get_pressed = lambda: HeldKeys(self.held)
        pygame.mouse.get_pos = lambda: self.mouse
        pygame.mouse.get_pressed = lambda num_buttons=3: (self.clicked,) + (False,) * (num_buttons - 1)

    def sleep(self, ms):
        """Only frames advance the clock, so that a key press takes no time."""
        self.slept_ms += ms
        self.sleeps += 1
        if self.sleeps > MAX_SLEEPS_PER_FRAME:
            self.end_frame()
        return ms

    def replace_clocks(self):
        world = self

        class Clock:
            def __init__(self):
                self.last, self.taken = world.now, 0

            def tick(self, framerate=0):
                world.on_tick()
                world.sleep(1000 / framerate if framerate else 0)
                self.last, self.taken = world.now, int(world.now) - int(self.last)
                return self.taken

            tick_busy_loop = tick

            def get_time(self):
                return self.taken

            get_rawtime = get_time

            def get_fps(self):
                return 60.0

        def set_timer(event, millis, loops=0):
            event = pygame.event.Event(event) if isinstance(event, int) else event
            self.timers.pop(event.type, None)
            if millis >= 1:
                self.timers[event.type] = {'event': event, 'ms': millis, 'at': self.now + millis, 'loops': int(loops) or -1}

        pygame.time.Clock, pygame.time.set_timer = Clock, set_timer
        pygame.time.get_ticks = lambda: int(self.now)
        pygame.time.wait = pygame.time.delay = self.sleep
        time.sleep = lambda seconds: self.sleep(1000 * seconds)
        time.time = lambda: EPOCH_SECONDS + self.now / 1000
        time.monotonic = time.perf_counter = lambda: self.now / 1000

    def replace_random(self):
        seeded = self.seeded.random

        def draw(*_):
            first, index = self.chance['first'], self.draws
            self.draws += 1
            if index < len(first):
                return first[index]
            return self.chance['rest'] if 'rest' in self.chance and index < self.most_repeated_draws else seeded()

        # choice, randint, randrange, shuffle and sample all go through these two.
        random.random = random.Random.random = draw
        random.Random._randbelow = lambda _, bound: int(draw() * bound)
