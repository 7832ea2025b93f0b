"""Just enough of the MD3 format to make small models, and to damage real ones in place."""
import math
import struct
from pathlib import Path

import numpy as np


def model(*surfaces):
    """One frame. Each surface is (name, material, [(position, normal, st)], triangles)."""
    body = b""
    for name, material, vertices, triangles in surfaces:
        blocks = [struct.pack("<64si", material.encode(), 0),
                  b"".join(struct.pack("<3i", *triangle) for triangle in triangles),
                  b"".join(struct.pack("<2f", *st) for _, _, st in vertices),
                  b"".join(packed(position, normal) for position, normal, _ in vertices)]
        at = np.cumsum([108] + [len(block) for block in blocks]).tolist()
        body += struct.pack("<4s64s10i", b"IDP3", name.encode(), 0, 1, 1, len(vertices), len(triangles),
                            at[1], at[0], at[2], at[3], at[4]) + b"".join(blocks)
    frame = struct.pack("<10f16s", -64, -64, -64, 64, 64, 64, 0, 0, 0, 111, b"")
    return struct.pack("<4si64s9i", b"IDP3", 15, b"", 0, 1, 0, len(surfaces), 0, 108, 164, 164,
                       164 + len(body)) + frame + body


def packed(position, normal):
    x, y, z = normal
    polar, azimuth = (round(angle * 128 / math.pi) & 255
                      for angle in (math.atan2(math.hypot(x, y), z), math.atan2(y, x)))
    return struct.pack("<3h2B", *(round(64 * value) for value in position), polar, azimuth)


class Md3:
    """A file whose tags and bounds can be changed through writable views."""

    def __init__(self, path):
        self.path, self.data = Path(path), bytearray(Path(path).read_bytes())
        self.frames, self.tags, _, _, self.frames_at, self.tags_at = struct.unpack_from("<6i", self.data, 76)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.path.write_bytes(self.data)

    def name_at(self, at):
        return bytes(self.data[at:at + 64]).split(b"\0")[0].decode()

    def tag_names(self):
        return [self.name_at(self.tags_at + 112 * i) for i in range(self.tags)]

    def surfaces(self):
        """Each one's name, its points as [frame][vertex][3], and its triangles."""
        count, _, _, _, at = struct.unpack_from("<5i", self.data, 84)
        for _ in range(count):
            vertices, triangles, triangles_at, _, _, points_at, end = struct.unpack_from("<7i", self.data, at + 80)
            points = np.ndarray((self.frames, vertices, 4), "<i2", self.data, at + points_at)[..., :3] / 64
            yield self.name_at(at + 4), points, np.ndarray((triangles, 3), "<i4", self.data, at + triangles_at)
            at += end

    def tag(self, name):
        """[frame][origin, x axis, y axis, z axis][3]"""
        return np.ndarray((self.frames, 4, 3), "<f4", self.data, self.tags_at + 112 * self.tag_names().index(name) + 64,
                          (112 * self.tags, 12, 4))

    def bounds(self):
        return np.ndarray((self.frames, 10), "<f4", self.data, self.frames_at, (56, 4))
