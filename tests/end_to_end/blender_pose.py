"""Run inside Blender: imports a glTF, and prints where its objects are in a moment of two clips."""
import json
import sys

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's importer uses a name that Debian's NumPy has dropped.
path, seconds, *clips = sys.argv[sys.argv.index("--") + 1:]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=path)
for holder in [*bpy.data.objects, *bpy.data.shape_keys]:
    if holder.animation_data:
        tracks = holder.animation_data.nla_tracks
        holder.animation_data.action = next((track.strips[0].action for track in tracks if track.name in clips), None)
        for track in tracks:
            track.mute = True
frame = float(seconds) * bpy.context.scene.render.fps
bpy.context.scene.frame_set(int(frame), subframe=frame % 1)
places = {one.name: numpy.array(one.matrix_world)[:3].T.tolist() for one in bpy.data.objects}
weights = [key.value for key in bpy.data.objects["lower"].data.shape_keys.key_blocks[1:]]
print("POSE", json.dumps(dict(places=places, weights=weights)))
