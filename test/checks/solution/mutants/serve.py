"""Runs one solution after another, so that no ask costs a process. A line of JSON in, and one out."""
import json
import signal
import sys


def too_slow(*_):
    raise TimeoutError


def cells(at):
    values = [at(bit // 4, bit % 4) for bit in range(24)]
    return sum({1 << (24 if value == "junk" else bit) for bit, value in enumerate(values) if value})


signal.signal(signal.SIGVTALRM, too_slow)
for text in sys.stdin:
    request = json.loads(text)
    boards = []

    def watch(green, blue, score):
        if request["watches"]:
            boards.append([cells(green), cells(blue), score])

    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, request["limitMs"] / 1000)
        if "source" in request:
            scope = {}
            exec(request["source"], scope)
        reply = {"answer": scope["solve"](request["drops"], watch), "boards": boards}
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except Exception as error:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        reply = {"boards": boards, "hangs": isinstance(error, TimeoutError)}
    print(json.dumps(reply), flush=True)
