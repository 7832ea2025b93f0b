flat in vec4 v_colour;
flat in float v_reach;
noperspective in float v_across;
out vec4 fragment;

void main() {
    fragment = vec4(v_colour.rgb, v_colour.a * clamp(v_reach - abs(v_across), 0.0, 1.0));
}
