"""Makes docs/images from the samples, with the real program and window."""
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageSequence

from product import ROOT, SAMPLES, run
from test_drive import hold
from window import Display, Window

IMAGES = ROOT / "docs/images"


def films_gif(folder, name, scenes):
    """Films of the same length, side by side."""
    films = []
    for index, words in enumerate(scenes):
        run("render", *words, "--size=280x300", "--duration=2.376", "--fps=20", "-o", folder / f"{index}.gif")
        films.append([frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(folder / f"{index}.gif"))])
    frames = [Image.new("RGB", (280 * len(films), 300)) for _ in films[0]]
    for frame, parts in zip(frames, zip(*films)):
        for index, part in enumerate(parts):
            frame.paste(part, (280 * index, 0))
    palette = frames[0].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(IMAGES / f"{name}.gif", save_all=True, append_images=others, duration=50, loop=0)


def screenshot(display, folder, name, words, clicks=(), then=lambda window: None):
    settings = folder / name / "config/md3lab/settings.json"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"version": 1, "welcome_closed": true}')
    window = Window(display, folder / name, *words, "--paused", size="1200x720", samples=4)
    for click in clicks:
        window.click(click)
    then(window)
    window.move_to(2, 718)
    time.sleep(0.3)
    window.screenshot().save(IMAGES / f"{name}.png", optimize=True)
    window.close()


def climb(window):
    hold(window, ["w"], lambda now: now["origin"][0] > 290)
    hold(window, ["space"], lambda now: now["origin"][2] > 45)
    window.key("p")
    window.drag(window.place("viewport"), window.place("viewport", (0.68, 0.5)), button=3)
    window.act("click", "--repeat", 2, 5)


def main():
    IMAGES.mkdir(exist_ok=True)
    display = Display()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        films_gif(folder, "samples", (
            ["--model=rivet", "--weapon=spinner", "--legs=run", "--torso=attack", "--fire"],
            ["--model=wren/fox", "--legs=run", "--camera=105,-75,25"],
            [SAMPLES / "rigs/skitter.rig", "--legs=walk", "--camera=110,75,28", "--target=3,0,0"]))
        tinker = [SAMPLES / "characters/tinker.recipe", f"--base={SAMPLES}", "--camera=105,-75,25", "--target=0,0,3"]
        films_gif(folder, "character", ([*tinker, "--weapon=spinner", "--legs=run"],
                                        [*tinker, "--weapon=spinner", "--legs=walkcr", "--team=red"],
                                        [*tinker, "--legs=BOTH_DEATH3", "--team=blue"]))
        screenshot(display, folder, "characters", tinker[:1], ["tab/Skeleton"])
        screenshot(display, folder, "bare-mesh", [SAMPLES / "characters/figurine/figurine.obj"],
                   ["tab/Skeleton"], lambda window: window.key("1"))
        screenshot(display, folder, "animate", tinker[:1], ["mode.animate", "key/torso/14"])
        running = ["--weapon=spinner", "--legs=run", "--time=0.2"]
        screenshot(display, folder, "window", [*running, "--look=20,0"])
        screenshot(display, folder, "modders", ["--model=rivet", "--lineup=skins", *running])
        screenshot(display, folder, "animators", ["--model=wren", "--torso=gesture", "--time=1"],
                   ["view.tags", "tab/Tags", "tag/upper/tag_weapon"])
        screenshot(display, folder, "skinners", ["--head=wren/fox"], ["tab/Parts"],
                   lambda window: window.click("viewport", (0.5, 0.36)))
        screenshot(display, folder, "weapons", ["--weapon=spinner", "--first-person", "--torso=attack", "--fire"],
                   ["tab/Weapons"])
        screenshot(display, folder, "maps", ["--map=courtyard", "--model=wren", *running], ["tab/Maps"])
        screenshot(display, folder, "drive", [], ["mode.drive", "tab/Mediator"], climb)
        screenshot(display, folder, "build", [SAMPLES / "rigs/skitter.rig"], [],
                   lambda window: window.act("mousemove", *window.place("viewport", (0.1, 0.1)), "click", 4))
    display.close()


if __name__ == "__main__":
    main()
