"""Live reload, the checker and tag inspection, through the real program."""
import re
import shutil
import zipfile

import numpy as np
from PIL import Image

from md3_file import Md3
from product import RIVET, ROOT, SAMPLES, ask, differing, run


def scene_becomes(window, condition):
    return window.wait(lambda report: condition(report["scene"]) and not report["busy"])["scene"]


def problems(scene):
    return [finding for finding in scene.get("findings", ["unchecked"]) if not finding.startswith("note")]


def test_check_reads_like_a_compiler_and_its_status_suits_ci(game):
    run("check", game, "--strict")
    skin = game / RIVET / "lower_red.skin"
    skin.write_text("// first\n" + skin.read_text().replace("rivet/", "rivett/", 1))
    line = run("check", RIVET, cwd=game).stdout.splitlines()[0]
    assert re.fullmatch(rf"{RIVET}/lower_red.skin:2: warning: .* \[material-missing\]", line)
    run("check", game, "--strict", status=1)
    run("check", game, "--strict", "--model=wren")
    (game / RIVET / "head.md3").unlink()
    finding = ask("check", SAMPLES, game, status=1)["findings"]
    assert [one["file"] for one in finding if one["severity"] == "error"] == [f"{RIVET}/head.md3"]
    run("check", status=2)


def test_the_docs_list_exactly_the_codes_that_exist():
    source = "".join(path.read_text() for path in (ROOT / "md3/check").glob("*.cpp"))
    documented = re.findall(r"^\| `([a-z-]+)` \|", (ROOT / "docs/findings.md").read_text(), re.MULTILINE)
    assert sorted(documented) == sorted(set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', source)))


def test_saved_files_show_under_the_running_window(open_window, game):
    window = open_window(game / RIVET, "--paused", "--legs=run", "--time=0.2")
    window.click("viewport", at=(0.5, 0.22))
    window.key("f")
    before, picture = window.scene, window.viewport()

    for image in (game / RIVET).glob("u_*.jpg"):
        Image.new("RGB", (64, 64), (0, 255, 0)).save(image)
    window.wait(lambda _: (window.viewport() @ np.array([-1, 1, -1]) > 100).mean() > 0.01)

    picture = window.viewport()
    with Md3(game / RIVET / "upper.md3") as upper:
        upper.tag("tag_head")[:, 0, 2] += 6
    after = scene_becomes(window, lambda scene: scene["parts"]["head"]["origin"] != before["parts"]["head"]["origin"])
    assert differing(picture, window.viewport()) > 0.01
    assert (after["arguments"], after["selected_surface"]) == (before["arguments"], before["selected_surface"])

    window.click("tab/Frames")
    picture = window.viewport()
    window.click("review.ghost")
    assert differing(picture, window.viewport()) > 0.005 and "change/Tag moved" in window.report["widgets"]
    picture = window.viewport()
    window.click("onion/±2")
    assert differing(picture, window.viewport()) > 0.005

    for part in ("lower", "upper", "head"):
        shutil.copy(game / RIVET / f"{part}_red.skin", game / RIVET / f"{part}_new.skin")
    window.wait(lambda report: "skin/new" in report["widgets"])


def test_a_half_written_file_is_marked_stale_until_it_is_whole(open_window, game):
    window = open_window(game / RIVET, "--paused")
    lower, picture = game / RIVET / "lower.md3", window.viewport()
    whole = lower.read_bytes()
    lower.write_bytes(whole[:5000])
    scene = scene_becomes(window, lambda scene: problems(scene) == ["error model-unreadable"])
    assert "the file ends too soon" in scene["stale"][f"{RIVET}/lower.md3"]
    assert differing(picture[100:], window.viewport()[100:]) == 0
    lower.write_bytes(whole)
    scene_becomes(window, lambda scene: not scene["stale"] and not problems(scene))


def test_a_finding_leads_to_its_culprit(open_window, game, tmp_path):
    with Md3(game / RIVET / "upper.md3") as upper:
        upper.tag("tag_weapon")[110, 0, 2] += 25
    (game / RIVET / "head_blue.skin").write_text("h_nothing,x\n")
    window = open_window(game / RIVET)
    window.click("tab/Problems")
    window.click("finding/tag-jumps/upper.md3/tag_weapon")
    scene = window.scene
    assert (scene["selected_tag"], scene["parts"]["upper"]["old_frame"]) == ("upper/tag_weapon", 110)

    window.click("tab/Tags")
    window.click("graph/Position", at=(0.001, 0.5))
    assert window.scene["parts"]["upper"]["old_frame"] == 0
    window.command("tag csv")
    window.key("Return")
    assert len((tmp_path / "game" / RIVET / "upper_tag_weapon.csv").read_text().splitlines()) == 119

    window.click("tab/Problems")
    window.click(next(name for name in window.report["widgets"] if name.startswith("finding/surface-not-in-skin")))
    assert window.scene["model"] == "rivet/blue" and window.scene["selected_surface"].startswith("head/")


def test_the_seam_search_goes_to_the_worst_pose(open_window, game):
    with Md3(game / RIVET / "lower.md3") as lower:
        lower.tag("tag_torso")[80, 0, 2] += 12
    window = open_window(game / RIVET, "--paused")
    window.click("tab/Tags")
    window.click("tags/Waist seam")
    assert window.scene["labels"] == ["closed"]
    window.click("seam.search")
    assert window.scene["parts"]["lower"]["old_frame"] == 80 and window.scene["labels"][0].startswith("gap ")


def test_an_lzma_pk3_opens_is_an_error_and_can_be_packed_again(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.pk3", "w", zipfile.ZIP_LZMA) as pack:
        for path in [*(SAMPLES / RIVET).iterdir(), *(SAMPLES / "scripts").iterdir()]:
            pack.write(path, path.relative_to(SAMPLES))
    findings = ask("check", tmp_path / "a.pk3", status=1)["findings"]
    assert [one["code"] for one in findings if one["severity"] == "error"] == ["archive-unsupported"]
    run("mend", tmp_path / "a.pk3", "-o", tmp_path / "b.pk3")
    with zipfile.ZipFile(tmp_path / "b.pk3") as pack:
        assert pack.read(f"{RIVET}/lower.md3") == (SAMPLES / RIVET / "lower.md3").read_bytes()


def test_a_loose_sound_in_another_letter_case_is_missed_on_linux(game):
    sound = next(game.glob("sound/player/rivet/*.wav"))
    sound.rename(sound.with_name(sound.name.upper()))
    assert "path-case" in run("check", game, "--strict", status=1).stdout
