import shutil
import struct
import subprocess
import time

import pytest

from product import RIVET, ROOT, SAMPLES, ask, differing, pixels, render, run


@pytest.fixture
def odd(tmp_path):
    """A copy of the samples, under a name with spaces and letters of three scripts."""
    return shutil.copytree(SAMPLES, tmp_path / "Мой mod é 日本")


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_the_unit_tests(wine):
    done = wine.run(wine.unit_tests, "--gtest_brief=1", cwd=ROOT)
    print(done.stdout)
    assert "PASSED" in done.stdout


def test_pictures_are_those_of_linux(wine, odd):
    for scene in (["--model=rivet", "--weapon=spinner", "--legs=run", "--time=0.3"], ["--model=wren/fox", "--glow"],
                  ["--model=rivet", "--weapon=spinner", "--first-person"]):
        wine.md3lab("render", *scene, "--size=300x300", "-o", on_windows(odd / "wine.png"))
        assert differing(pixels(odd / "wine.png"), render(odd, *scene, "--size=300x300"), 1) == 0


def test_check_import_and_export_under_an_odd_path(wine, odd):
    wine.md3lab("export", on_windows(odd / RIVET), "-o", on_windows(odd / "ривет.pk3"))
    assert ask("check", odd / "ривет.pk3", "--strict")["checked"] == ["rivet"]
    wine.md3lab("export", on_windows(odd / "models/props/pennant.md3"), "-o", on_windows(odd / "флаг.obj"))
    made = wine.ask("import", on_windows(odd / "флаг.obj"), "-o", on_windows(odd / "новый/models/a.md3"))
    assert made["missing_images"] == [] and made["folder"].endswith("日本/новый")
    wine.md3lab("import", on_windows(odd / "characters/tinker.recipe"), "-o", on_windows(odd / "новый"))
    run("check", odd / "новый", "--strict")
    (odd / RIVET / "head.md3").write_bytes(b"IDP3")
    findings = wine.ask("check", on_windows(odd), status=1)["findings"]
    assert [one["code"] for one in findings] == [one["code"] for one in ask("check", odd, status=1)["findings"]]


def test_compressed_and_zipped_downloads_are_read_as_on_linux(wine, tmp_path):
    packed = ROOT.parent / "shared/characters/files/packed"
    if not packed.exists():
        pytest.skip("needs the reference material")
    for name in ("draco-webp.glb", "meshopt.glb", "download.zip"):
        made = wine.ask("import", on_windows(packed / name), "--still", "-o", on_windows(tmp_path / f"{name}.pk3"))
        assert made["missing_images"] == []
        assert made["models"] == ask("import", packed / name, "--still", "-o", tmp_path / "linux.pk3")["models"]


def test_a_path_past_260_letters(wine, tmp_path):
    deep = shutil.copytree(SAMPLES, tmp_path.joinpath(*["a long name for a folder"] * 12))
    for _ in range(2):
        wine.md3lab("export", on_windows(deep / RIVET), "-o", on_windows(deep / "rivet.pk3"))
    assert ask("check", deep / "rivet.pk3")["checked"] == ["rivet"]


def test_it_opens_no_console_and_a_shell_still_gets_its_text_and_status(wine, tmp_path):
    program = (wine.home / "md3lab.exe").read_bytes()
    assert struct.unpack_from("<H", program, struct.unpack_from("<I", program, 60)[0] + 92) == (2,), "a GUI program"
    (tmp_path / "a.bat").write_text("@md3lab info >listed.txt\n@md3lab check none 2>told.txt\n@echo %errorlevel%\n",
                                    newline="\r\n")
    assert wine.run("cmd", "/c", on_windows(tmp_path / "a.bat"), cwd=wine.home, status=2).stdout.strip() == "2"
    assert "rivet" in (wine.home / "listed.txt").read_text() and "none" in (wine.home / "told.txt").read_text()
    assert wine.run(wine.home / "md3lab.exe", "--version").stdout == run("--version").stdout
    assert "for a device" in wine.md3lab("render", "-o", "con.png", status=2).stderr


def test_the_program_has_an_icon_and_its_version_and_is_dpi_aware(wine):
    resources = subprocess.check_output(["x86_64-w64-mingw32-windres", "-O", "rc", wine.home / "md3lab.exe"], text=True)
    version = run("--version").stdout.split()[1]
    for wanted in ("RT_GROUP_ICON", f'"FileVersion", "{version}"', ">PerMonitorV2</dpiAwareness>"):
        assert wanted in resources


def test_the_window_follows_the_systems_scale(wine, tmp_path):
    heights = []
    for dots_per_inch in (192, 96):
        wine.run("reg", "add", r"HKCU\Control Panel\Desktop", "/f", "/v", "LogPixels", "/t", "REG_DWORD",
                 "/d", dots_per_inch)
        window = wine.open_window(tmp_path, "--paused")
        heights.append(window.report["widgets"]["animation.play"][3])
        window.quit()
    assert heights[0] == pytest.approx(2 * heights[1], abs=2)


def test_the_window_reloads_edits_and_saves(wine, odd, tmp_path):
    window = wine.open_window(tmp_path, on_windows(odd / RIVET), "--paused")
    upper = odd / RIVET / "upper.md3"
    before = window.scene["parts"]["head"]["origin"][2]
    run("tag", upper, "tag_head", "--move=0,0,5", "-o", upper)
    window.wait(lambda report: report["scene"]["parts"]["head"]["origin"][2] > before + 4)
    window.command("Add a tag")
    window.enter("tag_wine")
    window.key("ctrl+s")
    assert "upper/tag_wine" in ask("pose", odd / RIVET)["tags"]
    assert any(wine.prefix.glob("drive_c/users/*/AppData/Local/md3lab/backups/**/upper.md3"))

    window.xdotool("key", "ctrl+o")
    window.xdotool("windowfocus", wine.find_window("^Open$"), "sleep", 0.5)
    window.xdotool("type", "--delay", 5, on_windows(SAMPLES / "models/props/pennant.md3"))
    window.xdotool("key", "Return")
    window.wait(lambda report: report["scene"]["model"].endswith("pennant.md3") and not report["busy"])
    window.xdotool("windowfocus", window.id, "sleep", 0.5)
    window.quit()
    assert any(wine.prefix.glob("drive_c/users/*/AppData/Roaming/md3lab/settings.json"))


def test_too_old_an_opengl_gives_a_message_box_after_a_double_click(wine):
    old = wine.environment | dict(MESA_GL_VERSION_OVERRIDE="2.1")
    subprocess.run(["wine", "start", on_windows(wine.home / "md3lab.exe")], env=old, check=True,
                   stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    box = wine.find_window("md3lab cannot start")
    subprocess.run(["xdotool", "windowfocus", box, "key", "Return"], env=old, check=True)


def test_the_installer_adds_a_menu_entry_and_file_types_and_takes_only_its_own_away(wine):
    wine.run(max(wine.packages.glob("*-setup.exe")), "/S")
    home, = wine.prefix.glob("drive_c/users/*/AppData/Local/Programs/md3lab")
    entry, = wine.prefix.glob("drive_c/users/*/**/Start Menu/Programs/md3lab.lnk")
    assert "rivet" in wine.run(home / "md3lab.com", "info").stdout
    assert "md3lab.md3" in wine.run("reg", "query", r"HKCU\Software\Classes\.md3", "/ve").stdout
    (home / "docs/mine.txt").write_text("mine")
    wine.run(home / "uninstall.exe", "/S")
    wait_for(lambda: not entry.exists())
    assert [path.name for path in home.rglob("*")] == ["docs", "mine.txt"]
