// A surface in one colour, or its normals as lines of two vertices each.

uniform float u_normal_length;  // 0 draws the surface itself.
out float v_shade;

void main() {
    bool normals = u_normal_length > 0.0;
    Vertex v = posed(normals ? gl_VertexID / 2 : gl_VertexID);
    gl_Position = to_clip(v.position + v.normal * u_normal_length * float(gl_VertexID & 1));
    v_shade = 0.8 + 0.2 * (a_axes * v.normal).z;
}
