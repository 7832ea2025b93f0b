"""Run inside Blender: blender_jobs.py -- JOB WORD..."""
import json
import sys

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's importer uses a name that Debian's NumPy has dropped.


def pose(path, seconds, *clips):
    """Where a glTF's objects are in a moment of two clips."""
    bpy.ops.import_scene.gltf(filepath=path)
    for holder in [*bpy.data.objects, *bpy.data.shape_keys]:
        if holder.animation_data:
            tracks = holder.animation_data.nla_tracks
            holder.animation_data.action = next((one.strips[0].action for one in tracks if one.name in clips), None)
            for track in tracks:
                track.mute = True
    frame = float(seconds) * bpy.context.scene.render.fps
    bpy.context.scene.frame_set(int(frame), subframe=frame % 1)
    places = {one.name: numpy.array(one.matrix_world)[:3].T.tolist() for one in bpy.data.objects}
    return dict(places=places, weights=[key.value for key in bpy.data.objects["lower"].data.shape_keys.key_blocks[1:]])


def open_file(path):
    bpy.ops.import_scene.gltf(filepath=path)
    return len(bpy.data.objects)


def resave(*paths):
    """Opens each glTF, and exports it over itself with the usual options."""
    for path in paths:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        bpy.ops.import_scene.gltf(filepath=path)
        bpy.ops.export_scene.gltf(filepath=path)


def points_now():
    graph = bpy.context.evaluated_depsgraph_get()
    meshes = [one.evaluated_get(graph) for one in bpy.data.objects if one.type == "MESH"]
    return [list(one.matrix_world @ vertex.co) for one in meshes for vertex in one.data.vertices]


def obj_points(path):
    bpy.ops.wm.obj_import(filepath=path)
    return dict(points=points_now(), images=[list(image.size) for image in bpy.data.images])


def key(holder, path, values):
    for frame, value in values.items():
        setattr(holder, path, value)
        holder.keyframe_insert(path, frame=frame)


def make_monkey(image):
    bpy.ops.mesh.primitive_monkey_add(size=1, location=(0.2, 0, 0.8), rotation=(0, 0, 0.3))
    monkey = bpy.context.object
    material = bpy.data.materials.new("Fur & skin")
    material.use_nodes = True
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load(image)
    material.node_tree.links.new(texture.outputs["Color"], material.node_tree.nodes["Principled BSDF"].inputs[0])
    monkey.data.materials.append(material)
    return monkey


def rig(monkey):
    bpy.ops.object.armature_add()
    skeleton = bpy.context.object
    bpy.ops.object.mode_set(mode="EDIT")
    neck = skeleton.data.edit_bones.new("neck")
    neck.head, neck.tail, neck.parent = (0, 0, 0.6), (0, -0.2, 1.1), skeleton.data.edit_bones[0]
    bpy.ops.object.mode_set(mode="OBJECT")
    lower, upper = (monkey.vertex_groups.new(name=name) for name in ("Bone", "neck"))
    for vertex in monkey.data.vertices:
        lower.add([vertex.index], 0.5 - vertex.co.z, "REPLACE")
        upper.add([vertex.index], 0.5 + vertex.co.z, "REPLACE")
    monkey.parent = skeleton
    monkey.modifiers.new("skin", "ARMATURE").object = skeleton
    key(skeleton.pose.bones["neck"], "rotation_quaternion", {0: (1, 0, 0, 0), 8: (0.8, 0.36, 0, 0.48)})
    key(skeleton.pose.bones["Bone"], "location", {0: (0, 0, 0), 8: (0.3, 0.1, 0)})


def model(folder):
    """Writes a skinned, morphing monkey in several formats, and gives its vertices in each frame."""
    scene = bpy.context.scene
    scene.frame_start, scene.frame_end = 0, 8
    monkey = make_monkey(f"{folder}/fur.png")
    rig(monkey)
    tag = bpy.data.objects.new("tag_hat", None)
    scene.collection.objects.link(tag)
    key(tag, "location", {0: (0, -0.5, 1.5), 8: (0.25, -0.5, 1.5)})
    scene.frame_set(0)
    still = points_now()
    bpy.ops.wm.collada_export(filepath=f"{folder}/monkey.dae")
    scene.frame_set(0)  # That export ends on the last frame.
    bpy.ops.wm.obj_export(filepath=f"{folder}/monkey.obj")
    bpy.ops.export_mesh.ply(filepath=f"{folder}/monkey.ply")
    bpy.ops.export_mesh.stl(filepath=f"{folder}/monkey.stl")
    monkey.parent.location.z = 0.1  # Only now, since Blender's Collada leaves this out of a skin's matrices.
    monkey.shape_key_add()
    ears = monkey.shape_key_add(name="ears")
    for point in ears.data:
        point.co.x *= 1.5
    key(ears, "value", {0: 0, 8: 1})
    scene.frame_set(0)
    bpy.ops.export_scene.fbx(filepath=f"{folder}/monkey.fbx", bake_anim_use_all_actions=False,
                             bake_anim_use_nla_strips=False, bake_anim_simplify_factor=0)
    bpy.ops.export_scene.gltf(filepath=f"{folder}/monkey.glb", export_nla_strips=False)
    frames = []
    for frame in range(9):
        scene.frame_set(frame)
        frames.append(points_now())
    return dict(still=[still], moving=frames)


job, *words = sys.argv[sys.argv.index("--") + 1:]
bpy.ops.wm.read_factory_settings(use_empty=True)
print("ANSWER", json.dumps(globals()[job](*words)))
