"""FBX, OBJ and Collada files as their programs write them, and images that a download has no business with."""
import zipfile

import numpy as np
import pytest
from PIL import Image

from md3_file import Md3
from product import ask, pixels, run

SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl m\nf 1/1 2/2 3/3 4/4\n"
FBX_SECOND = 46186158000


def array(name, *numbers):
    return f"{name}: *{len(numbers)} {{\na: {','.join(map(str, numbers))}\n}}\n"


class Fbx:
    """A text FBX in metres, whose nodes each hold a unit square."""

    def __init__(self):
        self.objects, self.connections = [], []
        self.layer = self.add("AnimationLayer", "AnimLayer::l", to=self.add("AnimationStack", "AnimStack::take"))

    def add(self, kind, name, body="", properties=(), subkind="", to=None, by=None):
        number = len(self.objects) + 1
        listed = "".join(f"P: {line}\n" for line in properties)
        self.objects.append(f'{kind}: {number}, "{name}", "{subkind}" {{\n{body}Properties70:  {{\n{listed}}}\n}}\n')
        if to is not None:
            self.connections.append(f'C: "OP",{number},{to},"{by}"\n' if by else f'C: "OO",{number},{to}\n')
        return number

    def square(self, name, *properties):
        node = self.add("Model", f"Model::{name}", "Version: 232\n", properties, "Mesh", to=0)
        layer = ('LayerElementUV: 0 {\nMappingInformationType: "ByPolygonVertex"\nReferenceInformationType: "Direct"\n'
                 + array("UV", 0, 0, 1, 0, 1, 1, 0, 1) + '}\nLayerElementMaterial: 0 {\n'
                 'MappingInformationType: "AllSame"\nReferenceInformationType: "IndexToDirect"\n'
                 + array("Materials", 0) + "}\nLayer: 0 {\n"
                 + "".join(f'LayerElement:  {{\nType: "LayerElement{kind}"\nTypedIndex: 0\n}}\n'
                           for kind in ("UV", "Material")) + "}\n")
        self.add("Geometry", "Geometry::g", array("Vertices", 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0)
                 + array("PolygonVertexIndex", 0, 1, 2, -4) + layer, subkind="Mesh", to=node)
        return node

    def animate(self, node, what, *ends):
        """From zero to these x, y and z in a second."""
        curves = self.add("AnimationCurveNode", "AnimCurveNode::c", to=node, by=f"Lcl {what}")
        self.connections.append(f'C: "OO",{curves},{self.layer}\n')
        for axis, end in zip("XYZ", ends):
            self.add("AnimationCurve", "AnimCurve::", array("KeyTime", 0, FBX_SECOND) + array("KeyValueFloat", 0, end),
                     to=curves, by=f"d|{axis}")

    def save(self, path):
        path.write_text('; FBX 7.4.0 project file\nFBXHeaderExtension:  {\nFBXVersion: 7400\n}\nGlobalSettings:  {\n'
                        'Properties70:  {\nP: "UnitScaleFactor", "double", "Number", "",100\n'
                        'P: "TimeMode", "enum", "", "",11\n}\n}\n'
                        f'Objects:  {{\n{"".join(self.objects)}}}\nConnections:  {{\n{"".join(self.connections)}}}\n')
        return path


def imported(source, *options):
    """The report, the points in the file's own axes as [frame][vertex][3], and the triangles of the first surface."""
    output = source.parent / "mod/models/a.md3"
    report = ask("import", source, "--fps=2", *options, "-o", output)
    surfaces = list(Md3(output).surfaces())
    return report, np.hstack([points for _, points, _ in surfaces])[..., [1, 2, 0]] / 32, surfaces[0][2]


def image_of(source):
    report = imported(source)[0]
    return pixels(source.parent / "mod" / next(name for name in report["files"] if name.endswith(".tga")), "RGBA")


def corners(points):
    return {tuple(point) for point in points.round(2) + 0}


def test_an_fbx_node_swings_about_its_pivot(tmp_path):
    fbx = Fbx()
    fbx.animate(fbx.square("door", '"RotationPivot", "Vector3D", "Vector", "",1,0,0'), "Rotation", 0, 0, 90)
    report, points, _ = imported(fbx.save(tmp_path / "a.fbx"), "--tag=door")
    assert corners(points[1]) == {(1, 0, 0), (0.29, -0.71, 0), (-0.41, 0, 0), (0.29, 0.71, 0)}
    assert corners(points[2]) == {(1, 0, 0), (1, -1, 0), (0, -1, 0), (0, 0, 0)}
    assert report["warnings"] == []


def test_an_animated_fbx_joint_takes_its_pre_rotation_and_its_translation_once(tmp_path):
    fbx = Fbx()
    joint = fbx.square("joint", '"PreRotation", "Vector3D", "Vector", "",0,0,90',
                       '"Lcl Translation", "Lcl Translation", "", "A",3,0,0')
    fbx.animate(joint, "Rotation", 0, 0, 90)
    points = imported(fbx.save(tmp_path / "a.fbx"))[1]
    assert corners(points[0]) == {(3, 0, 0), (3, 1, 0), (2, 1, 0), (2, 0, 0)}
    assert corners(points[2]) == {(3, 0, 0), (2, 0, 0), (2, -1, 0), (3, -1, 0)}


def test_fbx_nodes_of_one_name_each_follow_their_own_curves(tmp_path):
    fbx = Fbx()
    fbx.animate(fbx.square("part"), "Translation", 5, 0, 0)
    fbx.animate(fbx.square("part"), "Translation", 0, 0, -3)
    source = fbx.save(tmp_path / "a.fbx")
    assert corners(imported(source)[1][2]) >= {(6, 1, 0), (1, 1, -3)}
    assert imported(source, "--leave-out=part.001")[1][2].min(0).tolist() == [5, 0, 0]


def test_a_skinned_fbx_mesh_keeps_the_scale_and_place_in_which_it_was_bound(tmp_path):
    fbx = Fbx()
    mesh = fbx.square("body", '"Lcl Scaling", "Lcl Scaling", "", "A",2,2,2',
                      '"Lcl Translation", "Lcl Translation", "", "A",0,1,0')
    bone = fbx.add("Model", "Model::bone", "Version: 232\n", subkind="LimbNode", to=0)
    bound = array("Transform", 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 1, 0, 1)
    cluster = fbx.add("Deformer", "SubDeformer::c", array("Indexes", 0, 1, 2, 3) + array("Weights", 1, 1, 1, 1) + bound
                      + array("TransformLink", *np.eye(4).flat), subkind="Cluster",
                      to=fbx.add("Deformer", "Deformer::s", subkind="Skin", to=mesh + 1))
    fbx.connections.append(f'C: "OO",{bone},{cluster}\n')
    fbx.animate(bone, "Translation", 5, 0, 0)
    assert corners(imported(fbx.save(tmp_path / "a.fbx"))[1][2]) == {(5, 1, 0), (7, 1, 0), (7, 3, 0), (5, 3, 0)}


def test_collada_nodes_of_one_name_each_follow_their_own_curves(tmp_path):
    def numbers(name, values, *parameters):
        listed = "".join(f'<param name="{one}" type="float"/>' for one in parameters)
        return (f'<source id="{name}"><float_array id="{name}-a" count="{len(values.split())}">{values}</float_array>'
                f'<technique_common><accessor source="#{name}-a" count="{len(values.split()) // len(parameters)}" '
                f'stride="{len(parameters)}">{listed}</accessor></technique_common></source>')

    nodes = "".join(f'<node id="{one}" name="part"><translate sid="t">0 0 0</translate>'
                    '<instance_geometry url="#g"/></node>' for one in ("first", "second"))
    (tmp_path / "a.dae").write_text(
        '<?xml version="1.0"?><COLLADA version="1.4.1"><library_geometries><geometry id="g"><mesh>'
        + numbers("p", "0 0 0 1 0 0 0 1 0", *"XYZ") + '<vertices id="v"><input semantic="POSITION" source="#p"/>'
        '</vertices><triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>'
        '</mesh></geometry></library_geometries><library_animations><animation id="go">'
        + numbers("in", "0 1", "TIME") + numbers("out", "0 5", "X") + '<sampler id="s"><input semantic="INPUT" '
        'source="#in"/><input semantic="OUTPUT" source="#out"/></sampler><channel source="#s" target="second/t.X"/>'
        f'</animation></library_animations><library_visual_scenes><visual_scene id="all">{nodes}</visual_scene>'
        '</library_visual_scenes><scene><instance_visual_scene url="#all"/></scene></COLLADA>')
    assert imported(tmp_path / "a.dae", "--leave-out=part")[1][-1].min(0).tolist() == [5, 0, 0]


def test_an_fbx_material_has_mayas_image_and_its_transparency(tmp_path):
    Image.new("RGB", (4, 4), "red").save(tmp_path / "red.png")
    fbx = Fbx()
    material = fbx.add("Material", "Material::m", properties=['"TransparencyFactor", "Number", "", "A",0.6'],
                       to=fbx.square("a"))
    fbx.add("Texture", "Texture::t", 'FileName: "red.png"\nRelativeFilename: "red.png"\n', to=material,
            by="Maya|baseColor")
    assert image_of(fbx.save(tmp_path / "a.fbx"))[0, 0].tolist() == [255, 0, 0, 102]


@pytest.mark.parametrize("text, area", [
    ("v -.5 0 0\nv .5 0 0\n  v .5 1 0\nv -.5 1 0\nf 1 2 3 4\n", 1),
    ("v 0 0 0\nv 1 0 0\nv 3 0 0\nv 3 2 0\nv 2 2 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 1 0\n"
     "f 1 2 3 4 5 6 7 8 9 10\n", 5)])
def test_an_objs_short_numbers_and_concave_faces_give_the_right_area(tmp_path, text, area):
    (tmp_path / "a.obj").write_text(text)
    _, points, triangles = imported(tmp_path / "a.obj")
    a, b, c = points[0][triangles.T]
    assert np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2 == pytest.approx(area)


def test_an_objs_material_has_its_scale_offset_and_opacity(tmp_path):
    Image.new("RGB", (4, 4), "red").save(tmp_path / "my red.png")
    Image.fromarray(np.uint8([[255, 0]])).save(tmp_path / "mask.png")
    (tmp_path / "a.obj").write_text("mtllib a.mtl\n" + SQUARE)
    (tmp_path / "a.mtl").write_text("newmtl m\nmap_Kd -s 3 2 -o .5 0 0 my red.png\nmap_d mask.png\n")
    assert image_of(tmp_path / "a.obj")[0, [0, -1]].tolist() == [[255, 0, 0, 255], [255, 0, 0, 0]]
    assert np.float32([3.5, -1]).tobytes() in (tmp_path / "mod/models/a.md3").read_bytes()


def test_a_missing_file_of_materials_is_named(tmp_path):
    (tmp_path / "a.obj").write_text("mtllib gone.mtl\n" + SQUARE)
    assert "gone.mtl, is missing" in imported(tmp_path / "a.obj")[0]["warnings"][0]


@pytest.mark.parametrize("path", ["../../Pictures/private.png", "{home}/Pictures/private.png", "link.png", "recipe"])
def test_a_picture_from_elsewhere_is_named_and_packed_only_when_allowed(tmp_path, path):
    download, private = tmp_path / "Downloads/model", tmp_path / "Pictures/private.png"
    download.mkdir(parents=True)
    private.parent.mkdir()
    Image.new("RGB", (4, 4), (1, 2, 3)).save(private)
    (download / "link.png").symlink_to(private)
    (download / "a.obj").write_text("mtllib a.mtl\n" + SQUARE)
    (download / "a.mtl").write_text(f"newmtl m\nmap_Kd {path.format(home=tmp_path)}\n")
    (download / "a.recipe").write_text("source a.obj\nimage recipe is ../../Pictures/private.png\n")
    words = ["import", download / ("a.recipe" if path == "recipe" else "a.obj"), "-o", tmp_path / "a.pk3"]

    def is_packed():
        with zipfile.ZipFile(tmp_path / "a.pk3") as pack:
            return any(Image.open(pack.open(name)).getpixel((0, 0))[:3] == (1, 2, 3)
                       for name in pack.namelist() if name.endswith(".tga"))

    said = run(*words, status=2 if path == "recipe" else 0).stderr
    assert str(private) in said and "--allow-outside" in said and (path == "recipe" or not is_packed())
    for options in (["--allow-outside"], []):
        run(*words, *options)
        assert is_packed()
