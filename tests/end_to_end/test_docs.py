import re
import shlex
import shutil

from product import ROOT, SAMPLES, run

PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "samples/README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S)]


def test_the_commands_that_the_docs_show_work(tmp_path, display, open_window):
    shutil.copytree(SAMPLES, tmp_path / "samples/game")
    commands = set(re.findall(r"^  md3lab (\w+)", run("--help").stdout, re.M))
    shown = set()
    for words in (shlex.split(line, comments=True) for block in blocks("sh") for line in block.splitlines()):
        if words[0] != "md3lab":
            assert shutil.which(words[0]) or (ROOT / words[0]).exists() or words[0] in ("sudo", "cd"), words
        elif words[1] in commands:
            shown.add(words[1])
            variables = dict(bench=dict(DISPLAY=display.name), play=dict(HOME=str(tmp_path))).get(words[1])
            run(*words[1:], cwd=tmp_path, variables=variables)
        else:
            assert open_window(*words[1:]).scene["failures"] == []
    assert shown == commands


def test_the_files_that_the_docs_show_are_read(tmp_path):
    names = {"course": "a.course", "mediator": "a.mediator", "block": "models/blocks/leg.block", "rig": "a.rig",
             "game": "a.game", "recipe": "a.recipe"}
    (tmp_path / "models/blocks").mkdir(parents=True)
    for kind, name in names.items():
        text, = (block for block in blocks("text") if block.startswith(f"md3lab {kind} 1"))
        (tmp_path / name).write_text(text)
    run("drive", "--inputs", SAMPLES / "drive/jump.csv", "--course=a.course", "--mediator=a.mediator", cwd=tmp_path)
    assert "by the rules of Racers" in run("info", "--game=a.game", cwd=tmp_path).stdout
    run("bake", "a.rig", "--base=.", "-o", "baked", cwd=tmp_path)
    (tmp_path / "lamp.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\no Floor\nf 1 2 3\no Bulb\nf 3 2 1\n")
    assert run("import", "a.recipe", "-o", "imported", cwd=tmp_path).stderr == ""


def test_every_link_leads_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#]+)", page.read_text())]
    assert len(links) > 20 and [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
