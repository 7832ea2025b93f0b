"""Draws scenes with the installed ioquake3, and holds md3lab's pictures and tags against them."""
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import product
import shots

IOQUAKE3 = Path("/usr/lib/ioquake3/ioquake3")
CHANNEL_TOLERANCE, PIXELS_NEEDED, TAG_TOLERANCE = 12, 0.99, 0.002
SETTINGS = dict(
    com_hunkMegs=512, com_maxfps=0, cl_motd=0, s_initsound=0, in_nograb=1, vm_ui=0, sv_pure=0, con_notifytime=-1,
    r_mode=-1, r_fullscreen=0, r_texturebits=32, r_colorbits=32, r_depthbits=24, r_gamma=1, r_ignorehwgamma=1,
    r_overBrightBits=0, r_textureMode="GL_LINEAR_MIPMAP_LINEAR", r_lodscale=20, r_swapInterval=0, r_finish=1,
    cg_shadows=0)
SCRIPTS = ("stage/backdrop\n{\n{\nmap $whiteimage\nrgbGen vertex\n}\n}\n"
           f"stage/sun\n{{\nq3map_sun 1 1 1 1 {shots.SUN_YAW} {shots.SUN_ELEVATION}\n{{\nmap $whiteimage\n}}\n}}\n")


@dataclass
class Result:
    words: list
    share: float  # Of the pixels that either picture covers, those that agree.
    covered: int
    tag_error: float

    @property
    def matches(self):
        return self.share >= PIXELS_NEEDED and self.tag_error <= TAG_TOLERANCE


def lay_out_game(game, options):
    (game / "scripts").mkdir(parents=True)
    (game / "scripts/stage.shader").write_text(SCRIPTS)
    (game / "default.cfg").write_text("// empty\n")
    settings = SETTINGS | dict(r_picmip=options.picmip)
    (game / "autoexec.cfg").write_text("".join(f"set {key} {value}\n" for key, value in settings.items()))
    for index, base in enumerate(Path(base).resolve() for base in options.base):
        for pak in shots.paks_in(base):
            (game / f"{index:02}-0-{pak.name}").symlink_to(pak)
        if base.is_dir():
            (game / f"{index:02}-1-loose.pk3dir").symlink_to(base)
    module = game / f"ui{os.uname().machine}.so"
    subprocess.run(["cc", "-shared", "-fPIC", Path(__file__).with_name("stage.c"), "-o", module], check=True)


def parts_with_tags(files, options):
    """The scene's parts, then an empty part on each of their tags, so that the engine places the tags too."""
    parts = shots.scene_parts(files, options, round(options.time * 1000))
    return parts + [shots.Part(f"{part.name}/{tag}", parent=index, tag=tag)
                    for index, part in enumerate(parts) if files.first(part.model) != "-"
                    for tag in files.frames_and_tags(part.model)[1] if tag and " " not in tag]


@contextmanager
def running(display, options, shots_text, renderer="opengl1"):
    """Has the engine draw the shots. Gives the folder with what it wrote, and when it was started."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        lay_out_game(root / "stage", options)
        (root / "in").write_text(shots_text)
        width, height = options.size.split("x")
        early = dict(fs_basepath=root, fs_homepath=root, com_basegame="stage", net_enabled=0, com_zoneMegs=64,
                     ttycon=0, cl_renderer=renderer, r_customwidth=width, r_customheight=height)
        # With no command at all, the engine plays its logo film.
        command = [IOQUAKE3, *(str(word) for pair in early.items() for word in ("+set", *pair)), "+echo", "ready"]
        places = dict(STAGE_IN=f"{root}/in", STAGE_OUT=f"{root}/out", STAGE_SIZE=options.size, HOME=folder,
                      DISPLAY=display.name, MESA_SHADER_CACHE_DIR=str(product.PROGRAM.parent / "shader-cache"))
        began = time.monotonic()
        done = subprocess.run(command, env=os.environ | places, stdin=subprocess.DEVNULL, capture_output=True,
                              timeout=900)
        assert done.returncode == 0, done.stderr.decode("latin-1")[-2000:]
        yield root, began


def draw(display, scenes):
    """For each scene a picture, the tags' places, and whether the model loaded. All share bases, size and picmip."""
    scenes = [shots.scene_parser().parse_args(words) for words in scenes]
    files = shots.Files(scenes[0].base)
    parts = [parts_with_tags(files, options) for options in scenes]
    text = "".join(shots.shot_text(f"shot{i}", options, round(options.time * 1000), parts[i])
                   for i, options in enumerate(scenes))
    with running(display, scenes[0], text) as (root, _):
        rows = (line.split()[1:] for line in (root / "out").read_text().splitlines() if line.startswith("part"))
        drawn = []
        for index, scene_parts in enumerate(parts):
            placed = [(part, np.array(next(rows), float)) for part in scene_parts]
            tags = {part.name: row[2:] for part, row in reversed(placed) if part.model == "-"}
            drawn.append((product.pixels(root / f"stage/screenshots/shot{index}.tga"), tags, placed[0][1][0] != 0))
        return drawn


def judge(words, expected, tags, loaded):
    if not loaded:
        product.run("pose", "--as-game", *words, status=2)
        return Result(words, 1, 0, 0)
    options = shots.scene_parser().parse_args(words)
    whole = [f"--size={options.size}", f"--fov={options.fov}", f"--background={options.background}", "--samples=1",
             *(f"--{key}={','.join(map(str, getattr(options, key)))}" for key in ("camera", "target")), *words]
    backdrop = np.frombuffer(bytes.fromhex(options.background), np.uint8).astype(int)
    # The game culls by stored bounds that may be wrong, and md3lab does so only when asked.
    culled = ["--as-game"] if (abs(expected - backdrop) <= 1).all() else []
    with tempfile.TemporaryDirectory() as folder:
        actual = product.render(folder, *whole, *culled)
    covered = int(((abs(expected - backdrop).max(2) > 1) | (abs(actual - backdrop).max(2) > 1)).sum())
    wrong = (abs(expected - actual).max(2) > CHANNEL_TOLERANCE).sum()
    ours = product.ask("pose", *whole)["tags"] if tags else {}
    error = max((abs(place - np.hstack([ours[name]["origin"], *ours[name]["axes"]])).max()
                 for name, place in tags.items()), default=0)
    return Result(words, 1 - wrong / max(covered, 1), covered, error)


def compare(display, scenes):
    """The engine remembers who asked first for each image and material, so a scene that differs in company is
    drawn again by an engine of its own."""
    results = [judge(words, *drawn) for words, drawn in zip(scenes, draw(display, scenes))]
    return [result if result.matches else judge(result.words, *draw(display, [result.words])[0]) for result in results]
