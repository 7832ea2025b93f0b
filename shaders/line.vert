// A line of any width with soft edges, as one quad for each instance.

layout(location = 0) in vec3 a_from;
layout(location = 1) in vec3 a_to;
layout(location = 2) in vec4 a_colour;
layout(location = 3) in float a_width;

uniform mat4 u_view_projection;
uniform vec2 u_size;  // In pixels.

flat out vec4 v_colour;
flat out float v_reach;
noperspective out float v_across;

// Moves an end that lies behind the near plane along the line, onto that plane.
vec4 in_front(vec4 end, vec4 other) {
    float depth = end.z + end.w;
    float other_depth = other.z + other.w;
    return depth < 0.0 && other_depth > 0.0 ? mix(end, other, depth / (depth - other_depth)) : end;
}

void main() {
    vec4 a = u_view_projection * vec4(a_from, 1.0);
    vec4 b = u_view_projection * vec4(a_to, 1.0);
    vec4 from = in_front(a, b);
    vec4 to = in_front(b, a);
    vec2 along = (to.xy / to.w - from.xy / from.w) * u_size;
    along *= inversesqrt(max(dot(along, along), 1e-9));

    v_colour = a_colour;
    v_reach = 0.5 * a_width + 0.5;
    v_across = (gl_VertexID & 1) == 0 ? -v_reach : v_reach;
    gl_Position = gl_VertexID < 2 ? from : to;
    gl_Position.xy += vec2(-along.y, along.x) * v_across * 2.0 / u_size * gl_Position.w;
}
