"""Builds small IQM and MDR files, each with one of the engine's quirks. As a program it writes them into a folder, and
prints a list of scenes that show them."""
import itertools
import struct
import sys
from pathlib import Path

import numpy as np
from PIL import Image

UNSIGNED_BYTE, SHORT, INT, FLOAT = 1, 2, 4, 7
TYPES = {UNSIGNED_BYTE: "u1", SHORT: "<i2", INT: "<i4", FLOAT: "<f4"}
STILL, BENT = (0, 0, 0, 1), (0.6, 0, 0, 0.8)


def column():
    """An eight-sided tube from z = 0 to 20, and how much of each vertex the upper joint moves."""
    rings = list(itertools.product(range(5), range(9)))
    normals = np.array([(np.cos(k * np.pi / 4), np.sin(k * np.pi / 4), 0) for _, k in rings])
    points = 4 * normals + [(0, 0, 5 * ring) for ring, _ in rings]
    triangles = [corners for ring in range(4) for k in range(8) for a in [9 * ring + k]
                 for corners in ((a, a + 9, a + 1), (a + 1, a + 9, a + 10))]
    shares = np.array([(0, 0.25, 0.5, 1, 1)[ring] for ring, _ in rings])
    return points, normals, np.array([(k / 8, ring / 4) for ring, k in rings]), np.array(triangles), shares


def iqm(turn=BENT, scale=(1, 1, 1), weights=None, joints=UNSIGNED_BYTE, colours=False, tangents=True, poses=True,
        box=None, name="tube", material="models/quirks/paint", mesh=True, spare_joints=0, clip="bend",
        tag="tag_top"):
    """The column on two joints and a tag. In its second frame the upper joint has that turn and scale."""
    points, normals, uvs, triangles, shares = column()
    names = ["", name, material, clip, "root", "upper", tag, "spare"]
    text = "\0".join(names).encode() + b"\0"
    offset = {one: len("\0".join(names[:i] + [""])) if i else 0 for i, one in enumerate(names)}
    body = bytearray(124)

    def add(data):
        body.extend(bytes(-len(body) % 4))
        body.extend(data)
        return len(body) - len(data)

    zeros = np.zeros_like(shares)
    usual = np.stack([np.maximum(1 - shares, shares), np.minimum(1 - shares, shares), zeros, zeros], 1)
    arrays = [(0, FLOAT, points), (1, FLOAT, uvs), (2, FLOAT, normals),
              (4, joints, [(1, 0, 1, 0) if share > 0.5 else (0, 1, 1, 0) for share in shares]),
              (5, UNSIGNED_BYTE, np.round(255 * usual)) if weights is None else (5, FLOAT, [weights] * len(points))]
    arrays += [(3, FLOAT, [(0, 0, 1, 1)] * len(points))] * tangents
    arrays += [(6, UNSIGNED_BYTE, [(255 * s, 255 * t, 90, 255) for s, t in uvs])] * colours
    records = b"".join(struct.pack("<5I", kind, 0, form, len(values[0]), add(np.array(values, TYPES[form]).tobytes()))
                       for kind, form, values in arrays)
    skeleton = [("root", -1, 0), ("upper", 0, 10), (tag, 1, 10)] + [("spare", 0, 1)] * spare_joints
    rest = [np.array([0, 0, z, *STILL, 1, 1, 1]) for _, _, z in skeleton]
    moved = [np.array([0, 0, 10, *turn, *scale]) if i == 1 else one for i, one in enumerate(rest)]
    posed = b"".join(struct.pack("<iI20f", parent, 1023, *a, *(b - a))
                     for (_, parent, _), a, b in zip(skeleton, rest, moved))
    fields = [len(text), add(text),
              mesh, add(struct.pack("<6I", offset[name], offset[material], 0, len(points), 0, len(triangles))),
              len(arrays), len(points), add(records), len(triangles), add(triangles.astype("<u4").tobytes()), 0,
              len(skeleton), add(b"".join(struct.pack("<Ii10f", offset[title], parent, *pose)
                                          for (title, parent, _), pose in zip(skeleton, rest))),
              len(skeleton) * poses, add(posed), 1, add(struct.pack("<3IfI", offset[clip], 0, 2, 5, 1)),
              2, 10 * len(skeleton) * poses, add(np.repeat([0, 1], 10 * len(skeleton)).astype("<u2").tobytes()),
              add(struct.pack("<8f", *box, 0, 0) * 2) if box else 0, 0, 0, 0, 0]
    body[:124] = struct.pack("<16s27I", b"INTERQUAKEMODEL", 2, len(body), 0, *fields)
    return bytes(body)


def mdr(compressed=False, scale=1, parts=1, sum_of_weights=1, tag="tag_top"):
    """The column on two bones, of which the upper is the tag. Each of its weights is stored in that many parts."""
    points, normals, uvs, triangles, shares = column()
    upright, bent = np.eye(3), scale * np.array([(1, 0, 0), (0, 0.28, -0.96), (0, 0.96, 0.28)])
    frames = b""
    for upper in (upright, bent):
        frames += struct.pack("<10f", -30, -30, -30, 30, 30, 30, 0, 0, 0, 52) + bytes(0 if compressed else 16)
        for axes, place in ((upright, (0, 0, 0)), (upper, (0, 0, 10))):
            packed = (np.r_[64 * np.array(place), 32766 * axes.ravel()] + 32768).round().astype("<u2")
            frames += (packed if compressed else np.c_[axes, place].astype("<f4")).tobytes()
    vertices = b"".join(
        struct.pack("<5fi", *normal, *uv, 2 * parts) + parts * b"".join(
            struct.pack("<i4f", bone, sum_of_weights * weight / parts, *(point - (0, 0, 10 * bone)))
            for bone, weight in enumerate((1 - share, share)))
        for point, normal, uv, share in zip(points, normals, uvs, shares))
    rest = vertices + triangles.astype("<u4").tobytes()
    surface = struct.pack("<i64s64s9i", 0, b"tube", b"models/quirks/paint", 0, 0, len(points), 168,
                          len(triangles), 168 + len(vertices), 0, 0, 168 + len(rest)) + rest
    level = struct.pack("<3i", 1, 12, 12 + len(surface)) + surface
    tags_at = 104 + len(frames) + len(level)
    return struct.pack("<4si64s8i", b"RDM5", 2, b"", 2, 2, -104 if compressed else 104, 1, 104 + len(frames), 1,
                       tags_at, tags_at + 36) + frames + level + struct.pack("<i32s", 1, tag.encode())


QUIRKS = {
    "blended.iqm": iqm(),
    "shorter-way.iqm": iqm(turn=(-0.6, 0, 0, -0.8)),
    "long-quaternion.iqm": iqm(turn=(1.8, 0, 0, 2.4)),
    "zero-quaternion.iqm": iqm(turn=(0, 0, 0, 0)),
    "scaled.iqm": iqm(scale=(1.3, 1.3, 1.3)),
    "squashed.iqm": iqm(scale=(1, 1.6, 0.6)),
    "heavy-weights.iqm": iqm(weights=(0.8, 0.5, 0, 0)),
    "gap-in-weights.iqm": iqm(weights=(0.7, 0, 0.3, 0)),
    "no-weights.iqm": iqm(weights=(0, 1, 0, 0)),
    "int-joints.iqm": iqm(joints=INT),
    "no-poses.iqm": iqm(poses=False),
    "no-tangents.iqm": iqm(tangents=False),
    "coloured.iqm": iqm(colours=True, material="models/quirks/by_vertex"),
    "colourless.iqm": iqm(material="models/quirks/by_vertex"),
    "culled.iqm": iqm(box=(0, 500, 0, 1, 501, 1)),
    "blended.mdr": mdr(),
    "compressed.mdr": mdr(compressed=True),
    "scaled.mdr": mdr(scale=1.3),
    "many-weights.mdr": mdr(parts=3),
    "heavy-weights.mdr": mdr(sum_of_weights=1.2),
}


def write_game(game, models):
    folder = game / "models/quirks"
    folder.mkdir(parents=True, exist_ok=True)
    Image.fromarray((np.indices((64, 64, 3)) * np.reshape([3, 2, 70], (3, 1, 1, 1))).sum(0).astype("u1")).save(
        folder / "paint.tga")
    (game / "scripts").mkdir(exist_ok=True)
    (game / "scripts/quirks.shader").write_text("models/quirks/by_vertex\n{\n{\nmap $whiteimage\nrgbGen vertex\n}\n}\n")
    for name, data in models.items():
        (folder / name).write_bytes(data)
    return game


def main():
    game = write_game(Path(sys.argv[1]), QUIRKS)
    view = f"--base {game} --camera=70,-25,25 --target=0,-4,12 --model models/quirks"
    for name in QUIRKS:
        print(f"{view}/{name} --frame 0.7")
    # Past an IQM's last frame the engine's tags are garbage, so only the MDR can be compared there.
    print(f"{view}/blended.mdr --frame 1.5")
    for form, legs in (("iqm", iqm(scale=(1.3, 1.3, 1.3), tag="tag_torso")), ("mdr", mdr(scale=1.3, tag="tag_torso"))):
        folder = game / "models/players" / form
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "animation.cfg").write_text("1 1 0 10\n" * 25)
        for name, data in ((f"lower.{form}", legs), ("upper.iqm", iqm(STILL, tag="tag_head")), ("head.mdr", mdr())):
            (folder / name).write_bytes(data)
            (folder / f"{Path(name).stem}_default.skin").write_text("tube,models/quirks/paint\n")
        print(f"--base {game} --camera=140,-25,25 --target=0,-25,15 --model {form}")


if __name__ == "__main__":
    main()
