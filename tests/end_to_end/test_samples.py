"""The committed samples against their generator. Another processor may round a number the other way."""
import json
import subprocess
import wave

import numpy as np

from md3_file import Md3
from product import PROGRAM, SAMPLES, pixels


def assert_close(old, new, tolerance, name):
    assert np.shape(old) == np.shape(new), name
    assert np.abs(np.subtract(old, new, dtype=float)).max(initial=0) <= tolerance, name


def assert_same_image(old, new):
    old_pixels, new_pixels = pixels(old, "RGBA"), pixels(new, "RGBA")
    assert old_pixels.shape == new_pixels.shape, old
    # A pixel on the edge between two colours may fall to either.
    assert (np.abs(old_pixels.astype(int) - new_pixels).max(2) > 4).mean() < 0.002, old


def assert_same_model(old, new):
    old_model, new_model = Md3(old), Md3(new)
    assert old_model.tag_names() == new_model.tag_names(), old
    for tag in old_model.tag_names():
        assert_close(old_model.tag(tag), new_model.tag(tag), 0.001, (old, tag))
    for before, after in zip(old_model.surfaces(), new_model.surfaces(), strict=True):
        assert before[0] == after[0], old
        assert_close(before[1], after[1], 1 / 64, (old, before[0]))
        assert_close(before[2], after[2], 0, (old, before[0]))


def assert_same_sound(old, new):
    def samples(path):
        with wave.open(str(path)) as sound:
            return np.frombuffer(sound.readframes(sound.getnframes()), "<i2")

    assert_close(samples(old), samples(new), 4, old)


def assert_same_glb(old, new):
    def names_and_floats(path):
        data = path.read_bytes()
        length = int.from_bytes(data[12:16], "little")
        document, binary = json.loads(data[20:20 + length]), data[28 + length:]
        names = [one.get("name") for kind in ("nodes", "materials", "animations") for one in document.get(kind, [])]
        views = [document["bufferViews"][accessor["bufferView"]] for accessor in document["accessors"]
                 if accessor["componentType"] == 5126]
        return names, np.hstack([np.frombuffer(binary, "<f4", view["byteLength"] // 4, view.get("byteOffset", 0))
                                 for view in views])

    (old_names, old_floats), (new_names, new_floats) = names_and_floats(old), names_and_floats(new)
    assert old_names == new_names, old
    assert_close(old_floats, new_floats, 0.001, old)


def assert_same_obj(old, new):
    def numbers(path):
        return [float(word) for line in path.read_text().splitlines() if line[0] in "vf"
                for word in line.replace("/", " ").split()[1:]]

    assert_close(numbers(old), numbers(new), 0.011, old)


def assert_same_map(old, new):
    before, after = (np.frombuffer(path.read_bytes(), np.uint8) for path in (old, new))
    assert before.shape == after.shape, old
    # A ray that grazes an edge may pass on either side of it.
    assert (np.abs(before.astype(int) - after) > 1).mean() < 0.002, old


def assert_same_bytes(old, new):
    assert old.read_bytes() == new.read_bytes(), old


COMPARISONS = {".tga": assert_same_image, ".jpg": assert_same_image, ".png": assert_same_image,
               ".md3": assert_same_model, ".wav": assert_same_sound, ".glb": assert_same_glb, ".obj": assert_same_obj,
               ".bsp": assert_same_map}


def generated_files(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*.*"))
    return sorted(path for path in paths if path.parts[0] not in ("rigs", "drive"))


def test_the_samples_are_what_the_generator_makes(tmp_path):
    subprocess.run([PROGRAM.parent / "make-samples", tmp_path], check=True)
    assert generated_files(tmp_path) == generated_files(SAMPLES)
    for path in generated_files(SAMPLES):
        COMPARISONS.get(path.suffix, assert_same_bytes)(SAMPLES / path, tmp_path / path)
