"""Drives the real window with the mouse and keys, under an X server of its own."""
import json
import math
import os
import subprocess
import time
import weakref
from pathlib import Path

import numpy as np
from PIL import ImageGrab

from product import PROGRAM, heed_permissions

PATIENCE = 30


class Display:
    def __init__(self, size="1920x1200"):
        read, write = os.pipe()
        self.server = subprocess.Popen(["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-noreset"],
                                       pass_fds=[write], stderr=subprocess.DEVNULL)
        os.close(write)
        with os.fdopen(read) as answer:
            self.name = ":" + answer.readline().strip()

    def close(self):
        self.server.terminate()
        self.server.wait()


class Window:
    """Controls are found by the names in the program's --report."""

    def __init__(self, display, home, *words, size="1280x800", samples=1, cwd=None, program=None, **variables):
        self.display, self.report_file = display, Path(home) / "report.json"
        self.report_file.unlink(missing_ok=True)
        self.environment = os.environ | dict(DISPLAY=display.name, HOME=str(home), XDG_CONFIG_HOME=f"{home}/config",
                                             MESA_SHADER_CACHE_DIR=str(PROGRAM.parent / "shader-cache"),
                                             SDL_VIDEODRIVER="x11", XDG_STATE_HOME=f"{home}/state") | variables
        # Anti-aliasing doubles the cost of a frame in software.
        options = [f"--size={size}", f"--samples={samples}", f"--report={self.report_file}"]
        self.process = subprocess.Popen([*(program or [PROGRAM]), *map(str, words), *options], env=self.environment,
                                        cwd=cwd or home, preexec_fn=heed_permissions)
        weakref.finalize(self, self.process.kill)
        self.wait(lambda report: not report["busy"])
        self.id = self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()[-1]
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id)
        self.size = tuple(map(int, size.split("x")))
        self.move_to(2, self.size[1] - 2)

    def close(self):
        # A key left down would repeat into the next test's window.
        self.xdotool("keyup", "w", "a", "s", "d", "c", "f", "space", "shift", "ctrl")
        self.process.kill()
        self.process.wait()

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True, capture_output=True,
                              text=True, timeout=PATIENCE).stdout

    @property
    def report(self):
        return json.loads(self.report_file.read_text(encoding="utf-8"))

    @property
    def scene(self):
        return self.report["scene"]

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            assert self.process.poll() is None, f"the window ended with status {self.process.returncode}"
            report = self.report if self.report_file.exists() else None
            if report and condition(report):
                return report
            assert time.monotonic() < deadline, f"it never happened: {report and report | dict(widgets='…')}"
            time.sleep(0.01)

    def act(self, *words):
        """Sends input, and waits until it and all that it started are done."""
        events_before = self.report["events_taken"]
        self.xdotool(*words)
        # A window that draws by itself is idle between two events, so there it takes frames begun after the last.
        due = self.report["frames_drawn"] + 3
        while True:
            self.wait(lambda report: not report["busy"] and (
                report["frames_drawn"] >= due if report["animating"] else report["events_taken"] > events_before))
            time.sleep(0.03)
            if not self.report["busy"]:
                return

    def place(self, name, at=(0.5, 0.5)):
        x, y, width, height = self.wait(lambda report: name in report["widgets"])["widgets"][name]
        return round(x + width * at[0]), round(y + height * at[1])

    def move_to(self, x, y):
        # By way of a neighbour, since a move to where the mouse already is sends no event.
        self.act("mousemove", x + 1, y, "mousemove", x, y)
        self.pointer = x, y

    def point_at(self, name, at=(0.5, 0.5)):
        x, y = self.place(name, at)
        # Quicker than a person, it would make a double click of two answers in one place.
        is_same_place = name.startswith("dialog/") and math.dist((x, y), self.pointer) < 8
        self.move_to(x + 16 * is_same_place, y)

    def click(self, name, at=(0.5, 0.5), button=1):
        self.point_at(name, at)
        self.act("click", button)

    def scroll_to(self, name, over):
        self.move_to(*self.place(over))
        for _ in range(60):
            if name in self.report["widgets"]:
                break
            self.act("click", 5)

    def drag(self, start, end, button=1, holding=None):
        self.move_to(*start)
        if holding:
            self.act("keydown", holding)
        self.act("mousedown", button)
        self.move_to((start[0] + end[0]) // 2, (start[1] + end[1]) // 2)
        self.move_to(*end)
        self.act("mouseup", button)
        if holding:
            self.act("keyup", holding)

    def key(self, *keys):
        for key in keys:
            self.act("key", key)

    def type(self, text):
        self.act("type", "--delay", 2, "--", text)

    def enter(self, text):
        self.type(text)
        self.key("Return")

    def ctrl_click(self, name):
        self.move_to(*self.place(name))
        self.act("keydown", "ctrl")
        self.act("click", 1)
        self.act("keyup", "ctrl")

    def type_number(self, name, text):
        self.ctrl_click(name)
        self.enter(text)

    def command(self, words):
        """Runs the first command that the palette finds for these words."""
        self.key("ctrl+p")
        self.enter(words)

    def quit(self, *answers):
        """Quits with these answers to its questions, and waits for the end."""
        if answers:
            self.key("ctrl+q")
            for answer in answers[:-1]:
                self.click("dialog/" + answer)
            self.point_at("dialog/" + answers[-1])
        self.xdotool(*(("click", 1) if answers else ("key", "ctrl+q")))
        assert self.process.wait(PATIENCE) == 0

    def screenshot(self):
        return ImageGrab.grab((0, 0, *self.size), xdisplay=self.display.name).convert("RGB")

    def viewport(self):
        x, y, width, height = map(int, self.report["widgets"]["viewport"])
        return np.asarray(self.screenshot()).astype(int)[y:y + height, x:x + width]
