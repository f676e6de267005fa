// Adapters with three blanks each: start a game, press a key, and draw. Each reply starts with a newline, which ends
// any line that the game itself has left unfinished.
import { msg, type Say } from '../../core';
import type { TemplateName } from '../shared';

const js = (say: Say, file: string): string => String.raw`// ${say(msg('template.intro', { file }))}

// ${say(msg('template.start'))} ${say(msg('template.deal'))}
// ${say(msg('template.stack'))}
function start(deal, stack) {
  throw new Error('BLANK 1: ${say(msg('template.blankStart'))}');
}

// ${say(msg('template.key'))}
// ${say(msg('template.noKey', { no: 'false' }))}
function press(key) {
  throw new Error('BLANK 2: ${say(msg('template.blankPress'))}');
}

// ${say(msg('template.look', { result: '{ rows, score, over }' }))}
// ${say(msg('template.picture'))} ${say(msg('template.noScore', { none: 'undefined' }))}
function look() {
  throw new Error('BLANK 3: ${say(msg('template.blankLook'))}');
}

// ${say(msg('template.eitherModule'))}
import('node:readline').then(({ createInterface }) =>
  createInterface({ input: process.stdin }).on('line', (line) => {
    const [word, pieces, stack] = line.trim().split(' ');
    let dealt = 0;
    if (word === 'new') start(() => Number(pieces[dealt++ % pieces.length]), stack ? stack.split('/') : []);
    else if (press(word) === false) return console.log('\n?');
    const { rows, score = '-', over } = look();
    const picture = rows.map((row) => Array.from(row, (cell) => (cell ? '#' : '.')).join('')).join('/');
    console.log('\n' + picture + ' ' + score + (over ? ' over' : ''));
  }),
);`;

const python = (say: Say, file: string): string => String.raw`# ${say(msg('template.intro', { file }))}
import itertools
import sys


def start(deal, stack):
    """${say(msg('template.start'))} ${say(msg('template.deal'))}
    ${say(msg('template.stack'))}"""
    raise NotImplementedError("BLANK 1: ${say(msg('template.blankStart'))}")


def press(key):
    """${say(msg('template.key'))}
    ${say(msg('template.noKey', { no: 'False' }))}"""
    raise NotImplementedError("BLANK 2: ${say(msg('template.blankPress'))}")


def look():
    """${say(msg('template.look', { result: '(rows, score, over)' }))}
    ${say(msg('template.picture'))} ${say(msg('template.noScore', { none: 'None' }))}"""
    raise NotImplementedError("BLANK 3: ${say(msg('template.blankLook'))}")


for line in sys.stdin:
    word, *rest = line.split()
    if word == "new":
        start(itertools.cycle(map(int, rest[0])).__next__, rest[1].split("/") if rest[1:] else [])
    elif press(word) is False:
        print("\n?", flush=True)
        continue
    rows, score, over = look()
    picture = "/".join("".join("#" if cell else "." for cell in row) for row in rows)
    print("\n" + picture, "-" if score is None else score, *["over"] * bool(over), flush=True)`;

const c = (say: Say, file: string): string => String.raw`/* ${say(msg('template.intro', { file }))}
 * ${say(msg('template.ownMain'))}  #define main game_main, #include "tetris.c", #undef main. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIELD_WIDTH = 10, FIELD_HEIGHT = 20 }; /* ${say(msg('template.size'))} */

static char dealing[256];
static size_t dealt;

/* ${say(msg('template.deal'))} */
static int deal(void) { return dealing[dealt++ % strlen(dealing)] - '0'; }

/* ${say(msg('template.start'))} ${say(msg('template.cells', { name: 'stack', tile: '1' }))} */
static void start(char stack[FIELD_HEIGHT][FIELD_WIDTH]) {
    fputs("BLANK 1: ${say(msg('template.blankStart'))}\n", stderr), exit(1);
}

/* ${say(msg('template.key'))}
 * ${say(msg('template.noKey', { no: '0' }))} ${say(msg('template.otherwise'))} */
static int press(const char *key) {
    fputs("BLANK 2: ${say(msg('template.blankPress'))}\n", stderr), exit(1);
}

/* ${say(msg('template.picture'))} ${say(msg('template.cells', { name: 'cells', tile: '1' }))}
 * ${say(msg('template.points'))} */
static int look(char cells[FIELD_HEIGHT][FIELD_WIDTH], long *points) {
    fputs("BLANK 3: ${say(msg('template.blankLook'))}\n", stderr), exit(1);
}

int main(void) {
    static char line[4096], word[16], rows[4096];
    while (fgets(line, sizeof line, stdin)) {
        char stack[FIELD_HEIGHT][FIELD_WIDTH] = {{0}}, cells[FIELD_HEIGHT][FIELD_WIDTH] = {{0}};
        long points = -1;
        rows[0] = 0;
        if (sscanf(line, "%15s %255s %4095s", word, dealing, rows) >= 2) {
            int count = (strlen(rows) + 1) / (FIELD_WIDTH + 1);
            for (int y = 0; y < count; y++)
                for (int x = 0; x < FIELD_WIDTH; x++)
                    stack[FIELD_HEIGHT - count + y][x] = rows[y * (FIELD_WIDTH + 1) + x] == '#';
            dealt = 0;
            start(stack);
        } else if (!press(word)) {
            puts("\n?");
            fflush(stdout);
            continue;
        }
        int ended = look(cells, &points);
        putchar('\n');
        for (int y = 0; y < FIELD_HEIGHT; y++) {
            for (int x = 0; x < FIELD_WIDTH; x++) putchar(cells[y][x] ? '#' : '.');
            putchar(y < FIELD_HEIGHT - 1 ? '/' : ' ');
        }
        if (points < 0) putchar('-');
        else printf("%ld", points);
        puts(ended ? " over" : "");
        fflush(stdout);
    }
    return 0;
}`;

const cpp = (say: Say, file: string): string => String.raw`// ${say(msg('template.intro', { file }))}
// ${say(msg('template.ownMain'))}  #define main game_main, #include "tetris.cpp", #undef main.
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace mino {

struct Picture {
    std::vector<std::vector<bool>> rows; // ${say(msg('template.cells', { name: 'rows', tile: 'true' }))}
    long score = -1;                     // ${say(msg('template.noScore', { none: '-1' }))}
    bool over = false;
};

std::string dealing;
size_t dealt;

// ${say(msg('template.deal'))}
int deal() { return dealing[dealt++ % dealing.size()] - '0'; }

// ${say(msg('template.start'))}
// ${say(msg('template.stack'))}
void start(const std::vector<std::string> &stack) {
    std::cerr << "BLANK 1: ${say(msg('template.blankStart'))}\n", std::exit(1);
}

// ${say(msg('template.key'))}
// ${say(msg('template.noKey', { no: 'false' }))}
bool press(const std::string &key) {
    std::cerr << "BLANK 2: ${say(msg('template.blankPress'))}\n", std::exit(1);
}

// ${say(msg('template.picture'))}
Picture look() {
    std::cerr << "BLANK 3: ${say(msg('template.blankLook'))}\n", std::exit(1);
}

} // namespace mino

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::string word;
        words >> word;
        if (word == "new") {
            words >> mino::dealing >> std::ws;
            std::vector<std::string> stack;
            for (std::string row; std::getline(words, row, '/');) stack.push_back(row);
            mino::dealt = 0;
            mino::start(stack);
        } else if (!mino::press(word)) {
            std::cout << "\n?" << std::endl;
            continue;
        }
        const mino::Picture picture = mino::look();
        std::string reply;
        for (const auto &row : picture.rows) {
            reply += reply.empty() ? '\n' : '/';
            for (bool cell : row) reply += cell ? '#' : '.';
        }
        reply += ' ' + (picture.score < 0 ? "-" : std::to_string(picture.score));
        std::cout << reply << (picture.over ? " over" : "") << std::endl;
    }
}`;

const java = (say: Say, file: string): string => String.raw`// ${say(msg('template.intro', { file }))}
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.function.IntSupplier;

public class Adapter {
    /** ${say(msg('template.cells', { name: 'rows', tile: 'true' }))} ${say(msg('template.noScore', { none: 'null' }))} */
    record Picture(boolean[][] rows, Integer score, boolean over) {}

    /**
     * ${say(msg('template.start'))} ${say(msg('template.deal'))}
     * ${say(msg('template.stack'))}
     */
    static void start(IntSupplier deal, String[] stack) {
        throw new UnsupportedOperationException("BLANK 1: ${say(msg('template.blankStart'))}");
    }

    /**
     * ${say(msg('template.key'))}
     * ${say(msg('template.noKey', { no: 'false' }))}
     */
    static boolean press(String key) {
        throw new UnsupportedOperationException("BLANK 2: ${say(msg('template.blankPress'))}");
    }

    /** ${say(msg('template.picture'))} */
    static Picture look() {
        throw new UnsupportedOperationException("BLANK 3: ${say(msg('template.blankLook'))}");
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; System.out.flush()) {
            String[] words = line.trim().split(" ");
            if (words[0].equals("new")) {
                int[] dealt = {0};
                IntSupplier deal = () -> words[1].charAt(dealt[0]++ % words[1].length()) - '0';
                start(deal, words.length > 2 ? words[2].split("/") : new String[0]);
            } else if (!press(words[0])) {
                System.out.println("\n?");
                continue;
            }
            Picture picture = look();
            StringBuilder reply = new StringBuilder("\n");
            for (boolean[] row : picture.rows()) {
                if (reply.length() > 1) reply.append('/');
                for (boolean cell : row) reply.append(cell ? '#' : '.');
            }
            reply.append(' ').append(picture.score() == null ? "-" : picture.score());
            System.out.println(reply.append(picture.over() ? " over" : ""));
        }
    }
}`;

const TEMPLATES = {
  js: { file: 'adapter.cjs', write: js },
  python: { file: 'adapter.py', write: python },
  c: { file: 'adapter.c', write: c },
  cpp: { file: 'adapter.cpp', write: cpp },
  java: { file: 'Adapter.java', write: java },
};

export function templateOf(name: TemplateName, say: Say): { readonly file: string; readonly text: string } {
  const { file, write } = TEMPLATES[name];
  return { file, text: write(say, file) };
}
