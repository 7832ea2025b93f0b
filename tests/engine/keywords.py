"""A game folder with one model for each material keyword and quirk, most of which OpenArena never uses."""
import math

import numpy as np
from PIL import Image

import md3_file

A, B = "map t/a.tga", "map t/b.tga"
LIT = f"{A}; rgbGen lightingDiffuse"
SOURCES = "ONE ZERO SRC_ALPHA ONE_MINUS_SRC_ALPHA DST_ALPHA ONE_MINUS_DST_ALPHA DST_COLOR ONE_MINUS_DST_COLOR " \
          "SRC_ALPHA_SATURATE SRC_COLOR".split()
TARGETS = "ONE SRC_COLOR ONE_MINUS_SRC_COLOR SRC_ALPHA ONE_MINUS_DST_ALPHA DST_COLOR ONE_MINUS_SRC_ALPHA ZERO " \
          "DST_ALPHA SRC_COLOR".split()
WAVES = "sin square triangle sawtooth inversesawtooth wobble".split()

# A semicolon is a line break.
BODIES = [
    *(f"{{ {LIT} }} {{ {B}; blendFunc GL_{source} GL_{target} }}" for source, target in zip(SOURCES, TARGETS)),
    *(f"{{ {B}; blendFunc GL_{source} GL_{target} }}" for source, target in zip(SOURCES, TARGETS[3:])),
    *(f"deformVertexes wave 23 {wave} 0.5 2 0.1 0.7; {{ {A}; rgbGen wave {wave} 0.6 0.4 0.2 1.3 }}" for wave in WAVES),
    *(f"{{ {B}; alphaFunc {test} }} {{ {A}; blendFunc add; {depth} }}"
      for test in ("GT0", "LT128", "GE128", "GE192") for depth in ("", "depthFunc equal")),
    *(f"{{ {A} }} {{ {B}; blendFunc blend; alphaGen {rule} }}" for rule in
      ("const 0.4", "wave sin 0.5 0.5 0 0.3", "entity", "oneMinusEntity", "vertex", "oneMinusVertex", "portal 150")),
    *(f"{{ {A}; rgbGen {rule} }}" for rule in ("const ( 1.5 0.5 -0.25 )", "const (1 0 0)", "oneMinusEntity", "vertex",
                                               "exactVertex", "oneMinusVertex", "identityLighting", "nonsense")),
    *(f"{{ {A}; {rule}; }}" for rule in (
        "tcGen vector ( 0.02 0.01 0 ) ( 0 0.01 0.03 )", "texGen environment; tcMod turb 0 0.2 0.1 0.4",
        "tcGen lightmap", "tcMod transform 1 0.3 -0.2 1.5 0.1 0.2", "tcMod rotate -33; tcMod scroll 0.3 -0.7 9 9",
        "tcMod scale 2 3; tcMod turb 1 0.1 0 1; tcMod stretch triangle 1 0.3 0 0.4; tcMod rotate 10",
        "tcMod entityTranslate; tcMod scale 2 2", "tcMod scale 2 2; tcMod wiggle 1; tcMod scale 3 3",
        "tcMod scale 2; tcMod rotate 40")),
    *(f"cull {side}; {{ {B}; blendFunc blend }}" for side in ("back", "twosided", "front")),
    f"deformVertexes bulge 9 2 3; {{ {LIT} }}",
    f"deformVertexes move 3 -2 4 sin 0 1 0.2 0.3; deformVertexes wave 0 sin 1 1 0 0; {{ {LIT} }}",
    f"deformVertexes autosprite; {{ {LIT} }}",
    f"deformVertexes move 0 0 5 square 0 1 0 1; deformVertexes autosprite; {{ {B}; blendFunc add }}",
    f"deformVertexes autosprite2; cull none; {{ {A} }}",
    f"{{ {LIT} }} {{ {B}; blendFunc filter; rgbGen lightingDiffuse }}",
    f"{{ {B}; alphaFunc GE128; rgbGen identity }} {{ {B}; tcMod scale 2 2; alphaFunc GE128; blendFunc filter }}",
    f"{{ {A}; blendFunc add; rgbGen identity }} {{ {B}; blendFunc add; rgbGen identity }}",
    f"{{ {A}; rgbGen const ( 1 0.5 0.5 ) }} {{ {B}; blendFunc filter; rgbGen const ( 0 1 0 ) }}",
    f"cull none; {{ {B}; blendFunc blend; depthWrite }} {{ {A}; blendFunc filter; depthFunc equal }}",
    *(f"sort {sort}; {{ {B}; blendFunc blend }}" for sort in ("2.5", "banner")),
    f"polygonOffset; {{ {LIT} }}",
    f"clampTime 0.2; sort 4; {{ {A}; tcMod scroll 1 0; }}",
    "nomipmaps; { map t/fine.tga; tcMod scale 3 3; }",
    "{ clampmap t/clamped.tga; tcMod scale 2 2; }",
    "{ animMap 3 t/a.tga t/b.tga t/odd.png; }",
    *(f"{{ map t/{name} }}" for name in ("odd.png", "top_down.tga", "padded.bmp", "old.pcx", "grey.tga", "photo.tga")),
    f"surfaceparm nodraw; qer_editorimage x y; q3map_foo 1; light 3; tessSize 9; entityMergable; {{ {LIT}; detail }}",
    f"{{ ma/* */p t/a.tga//x; }} {{ }} {{ {B} }}",
    f"{{ {LIT} }} {{ {B}; blendFunc add; typo }}",
    f"{{ {LIT} }} {{ map t/none.tga }}",
    "surfaceparm fog",
    "cull none",
]


def write_images(folder):
    y, x = np.mgrid[:64, :64]
    a = Image.fromarray(np.dstack([x * 4, y * 4, (x // 8 + y // 8) % 2 * 160 + 60]).astype(np.uint8))
    alpha = np.clip(128 + 200 * np.sin(x / 5) * np.cos(y / 7), 0, 255)
    b = Image.fromarray(np.dstack([220 - y * 2, x * 0 + 150, x * 3, alpha]).astype(np.uint8))
    folder.mkdir(parents=True)
    for name, image in {"a.tga": a, "b.tga": b, "fine.tga": a, "clamped.tga": a, "odd.png": a.resize((57, 90)),
                        "padded.bmp": a.resize((63, 64)), "old.pcx": a.convert("P"), "grey.tga": a.convert("L"),
                        "photo.jpg": a.resize((128, 128))}.items():
        image.save(folder / name)
    a.save(folder / "top_down.tga", orientation=1)


def quads(name, material, centre, radius, rows, columns):
    """A ball of separate quads, so that the sprite deforms have something to work on."""
    vertices, triangles = [], []
    for row, column in np.ndindex(rows, columns):
        first = len(vertices)
        for down, across in ((0, 0), (0, 1), (1, 1), (1, 0)):
            s, t = (column + across) / columns, 0.1 + 0.8 * (row + down) / rows
            ring = math.sin(math.pi * t)
            normal = np.array([ring * math.cos(math.tau * s), ring * math.sin(math.tau * s), math.cos(math.pi * t)])
            stretch = [1 + 0.013 * across, 1 + 0.029 * down, 1.2]  # No two edges tie for the shortest.
            vertices.append((centre + radius * normal * stretch, normal, (s, t)))
        triangles += [(first, first + 1, first + 3), (first + 3, first + 1, first + 2)]
    return name, material, vertices, triangles


def write_game(folder):
    """Returns the scenes. A lit ball cuts through each model, to show depth and draw order."""
    write_images(folder / "t")
    (folder / "scripts").mkdir()
    (folder / "models").mkdir()
    definitions = (f"k/{index}\n{{\n{body}\n}}\n".replace(";", "\n") for index, body in enumerate(BODIES))
    (folder / "scripts/keywords.shader").write_text("".join(definitions))
    for index in range(len(BODIES)):
        (folder / f"models/{index}.md3").write_bytes(md3_file.model(
            quads("tried", f"k/{index}", np.zeros(3), 20, 5, 14), quads("other", "t/a", np.array([2, 22, 8]), 9, 4, 8)))
    return [[f"--base={folder}", f"--model=models/{index}.md3", "--time=1.37", "--size=256x256", "--target=0,4,0"]
            for index in range(len(BODIES))]
