uniform vec4 u_colour;
in float v_shade;
out vec4 fragment;

void main() {
    fragment = vec4(u_colour.rgb * v_shade, u_colour.a);
}
