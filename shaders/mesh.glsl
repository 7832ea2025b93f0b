// Decodes and blends a model's frames. Every vertex shader that draws a model starts with this.

#ifdef MAP
// A map lies where it is drawn, and has no light but its own.
const mat3 a_axes = mat3(1.0);
const vec3 a_origin = vec3(0.0);
const vec4 a_entity_colour = vec4(0.0);
const vec4 a_ambient = vec4(0.0);
const vec3 a_directed = vec3(0.0);
const vec3 a_light_direction = vec3(0.0);
#else
layout(location = 0) in vec2 a_st;
layout(location = 1) in uint a_quad_edges;
// For each instance:
layout(location = 2) in mat3 a_axes;
layout(location = 5) in vec3 a_origin;
layout(location = 6) in vec4 a_entity_colour;
layout(location = 7) in ivec2 a_frame_starts;  // Of the old frame and the new one, in u_vertices.
layout(location = 8) in float a_blend;
layout(location = 9) in int a_has_frames;  // If it is 0, the two frames are the high and low halves of floats.
layout(location = 10) in vec4 a_ambient;  // From 0 to 255. The fourth is the ceiling of all light together.
layout(location = 11) in vec3 a_directed;
layout(location = 12) in vec3 a_light_direction;
#endif

uniform isampler2DArray u_vertices;  // Packed as in the file, 1024 to a row and 1024 rows to a layer.
uniform mat4 u_view_projection;

// Passes that test for equal depth rely on every program placing a vertex alike.
invariant gl_Position;

const float TURN = 6.28318530718;
const float PACKED_STEP = 1.0 / 64.0;

struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 st;
};

// The game reads sines from a table of 1024 entries that closes its turn one entry early.
vec3 unpack_normal(int bits) {
    ivec2 entries = 4 * ivec2(bits >> 8, bits);
    vec2 s = sin(vec2(entries & 1023) * (TURN / 1023.0));
    vec2 c = sin(vec2((entries + 256) & 1023) * (TURN / 1023.0));
    return vec3(c.x * s.y, s.x * s.y, c.y);
}

// The game's fast normalisation falls up to 0.18% short, which visibly dims a highlight.
vec3 rough_unit(vec3 v) {
    float squared = dot(v, v);
    float guess = intBitsToFloat(0x5F3759DF - (floatBitsToInt(squared) >> 1));
    return v * (guess * (1.5 - 0.5 * squared * guess * guess));
}

ivec4 vertex_at(int index) {
    return texelFetch(u_vertices, ivec3(index & 1023, (index >> 10) & 1023, index >> 20), 0);
}

#if defined(MAP)

// Each vertex is the three texels of a MapVertex.
#define a_colour (vec4(ivec4(vertex_at(3 * gl_VertexID).w) >> ivec4(0, 8, 16, 24) & 255) / 255.0)
#define a_lightmap_st intBitsToFloat(vertex_at(3 * gl_VertexID + 1).zw)
#define a_quad_edges uint(vertex_at(3 * gl_VertexID + 2).w)

Vertex posed(int index) {
    return Vertex(intBitsToFloat(vertex_at(3 * index).xyz), intBitsToFloat(vertex_at(3 * index + 2).xyz),
                  intBitsToFloat(vertex_at(3 * index + 1).xy));
}

#elif defined(WEIGHTED)

// Here a_frame_starts holds where the surface starts in u_vertices, and the instance in u_bones. If a_has_frames is not
// 0, a normal is multiplied by the cofactors of its matrix.
layout(location = 13) in vec4 a_colour;
uniform sampler2D u_bones;  // Three rows of a matrix for each, and 256 bones to a row of the texture.

// A vertex's texel holds its normal, and the index of its first weight's. That holds a position, and a weight whose
// lowest ten bits are its bone and whether another follows.
Vertex posed(int index) {
    ivec4 own = vertex_at(a_frame_starts.x + index);
    vec3 position = vec3(0.0);
    mat3 rows = mat3(0.0);
    int next = a_frame_starts.x + own.w;
    ivec4 weight;
    do {
        weight = vertex_at(next++);
        int bone = a_frame_starts.y + (weight.w & 511);
        ivec2 at = ivec2(3 * (bone & 255), bone >> 8);
        mat3x4 matrix = intBitsToFloat(weight.w & ~1023) *
            mat3x4(texelFetch(u_bones, at, 0), texelFetch(u_bones, at + ivec2(1, 0), 0), texelFetch(u_bones, at + ivec2(2, 0), 0));
        position += vec4(intBitsToFloat(weight.xyz), 1.0) * matrix;
        rows += mat3(matrix);
    } while ((weight.w & 512) != 0);
    if (a_has_frames != 0) rows = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    return Vertex(position, intBitsToFloat(own.xyz) * rows, a_st);
}

#else

Vertex posed(int index) {
    ivec4 from = vertex_at(a_frame_starts.x + index);
    ivec4 to = vertex_at(a_frame_starts.y + index);
    vec3 normal = mix(unpack_normal(from.w), unpack_normal(to.w), a_blend);
    bool blended = a_frame_starts.x != a_frame_starts.y && a_blend != 1.0;
    vec3 position = a_has_frames != 0 ? mix(vec3(from.xyz), vec3(to.xyz), a_blend) * PACKED_STEP
                                      : intBitsToFloat(from.xyz << 16 | to.xyz & 0xFFFF);
    return Vertex(position, blended ? rough_unit(normal) : normal, a_st);
}

#endif

vec4 to_clip(vec3 position) {
    return u_view_projection * vec4(a_origin + a_axes * position, 1.0);
}
