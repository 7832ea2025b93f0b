// The script keywords that act on vertices. A pass's main function is generated as calls to these.

uniform vec3 u_eye;
uniform mat3 u_view_axes;  // Forward, left and up.

// The game transposes rather than inverts, which differs for skewed axes.
vec3 in_model(vec3 direction) {
    return direction * a_axes;
}

vec3 toward_eye(Vertex v) {
    return rough_unit(in_model(u_eye - a_origin) - v.position);
}

// Waves are read from tables of 1024 entries.
float table_index(float turns) { return float(int(turns * 1024.0) & 1023); }
float wave_sin(float turns) { return sin(table_index(turns) * (TURN / 1023.0)); }
float wave_square(float turns) { return table_index(turns) < 512.0 ? 1.0 : -1.0; }
float wave_triangle(float turns) { return 1.0 - abs(mod(table_index(turns) + 256.0, 1024.0) - 512.0) / 256.0; }
float wave_sawtooth(float turns) { return table_index(turns) / 1024.0; }
float wave_inverse_sawtooth(float turns) { return 1.0 - wave_sawtooth(turns); }

float lattice(ivec4 point) {
    uvec4 p = uvec4(point & 255);
    uint hash = (p.x | p.y << 8 | p.z << 16 | p.w << 24) * 0x9E3779B1u;
    hash = (hash ^ hash >> 15) * 0x85EBCA6Bu;
    return float((hash ^ hash >> 13) & 0xFFFFu) / 32767.5 - 1.0;
}

// The game seeds its noise anew on each run, so any noise of the same character is as true as another.
float lattice_noise(vec4 point) {
    float sum = 0.0;
    for (int corner = 0; corner < 16; ++corner) {
        ivec4 side = (ivec4(corner) >> ivec4(0, 1, 2, 3)) & 1;
        vec4 weight = mix(1.0 - fract(point), fract(point), vec4(side));
        sum += weight.x * weight.y * weight.z * weight.w * lattice(ivec4(floor(point)) + side);
    }
    return sum;
}

Vertex moved(Vertex v, vec3 offset) {
    return Vertex(v.position + offset, v.normal, v.st);
}

// wave: base, amplitude, phase now, and phase for each unit of x + y + z.
#define DEFORM_WAVE(v, shape, wave) moved(v, v.normal * (wave.x + wave.y * shape(wave.z + wave.w * dot(v.position, vec3(1.0)))))

// bulge: turns for each unit of s, height, and turns now.
Vertex deform_bulge(Vertex v, vec4 bulge) {
    return moved(v, v.normal * bulge.y * wave_sin(v.st.s * bulge.x + bulge.z));
}

// jitter: amplitude, and time.
Vertex deform_normal(Vertex v, vec4 jitter) {
    vec4 at = vec4(0.98 * v.position, jitter.y);
    vec4 apart = vec4(100.0, 0.0, 0.0, 0.0);
    vec3 offset = vec3(lattice_noise(at), lattice_noise(at + apart), lattice_noise(at + 2.0 * apart));
    return Vertex(v.position, rough_unit(v.normal + jitter.x * offset), v.st);
}

Vertex autosprite(Vertex quad[4], int corner) {
    vec3 centre = 0.25 * (quad[0].position + quad[1].position + quad[2].position + quad[3].position);
    float radius = 0.707 * distance(quad[0].position, centre);
    vec2 st = vec2(corner == 1 || corner == 2, corner >= 2);
    vec3 aside = u_view_axes * vec3(0.0, 1.0 - 2.0 * st);
    // The game leaves this normal in world space.
    return Vertex(centre + radius * in_model(aside), -u_view_axes[0], st);
}

// Bit i of a_quad_edges says whether the ends of pair i follow each other in the quad's six indices.
Vertex autosprite2(Vertex quad[4], int corner) {
    const ivec2 pairs[6] = ivec2[](ivec2(0, 1), ivec2(0, 2), ivec2(0, 3), ivec2(1, 2), ivec2(1, 3), ivec2(2, 3));
    ivec2 shortest = ivec2(0);
    vec2 lengths = vec2(1e9);
    for (int i = 0; i < 6; ++i) {
        float span = distance(quad[pairs[i].x].position, quad[pairs[i].y].position);
        if (span < lengths.x) {
            shortest = ivec2(i, shortest.x);
            lengths = vec2(span, lengths.x);
        } else if (span < lengths.y) {
            shortest.y = i;
            lengths.y = span;
        }
    }
    vec3 middles[2];
    for (int end = 0; end < 2; ++end) {
        middles[end] = 0.5 * (quad[pairs[shortest[end]].x].position + quad[pairs[shortest[end]].y].position);
    }
    vec3 across = cross(middles[1] - middles[0], in_model(u_view_axes[0]));
    across *= inversesqrt(max(dot(across, across), 1e-12));
    Vertex v = quad[corner];
    for (int end = 0; end < 2; ++end) {
        float reach = ((a_quad_edges >> shortest[end] & 1u) == 1u ? 0.5 : -0.5) * lengths[end];
        if (corner == pairs[shortest[end]].x) v.position = middles[end] - reach * across;
        if (corner == pairs[shortest[end]].y) v.position = middles[end] + reach * across;
    }
    return v;
}

// Vertex colours have 8 bits in the game, and are truncated.
vec3 lighting_diffuse(Vertex v) {
    return min(floor(a_ambient.rgb + a_directed * max(dot(v.normal, in_model(a_light_direction)), 0.0)), a_ambient.w) / 255.0;
}

// The game's light leaves half of a model flat, so clay also has one at the eye.
vec3 clay(Vertex v) {
    float key = 0.5 + 0.5 * dot(v.normal, in_model(a_light_direction));
    return vec3(0.86, 0.83, 0.79) * (0.14 + 0.5 * key * key + 0.36 * abs(dot(v.normal, toward_eye(v))));
}

// This light is fixed in model space, so it turns with the part.
float lighting_specular(Vertex v) {
    vec3 light = rough_unit(vec3(-960.0, 1980.0, 96.0) - v.position);
    float facing = max(dot(reflect(-light, v.normal), toward_eye(v)), 0.0);
    facing *= facing;
    return min(floor(255.0 * facing * facing), 255.0) / 255.0;
}

// The game measures from a point in model space to the eye in the world.
float portal(Vertex v, float range) {
    return floor(255.0 * clamp(distance(v.position, u_eye) / range, 0.0, 1.0)) / 255.0;
}

vec2 environment(Vertex v) {
    return 0.5 + vec2(0.5, -0.5) * reflect(-toward_eye(v), v.normal).yz;
}

vec2 affine(vec2 st, vec4 s_row, vec4 t_row) {
    return vec2(dot(s_row.xyz, vec3(st, 1.0)), dot(t_row.xyz, vec3(st, 1.0)));
}

// turb: amplitude, and phase now.
vec2 turbulent(vec2 st, Vertex v, vec4 turb) {
    vec2 turns = vec2(v.position.x + v.position.z, v.position.y) / 1024.0 + turb.y;
    return st + turb.x * vec2(wave_sin(turns.x), wave_sin(turns.y));
}

// Returns a place in the fog's image. s grows with the distance, and t with the share of it that lies in the fog.
vec2 fog_st(Vertex v, vec4 side, float depth) {
    vec3 point = a_origin + a_axes * v.position;
    float inside = dot(side, vec4(point, 1.0));
    float eye_inside = dot(side, vec4(u_eye, 1.0));
    float share = eye_inside >= 0.0 ? float(inside >= 0.0) : inside < 1.0 ? 0.0 : inside / (inside - eye_inside);
    return vec2(dot(point - u_eye, u_view_axes[0]) / (8.0 * depth) + 1.0 / 512.0, (1.0 + 30.0 * share) / 32.0);
}

// How much of a vertex's colour is left at that place in the fog's image.
float fog_clearness(vec2 st) {
    return 1.0 - sqrt(floor(255.0 * clamp(8.0 * (st.s - 1.0 / 512.0) * (32.0 * st.t - 1.0) / 30.0, 0.0, 1.0)) / 255.0);
}
