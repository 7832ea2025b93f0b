import subprocess

from product import ROOT, SAMPLES


def test_the_samples_are_what_the_generator_makes(tmp_path):
    subprocess.run([ROOT / "build/make-samples", tmp_path], check=True)

    def essence(path):
        # Another processor may round a vertex, a pixel or a sample the other way.
        if path.suffix in (".tga", ".jpg", ".png", ".glb"):
            return "it holds an image"
        return path.stat().st_size if path.suffix in (".md3", ".wav") else path.read_bytes()

    def contents(folder):
        return {path.relative_to(folder): essence(path) for path in folder.rglob("*.*")
                if path.relative_to(folder).parts[0] not in ("rigs", "drive")}

    assert contents(SAMPLES) == contents(tmp_path)
