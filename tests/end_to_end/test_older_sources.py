"""The engines' own formats as sources: IQM, MDR, MD5, and Quake's MDL and MD2."""
import struct
import zipfile

import numpy as np
import pytest
from PIL import Image

from product import SAMPLES, ask, differing, render, run
from skeletal_files import column, iqm, mdr, write_game

VIEW = ["--camera=70,-25,25", "--target=0,-4,12", "--light=clay"]


def frames_of_md3(data):
    """The points of all surfaces in each frame, and their triangles."""
    frames, _, surfaces, _, _, _, at = struct.unpack_from("<7i", data, 76)
    points, triangles = [], []
    for _ in range(surfaces):
        count, faces, faces_at, _, _, points_at, size = struct.unpack_from("<7i", data, at + 80)
        triangles.append(np.frombuffer(data, "<i4", 3 * faces, at + faces_at) + sum(one.shape[1] for one in points))
        points.append(np.frombuffer(data, "<i2", 4 * count * frames, at + points_at).reshape(frames, -1, 4)[..., :3])
        at += size
    return np.hstack(points) / 64, np.hstack(triangles).reshape(-1, 3)


def in_steps(points, low, step):
    return np.c_[np.round((points - low) / step), np.zeros(len(points))].astype("u1").tobytes()


def md2(frames, triangles):
    """`frames` maps each name to its points."""
    packed = b""
    for name, points in frames.items():
        low, step = points.min(0), np.ptp(points, axis=0) / 255
        packed += struct.pack("<6f16s", *step, *low, name.encode()) + in_steps(points, low, step)
    faces = np.c_[triangles, 0 * triangles].astype("<u2").tobytes()
    return struct.pack("<4s16i2h", b"IDP2", 8, 8, 8, 40 + 4 * len(points), 0, len(points), 1, len(triangles), 0,
                       len(frames), 68, 68, 72, 72 + len(faces), 0, 0, 4, 4) + faces + packed


def mdl(frames, triangles):
    """Its picture has two of the palette's reds."""
    low, step, count = np.full(3, -32), np.full(3, 0.25), len(next(iter(frames.values())))
    return (struct.pack("<4si10f8if", b"IDPO", 6, *step, *low, 0, 0, 0, 0, 1, 8, 8, count, len(triangles), len(frames),
                        0, 0, 0) + bytes(4) + bytes([78, 79]) * 32 + struct.pack("<3i", 0, 2, 2) * count
            + np.c_[np.ones(len(triangles)), triangles].astype("<i4").tobytes()
            + b"".join(struct.pack("<12x16s", name.encode()) + in_steps(points, low, step)
                       for name, points in frames.items()))


def pak(files):
    listing, body = b"", b""
    for name, data in files.items():
        listing += struct.pack("<56s2i", name.encode(), 12 + len(body), len(data))
        body += data
    return struct.pack("<4s2i", b"PACK", 12 + len(body), len(listing)) + body + listing


@pytest.mark.parametrize("name, data, fps", [("a.iqm", iqm(), 5), ("a.mdr", mdr(), 15)], ids=["iqm", "mdr"])
def test_a_skeletal_model_becomes_an_md3_that_moves_as_it_does(tmp_path, name, data, fps):
    source = write_game(tmp_path, {name: data}) / "models/quirks" / name
    report = ask("import", source, f"--fps={fps}", "-o", tmp_path / "models/made/a.md3")
    assert report["missing_images"] == []
    made = render(tmp_path, tmp_path / "models/made/a.md3", "--frame=1", *VIEW)
    assert differing(made, render(tmp_path, source, "--frame=1", *VIEW), 60) < 0.005


def test_a_model_of_quake_is_taken_out_of_a_pak_with_its_frames_and_its_picture(tmp_path):
    points, _, _, triangles, _ = column()
    frames = {f"sway{k + 1}": points + points[:, 2:] ** 2 * (0.01 * k, 0, 0) for k in range(4)}
    (tmp_path / "pak0.pak").write_bytes(pak({"progs/tube.mdl": mdl(frames, triangles), "../out.mdl": b"x"}))
    made = tmp_path / "game/models/tube.md3"
    run("import", tmp_path / "pak0.pak/progs/tube.mdl", "--fps=10", "-o", made)
    for own, written in zip(frames.values(), frames_of_md3(made.read_bytes())[0], strict=True):
        assert np.linalg.norm(own[:, None] - written, axis=2).min(1).max() < 0.3
    red, green, _ = render(tmp_path, made, "--background=000000").max((0, 1))
    assert red > 2 * green
    assert "holds no such file" in run("import", tmp_path / "pak0.pak/a.mdl", "-o", made, status=2).stderr


def test_a_zipped_quake_2_player_becomes_a_quake_3_one(tmp_path):
    rigged, whole = tmp_path / "rigged.glb", tmp_path / "models/whole.md3"
    run("import", SAMPLES / "characters/tinker.glb", "--player=a", "-o", rigged)
    runs = {"stand": "LEGS_IDLE", "run": "LEGS_RUN", "crwalk": "LEGS_WALKCR", "taunt": "TORSO_GESTURE",
            "death1": "BOTH_DEATH1", "death2": "BOTH_DEATH2"}
    clips = ask("import", rigged, "--triangles=1200", *(f"--clip={row}" for row in runs.values()), "-o", whole)["clips"]
    points, triangles = frames_of_md3(whole.read_bytes())
    frames = {f"{name}{k + 1:02}": points[clip["first"] + k] - (0, 0, 24)
              for name, clip in zip(runs, clips) for k in range(clip["count"])}
    Image.new("RGB", (8, 8), (30, 160, 40)).quantize(256).save(tmp_path / "tris.pcx")
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as archive:
        archive.writestr("players/old/tris.md2", md2(frames, triangles))
        archive.write(tmp_path / "tris.pcx", "players/old/tris.pcx")

    report = ask("import", tmp_path / "old.zip", "--player=old", "-o", tmp_path / "old.pk3")
    played = {row["name"]: row["clip"] for row in report["character"]["rows"]}
    assert (played["LEGS_RUN"], played["LEGS_IDLE"], played["BOTH_DEATH2"]) == ("run", "stand", "death_2")
    assert report["missing_images"] == [] and "left-forearm" in report["character"]["joints"]


def test_an_md5_comes_with_the_clip_beside_it_and_keeps_its_axes(tmp_path):
    (tmp_path / "a.md5mesh").write_text("""MD5Version 10
commandline ""
numJoints 1
numMeshes 1
joints {
"root" -1 ( 0 0 0 ) ( 0 0 0 )
}
mesh {
shader "skin"
numverts 3
vert 0 ( 0 0 ) 0 1
vert 1 ( 1 0 ) 1 1
vert 2 ( 0 1 ) 2 1
numtris 1
tri 0 0 1 2
numweights 3
weight 0 0 1 ( 10 0 0 )
weight 1 0 1 ( 0 20 0 )
weight 2 0 1 ( 0 0 30 )
}
""")
    (tmp_path / "a.md5anim").write_text("""MD5Version 10
commandline ""
numFrames 2
numJoints 1
frameRate 15
numAnimatedComponents 1
hierarchy {
"root" -1 4 0
}
baseframe {
( 0 0 0 ) ( 0 0 0 )
}
frame 0 {
0
}
frame 1 {
5
}
""")
    run("import", tmp_path / "a.md5mesh", "-o", tmp_path / "models/a.md3")
    points, _ = frames_of_md3((tmp_path / "models/a.md3").read_bytes())
    assert np.allclose(points.max(1), [(10, 20, 30), (10, 20, 35)], atol=0.02)
