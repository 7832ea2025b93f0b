"""Hostile sizes and names. Each run has 2 GiB of address space. Run with -s to see the times."""
import resource
import struct
import time
import zipfile

import pytest

from product import RIVET, run

MEBIBYTE = 1 << 20


def capped(*words, **options):
    began = time.monotonic()
    done = run(*words, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30)), **options)
    print(f"refused in {time.monotonic() - began:.2f} s")
    return done.stdout + done.stderr


def grow(path, size):
    with open(path, "ab") as file:
        file.truncate(size)


def tga(width, height):
    return struct.pack("<3B9xHHBB", 0, 0, 10, width, height, 32, 0)


@pytest.mark.parametrize("name, content, limit", [
    (f"{RIVET}/upper.md3", 257 * MEBIBYTE, "256 MiB"), (f"{RIVET}/upper_default.skin", 17 * MEBIBYTE, "16 MiB"),
    (f"{RIVET}/animation.cfg", 17 * MEBIBYTE, "16 MiB"), ("scripts/rivet.shader", 17 * MEBIBYTE, "16 MiB"),
    ("scripts/rivet.shader", b"a\n" + b"{\n" * 65 + b"}\n" * 65, "64 deep"),
    (f"{RIVET}/icon_default.tga", tga(16385, 1), "16,384"),
    (f"{RIVET}/icon_default.tga", tga(9000, 9000), "64 megapixels"),
], ids=range(7))
def test_a_file_past_a_limit_is_refused_by_its_name(game, name, content, limit):
    grow(game / name, content) if isinstance(content, int) else (game / name).write_bytes(content)
    assert limit in capped("check", game, "--model=rivet", "--strict", status=1)


def test_our_own_formats_have_the_limit_for_text(tmp_path):
    big, inputs = tmp_path / "big.rig", tmp_path / "in.csv"
    grow(big, 17 * MEBIBYTE)
    inputs.write_text("forward\n1\n")
    for words in (["info", big], ["drive", "--inputs", big], ["drive", "--inputs", inputs, "--course", big],
                  ["drive", "--inputs", inputs, "--mediator", big]):
        assert "16 MiB" in capped(*words, status=2)


def test_an_entry_that_unpacks_too_far_is_refused_whatever_it_declares(tmp_path):
    pack = tmp_path / "a.pk3"
    with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("models/a.md3", bytes(257 * MEBIBYTE))
    assert "256 MiB" in capped("info", pack, status=2)
    pack.write_bytes(pack.read_bytes().replace(struct.pack("<I", 257 * MEBIBYTE), struct.pack("<I", 1000)))
    assert "1000 bytes that it declares" in capped("info", pack, status=2)


def test_half_a_million_entries_are_too_many(tmp_path):
    count = 500001
    directory = b"".join(struct.pack("<4s24xH16x", b"PK\1\2", 6) + b"%06d" % i for i in range(count))
    start = b"PK\3\4" + bytes(26)
    (tmp_path / "a.pk3").write_bytes(
        start + directory + struct.pack("<4sQ12x4Q", b"PK\6\6", 44, count, count, len(directory), len(start))
        + struct.pack("<4sIQI", b"PK\6\7", 0, len(start) + len(directory), 1)
        + b"PK\5\6" + bytes(4) + b"\xff" * 12 + bytes(2))
    assert "500,000" in capped("info", tmp_path / "a.pk3", status=2)


def test_names_that_climb_out_read_and_write_nothing_outside(game, tmp_path):
    secret = tmp_path / "secret.tga"
    secret.write_bytes((game / RIVET / "icon_red.tga").read_bytes() + b"hidden")
    (game / RIVET / "upper_default.skin").write_text(f"u_torso,../secret.tga\nu_arms,{secret}\n")
    with zipfile.ZipFile(tmp_path / "in.pk3", "w") as archive:
        for path in (game / RIVET).iterdir():
            archive.write(path, f"{RIVET}/{path.name}")
        for name in (f"{RIVET}/../../../../escaped.skin", f"{tmp_path}/rooted.skin"):
            archive.writestr(zipfile.ZipInfo(name), "a,b")
    for source in (game, tmp_path / "in.pk3"):
        run("export", source, "--model=rivet", "--standalone", "-o", tmp_path / "out.pk3")
        with zipfile.ZipFile(tmp_path / "out.pk3") as packed:
            assert not [name for name in packed.namelist() if ".." in name or b"hidden" in packed.read(name)]
        run("mend", source, "--model=rivet", "--detail-levels", "-o", tmp_path / "deep/mended")
    assert not list(tmp_path.rglob("escaped*")) + list(tmp_path.rglob("rooted*"))


def test_odd_names_and_numbers_leave_the_window_working(open_window, game):
    for part in ("lower", "upper", "head"):
        (game / RIVET / f'{part}_%s%n##"\udcff\x07.skin').write_bytes((game / RIVET / f"{part}_red.skin").read_bytes())
    (game / RIVET / "animation.cfg").write_text("headoffset nan inf 1e99\n" + "0 2 2 nan\n0 2 1 1e99\n0 2 2 -inf\n" * 9)
    model = bytearray((game / RIVET / "lower.md3").read_bytes())
    frames, tags, surfaces = struct.unpack_from("<3i", model, 92)
    model[frames:frames + 40] = model[tags + 64:tags + 104] = struct.pack("<2f", float("nan"), float("inf")) * 5
    (game / RIVET / "lower.md3").write_bytes(model)
    window = open_window(game, size="1024x640")
    window.click(next(name for name in window.report["widgets"] if name.startswith('skin/%s%n##"')))
    assert window.scene["model"].startswith('rivet/%s%n##"')
    window.key("f", "h", "t", "ctrl+2", "ctrl+3", "ctrl+1")
    assert "nan" not in " ".join(window.scene["arguments"]) and "inf" not in " ".join(window.scene["arguments"])


def test_too_old_an_opengl_says_what_to_do(display, tmp_path):
    old = dict(MESA_GL_VERSION_OVERRIDE="2.1")
    assert "OpenGL 3.3" in run("render", "-o", tmp_path / "a.png", status=2, variables=old).stderr
    assert "OpenGL 3.3" in run(status=2, variables=old | dict(DISPLAY=display.name)).stderr


def test_a_huge_word_in_an_error_neither_ends_the_window_nor_fills_it(open_window, tmp_path):
    rig = tmp_path / "a.rig"
    rig.write_text("é" * 40000)
    (tmp_path / "empty").mkdir()
    window = open_window(tmp_path / "empty")
    before = window.screenshot()
    window.key("ctrl+o")
    window.enter(str(rig))
    assert "there is no statement" in window.report["notice"]
    low_in_the_viewport = (400, 500, 800, 600)
    assert window.screenshot().crop(low_in_the_viewport) == before.crop(low_in_the_viewport)


def test_the_corners_of_the_menu_bar_are_not_left_to_the_driver(open_window):
    picture = open_window("--paused", size="1024x640").screenshot()
    bar = picture.getpixel((900, 3))
    assert all(sum(picture.getpixel(corner)) >= sum(bar) for corner in ((0, 0), (1023, 0))), "Mesa leaves them black"
