"""The 3D shaders. Values that are constant across a face are computed in the vertex shader."""

from orbkeeper.graphics.palette import PEACH
from orbkeeper.graphics.scene3d.lighting import FOG_BANDS, MAX_SHADE, MIN_SHADE
from orbkeeper.graphics.scene3d.obj import GLOW_OFFSET, PALETTE_INDEXES
from orbkeeper.graphics.scene3d.scene import ALL_MATERIALS, LIT_MATERIALS
from orbkeeper.simulation.camera import FAR, NEAR

# Instances per row of the instance texture.
INSTANCES_PER_ROW = 64

_HEADER = f"""#version 330
const float NEAR = {NEAR}, FAR = {FAR}, GLOW = {GLOW_OFFSET}.0;
const float DARKEST = {MIN_SHADE}.0, STEPS = {MAX_SHADE - MIN_SHADE + 1}.0, BANDS = {FOG_BANDS}.0;
const float EVERY_PAINT = {ALL_MATERIALS}.0, UNGLOWING = {LIT_MATERIALS}.0, SKIN = {PALETTE_INDEXES[PEACH]}.0;
const int ROW = {INSTANCES_PER_ROW};
uniform sampler2D table;
vec3 shaded(float paint, float level, float warm, float fog) {{
    float tone = floor(clamp(level + 0.5, 0.0, STEPS - 1.0)), band = floor(clamp(fog, 0.0, BANDS));
    vec2 cell = vec2(paint, (band * 2.0 + warm) * STEPS + tone) + 0.5;
    // Not texelFetch, which a software renderer is slower at.
    return textureLod(table, cell / vec2(GLOW, (BANDS + 1.0) * 2.0 * STEPS), 0.0).rgb;
}}
"""

# The start of both vertex shaders' `main`.
_VERTEX_PROLOGUE = """
uniform sampler2D placings;
uniform mat3 view;
uniform vec3 eye, sun;
// The focus across and up, then the canvas's origin, all as shares of half the screen.
uniform vec4 lens;
// Where fog starts, bands to a unit, and the gloom.
uniform vec3 air;
in vec3 position, normal;
in float paint, placing;
void main() {
    ivec2 cell = ivec2(int(placing) % ROW * 5, int(placing) / ROW);
    vec4 x = texelFetch(placings, cell, 0), y = texelFetch(placings, cell + ivec2(1, 0), 0);
    vec4 z = texelFetch(placings, cell + ivec2(2, 0), 0), look = texelFetch(placings, cell + ivec2(3, 0), 0);
    vec2 more = texelFetch(placings, cell + ivec2(4, 0), 0).xy;
    vec3 place = vec4(position, 1.0) * mat3x4(x, y, z);
    // The cofactors keep a normal true under uneven scale.
    mat3 turn = mat3(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
    vec3 facing = normalize(normal * turn * sign(dot(x.xyz, turn[0])) + 1e-20);
    vec3 seen = (place - eye) * view;
    vec2 screen = seen.xy * lens.xy + lens.zw * seen.z;
    float depth = (seen.z * (FAR + NEAR) - 2.0 * FAR * NEAR) / (FAR - NEAR);
    bool hull = paint < 0.0, glows = paint >= GLOW;
    vec3 outward = facing * view;
    vec2 swell = normalize(outward.xy - seen.xy / seen.z * outward.z + 1e-9) * 1.4 / vec2(320.0, 180.0);
    // An outline is set back a little, so that small details are not ringed too.
    gl_Position = vec4(screen, depth, seen.z) + vec4(swell * seen.z, 0.11 / seen.z, 0.0) * float(hull);

    float own = glows ? paint - GLOW : paint;
    bool repainted = look.y == own || look.y == EVERY_PAINT || (look.y == UNGLOWING && !glows);
    own = hull ? 0.0 : look.x >= 0.0 && repainted ? look.x : own;
    float sunny = dot(facing, sun);
    // Skin keeps its own colour longer, so that a face reads whichever way it turns.
    float shady = sunny + (own == SKIN ? 0.45 : 0.0);
    float highlight = step(own == SKIN ? 0.85 : 0.69, sunny);
    float level = highlight + step(0.14, shady) + step(-0.6, shady) - 2.0 + more.x;
    bool plain = hull || glows;
    level = (plain ? 0.0 : level) - DARKEST;
    float fog = glows ? 0.0 : (seen.z - air.x) * air.y, flash = hull ? 0.0 : look.z;
"""

VERTEX = (
    _HEADER
    + """
// Each lamp's place, and one over its radius squared.
uniform vec4 lamps[4];
out vec4 v_place, v_lamps;
flat out vec4 v_face, v_reach;
flat out vec2 v_finish;
"""
    + _VERTEX_PROLOGUE
    + """
    float scenery = plain ? 0.0 : 1.0 - more.y;
    v_face = vec4(own, level, scenery, air.z * scenery);
    v_finish = vec2(flash, look.w);
    // Most of each squared distance is linear, so it can be interpolated: a quarter less work a frame.
    for (int n = 0; n < 4; n++) {
        v_lamps[n] = dot(lamps[n].xyz, lamps[n].xyz - 2.0 * place) * lamps[n].w;
        v_reach[n] = lamps[n].w;
    }
    v_place = vec4(place, fog);
}
"""
)

_FRAGMENT = (
    _HEADER
    + """
in vec4 v_place, v_lamps;
flat in vec4 v_face, v_reach;
flat in vec2 v_finish;
out vec4 color;
void main() {
    // A chequer, which frays the edge of each band.
    float fray = fract((gl_FragCoord.x + gl_FragCoord.y) * 0.5);
    vec4 away = AWAY;
    float far = min(min(away.x, away.y), min(away.z, away.w)) * (1.0 + fray * 0.4);
    float level = v_face.y - v_face.w * step(1.0, far), warm = step(far, 0.2) * v_face.z;
    vec3 lit = shaded(v_face.x, level, warm, v_place.w + fray * 0.12);
    color = vec4(mix(lit, vec3(1.0), v_finish.x), v_finish.y);
}
"""
)

FRAGMENT = _FRAGMENT.replace("AWAY", "v_lamps + v_reach * dot(v_place.xyz, v_place.xyz)")
# With no point lights, the compiler eliminates their code.
UNLIT_FRAGMENT = _FRAGMENT.replace("AWAY", "vec4(1.0)")

# Point lights do not affect outlined meshes, so each of their many small faces has one colour.
OUTLINED_VERTEX = (
    _HEADER
    + "flat out vec3 v_color;"
    + _VERTEX_PROLOGUE
    + "    v_color = mix(shaded(own, level, 0.0, fog), vec3(1.0), flash);\n}"
)

OUTLINED_FRAGMENT = """#version 330
flat in vec3 v_color;
out vec4 color;
void main() {
    color = vec4(v_color, 1.0);
}
"""

SKY_VERTEX = """#version 330
in vec2 in_vert;
out vec2 v_uv;
void main() {
    gl_Position = vec4(in_vert, 0.999999, 1.0);
    v_uv = in_vert * vec2(160.0, -0.5) + 0.5;
}
"""

SKY_FRAGMENT = """#version 330
uniform sampler2D bands;
in vec2 v_uv;
out vec4 color;
void main() {
    color = texture(bands, v_uv);
}
"""
