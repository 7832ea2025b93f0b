"""First person and sound, in the real window and from the command line."""
import itertools
import shutil
import time
import wave
import zipfile

import numpy as np

from drop import drop_file
from product import ROOT, SAMPLES, ask, run

SPINNER = "models/weapons2/spinner"
RATE = 44100


def weapon_place(path):
    return np.array(ask("pose", path, "--first-person")["parts"]["weapon"]["origin"])


def test_pose_in_first_person_has_the_hand_and_the_weapon_alone():
    pose = ask("pose", SAMPLES, "--model=rivet", "--weapon=spinner", "--first-person", "--game-fov=100",
               "--torso=attack")
    assert list(pose["parts"]) == ["hand", "weapon", "barrel"]
    assert pose["parts"]["hand"]["origin"] == [0, 0, 24]
    assert (pose["parts"]["hand"]["old_frame"], pose["parts"]["hand"]["frame"]) == (1, 2)
    assert pose["tags"]["hand/tag_weapon"]["origin"] == pose["parts"]["weapon"]["origin"]
    assert list(ask("pose", SAMPLES / SPINNER / "spinner_barrel.md3")["parts"]) == ["model"]


def test_a_weapon_without_a_hand_is_dragged_into_place_and_saved(open_window, game):
    (game / SPINNER / "spinner_hand.md3").unlink()
    before = weapon_place(game / SPINNER / "spinner.md3")
    window = open_window(game / SPINNER / "spinner_flash.md3", "--paused")
    assert list(window.scene["parts"]) == ["model", "barrel", "flash"]
    window.click("banner/First person")
    x, y = window.place("viewport")
    window.drag((x + 150, y + 100), (x, y + 100))
    assert window.report["unsaved"] == [f"{SPINNER}/spinner_hand.md3"]
    window.key("ctrl+s")
    moved = weapon_place(game / SPINNER / "spinner.md3") - before
    assert moved[1] > 3 and abs(moved[0]) + abs(moved[2]) < 0.01
    assert "[hand-" not in run("check", game / SPINNER / "spinner.md3", "--strict").stdout
    window.command("In a player's hand")
    assert window.scene["parts"]["weapon"]["model"] == f"{SPINNER}/spinner.md3"


def write_box(name, low, high):
    corners = "".join(f"v {x} {y} {z}\n" for x, y, z in itertools.product(*zip(low, high)))
    faces = ((1, 2, 4, 3), (5, 7, 8, 6), (1, 5, 6, 2), (3, 4, 8, 7), (1, 3, 7, 5), (2, 6, 8, 4))
    return f"o {name}\n{corners}" + "".join("f " + " ".join(str(i - 9) for i in face) + "\n" for face in faces)


def test_one_file_becomes_a_whole_weapon_whose_placed_hand_outlasts_the_next_import(tmp_path):
    source, folder = tmp_path / "gun.obj", tmp_path / "game/models/weapons2/bfg"
    source.write_text(write_box("Body", (-.05, -.1, -.1), (.05, .15, .2))
                      + write_box("Gun_Barrel.001", (-.02, .08, .2), (.02, .12, .6)))
    run("import", source, "--weapon=bfg", "-o", tmp_path / "game", "--save-recipe", tmp_path / "bfg.recipe")
    tags = ask("pose", folder / "bfg.md3", "--whole-weapon")["tags"]
    assert np.allclose(tags["model/tag_barrel"]["origin"], (6.4, 0, 3.2), atol=0.01)
    assert np.allclose(tags["model/tag_flash"]["origin"], (19.2, 0, 3.2), atol=0.01)
    assert ask("check", folder / "bfg.md3")["findings"] == []
    run("tag", folder / "bfg_hand.md3", "tag_weapon", "--move=0,5,0", "-o", folder / "bfg_hand.md3")
    placed = weapon_place(folder / "bfg.md3")
    assert "kept in" in run("import", tmp_path / "bfg.recipe", "-o", tmp_path / "game").stderr
    assert (weapon_place(folder / "bfg.md3") == placed).all()
    run("export", folder / "bfg_hand.md3", "-o", tmp_path / "bfg.pk3")
    names = {name.split("/")[-1] for name in zipfile.ZipFile(tmp_path / "bfg.pk3").namelist()}
    assert names >= {"bfg.md3", "bfg_hand.md3", "bfg_barrel.md3", "bfg_flash.md3", "bfg_flash.tga"}


class Ear:
    """Listens to what SDL's disk driver writes."""

    def __init__(self, path):
        self.path, self.position = path, 0
        self.variables = dict(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path))

    def new_samples(self):
        """All since the last call, up to a quarter of a second from now, without silence at either end."""
        due, deadline = self.path.stat().st_size + RATE // 2, time.monotonic() + 30
        while self.path.stat().st_size < due:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        samples = np.frombuffer(self.path.read_bytes()[self.position:due], "<i2")
        self.position = due
        return np.trim_zeros(samples)


def write_tone(path, pitch):
    samples = (8000 * np.cos(2 * np.pi * pitch * np.arange(RATE // 20) / RATE)).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return np.trim_zeros(samples)


def test_a_recorded_drive_plays_each_sound_at_its_tick(open_window, game, tmp_path):
    tones = {tick: write_tone(game / f"sound/player/rivet/{name}.wav", 200 * tick)
             for tick, name in ((3, "jump1"), (5, "taunt"), (6, "pain100_1"), (8, "death1"))}
    rows = [f"{127 * (tick == 3)},{int(tick == 5)},{int(tick == 6)},{int(tick == 8)}" for tick in range(1, 10)]
    (tmp_path / "drive.csv").write_text("\n".join(["up,gesture,hit,die", *rows]))
    ear = Ear(tmp_path / "heard.raw")
    window = open_window(game, "--model=rivet", "--paused", **ear.variables)
    window.key("ctrl+2")
    window.command("Open a recording")
    window.enter(str(tmp_path / "drive.csv"))
    window.wait(lambda report: report["drive"]["tick"] == 9)
    assert not ear.path.exists(), "it starts muted"
    window.key("ctrl+m", *["comma"] * 9)
    for tick in range(1, 10):
        window.key("period")
        assert window.report["drive"]["tick"] == tick
        assert np.array_equal(ear.new_samples(), tones.get(tick, [])), tick


def test_an_ogg_dropped_on_a_slot_becomes_its_wav(open_window, game, tmp_path):
    ear = Ear(tmp_path / "heard.raw")
    window = open_window(game, "--model=wren", "--paused", **ear.variables)
    window.click("tab/Sounds")
    window.move_to(*window.place("sound/death2"))
    drop_file(window.display.name, int(window.id), shutil.copy(ROOT / "tests/fixtures/tone-440.ogg", tmp_path))
    window.wait(lambda report: report["unsaved"] == ["sound/padplayer/wren/death2.wav"] and not report["busy"])
    window.key("ctrl+s")
    with wave.open(str(game / "sound/padplayer/wren/death2.wav")) as file:
        assert file.getparams()[:3] == (1, 2, 22050)
    window.click("sound/death2")
    heard = ear.new_samples()
    assert abs(np.argmax(abs(np.fft.rfft(heard, RATE))) - 440) < 5


def test_without_an_audio_device_it_says_so_and_goes_on(open_window):
    window = open_window("--paused", SDL_AUDIODRIVER="none-such")
    window.key("ctrl+m")
    assert "no audio device" in window.report["notice"]
    window.key("space")
    assert window.scene["playing"]
