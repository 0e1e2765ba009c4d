// A sign around or over a data point, or the point's shadow.
uniform float floorTilt;
uniform float weight;

flat in vec4 tint;
flat in int shape;
flat in float size;
flat in float reach;
out vec4 pixel;

const int ring = 0, diamond = 1, square = 2, crossed = 3, disc = 4, shadow = 5;

float outsideMark(vec2 p) {
  float halfWidth = clamp(0.085 * size, 0.45, 0.9 * weight);
  vec2 q = abs(p);
  if (shape == ring) return abs(length(p) - size) - halfWidth;
  if (shape == diamond) return abs(outsideDiamond(p, size)) - halfWidth;
  if (shape == square) return abs(max(q.x, q.y) - 0.88 * size) - 0.7 * halfWidth;
  if (shape == crossed) {
    // At the point's shoulder, where it hides neither its colour nor its shape.
    float arm = 0.18 * size + 0.9;
    q = abs(p - (0.36 * size + arm) * vec2(1.0, -1.0));
    return length(q - min(0.5 * (q.x + q.y), arm)) - 1.1 * halfWidth;
  }
  return length(p) - size;
}

void main() {
  vec2 p = (gl_PointCoord - 0.5) * 2.0 * reach;
  // In front of its own point, and still behind nearer ones.
  gl_FragDepth = gl_FragCoord.z + 0.5 * projectionMatrix[2][2] * size / pixelsPerUnit;
  if (shape == shadow) {
    float away = length(p / vec2(1.0, max(floorTilt, 0.2))) / size;
    pixel = vec4(tint.rgb, tint.a * (1.0 - smoothstep(0.35, 1.1, away)));
    return;
  }
  float outside = outsideMark(p);
  float ink = coverage(outside);
  float halo = shape == crossed ? coverage(outside - 0.07 * size) : 0.0;
  float alpha = max(ink, halo);
  if (alpha == 0.0) discard;
  pixel = vec4(mix(background, tint.rgb, ink / alpha), alpha * tint.a);
}
