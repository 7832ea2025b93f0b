"""md3lab against the real engine. Run with -s to see the figures."""
import math
import random
import re
import statistics

import numpy as np
import pytest

import engine
import keywords
import product
import shots

pytestmark = pytest.mark.skipif(not engine.IOQUAKE3.exists(), reason="ioquake3 is not installed")
LEGS = [name for name in shots.ANIMATIONS if not name.startswith("TORSO")]
TORSO = [name for name in shots.ANIMATIONS if name.startswith("TORSO")]


def assert_all_match(title, results):
    shares = [result.share for result in results]
    print(f"\n{title}: {sum(result.matches for result in results)} of {len(results)} scenes match; "
          f"pixels: median {statistics.median(shares):.2%}, worst {min(shares):.2%}")
    assert sum(result.covered > 500 for result in results) > 0.9 * len(results), "too few scenes show anything"
    assert [(result.words[1:], result.share, result.tag_error) for result in results if not result.matches] == []


def posed(dice, base, model, weapons):
    turn = dice.uniform(0, math.tau)
    return [f"--base={base}", f"--model={model}", f"--legs={dice.choice(LEGS)}", f"--torso={dice.choice(TORSO)}",
            f"--weapon={dice.choice(weapons)}", f"--time={dice.uniform(0, 2):.3f}", "--size=384x384",
            f"--look={dice.randint(-70, 70)},{dice.randint(-40, 40)}",
            f"--camera={120 * math.cos(turn):.0f},{120 * math.sin(turn):.0f},{dice.randint(0, 40)}"]


def test_the_quake_3_sample(display):
    dice = random.Random(1)
    scenes = [posed(dice, product.SAMPLES, f"rivet/{skin}", ["spinner"]) for skin in ("default", "red", "blue") * 2]
    scenes[0] += ["--copies=4", "--camera=200,90,80"]
    scenes[1] += ["--team=blue"]
    assert_all_match("Rivet", engine.compare(display, scenes))
    assert_all_match("picmip 2", engine.compare(display, [scenes[2] + ["--picmip=2"]]))


def test_keywords_and_quirks(display, tmp_path):
    results = engine.compare(display, keywords.write_game(tmp_path / "game"))
    assert [(body, result.share) for body, result in zip(keywords.BODIES, results) if not result.matches] == []
    assert_all_match("Keywords", results)


def test_every_openarena_skin(display, openarena):
    dice, content = random.Random(2), product.ask("info", openarena)
    scenes = [posed(dice, openarena, f"{player['name']}/{skin}", content["weapons"])
              for player in content["players"] for skin in player["skins"]]
    assert_all_match("OpenArena's skins", engine.compare(display, scenes))


def test_every_other_openarena_model(display, openarena):
    dice, files, scenes = random.Random(3), shots.Files([openarena]), []
    for name in sorted(files.readers):
        if not name.endswith(".md3") or re.search(r"^models/players/|_[12]\.md3$| ", name):
            continue
        data = files.read(name)
        low, high = np.frombuffer(data, "<f4", 6, int.from_bytes(data[92:96], "little")).reshape(2, 3)
        if not low.max() < 1000 or int.from_bytes(data[84:88], "little") == 0:
            continue
        turn, reach = dice.uniform(0, math.tau), max(1.7 * np.linalg.norm(high - low), 12)
        target = (low + high) / 2
        camera = target + reach * np.array([math.cos(turn), math.sin(turn), 0.4])
        scenes.append([f"--base={openarena}", f"--model={name}", f"--time={dice.uniform(0, 3):.3f}", "--size=384x384",
                       "--camera={:.1f},{:.1f},{:.1f}".format(*camera),
                       "--target={:.1f},{:.1f},{:.1f}".format(*target)])
    assert_all_match("OpenArena's other models", engine.compare(display, scenes))


@pytest.mark.parametrize("player", ["smarine", "gargoyle"])
def test_a_standalone_pack_looks_the_same_in_the_engine_alone(display, openarena, tmp_path, player):
    pack = tmp_path / f"{player}.pk3"
    product.run("export", "--base", openarena, "--model", player, "--standalone", "-o", pack)
    skins = product.ask("info", pack)["players"][0]["skins"]
    alone, whole = (engine.draw(display, [[f"--base={base}", f"--model={player}/{skin}", "--time=0.4"]
                                          for skin in skins])
                    for base in (pack, openarena))
    assert len(skins) >= 4 and "red" in skins
    assert [product.differing(a[0], b[0], 0) for a, b in zip(alone, whole)] == [0] * len(skins)
